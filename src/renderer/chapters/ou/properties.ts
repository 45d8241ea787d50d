import { fixed } from '@shared/base/numbers'
import { marginalBins, pairCorrelation, propertiesJob, residualBins } from '@shared/engine/jobs/process'
import { gaussianDensity } from '@shared/math/mehler'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots } from '../../figure/charts/estimates'
import { roundedHalfWidth } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { bottom, type Box, centre, columns } from '../../figure/geometry'
import { legend, type Marks, math, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'

export function askProperties({ ask, scene: { rho, seed, samples }, settings: { pairing } }: Context) {
  return ask(propertiesJob, { rho, seed, samples, pairing }).value
}

export type Properties = ReturnType<typeof askProperties>

/** The three properties of a positive pair, each exact beside measured. */
export function properties({ scene, settings }: Context, box: Box, measured: Properties): Marks {
  const [first, second, third] = columns(box, [1, 1, 1], 40)
  const [a, b, r] = settings.pairing === 'parent' ? ['z', "z'", '\\rho'] : ["z'", "z''", '\\rho^2']
  const correlation = pairCorrelation(scene.rho, settings.pairing)

  const histogram = plot(
    belowHeading(first),
    { domain: [-3.6, 3.6], ticks: [-2, 0, 2], label: `$${b}_1$` },
    { domain: [0, 0.45], ticks: [0, 0.2, 0.4] },
  )
  const top = Math.max(0.25, 1.35 * (1 - correlation ** 2))
  const residual = plot(
    belowHeading(third),
    { domain: [-2.7, 2.7], ticks: [-2, 0, 2], label: `$${a}_1$` },
    { domain: [-0.3 * top, top], ticks: 2 },
  )
  const entries = measured?.covariance
    .slice(0, settings.dimension)
    .map((row) => row.slice(0, settings.dimension).filter((entry) => !!entry))
  const widest = Math.max(0, ...(entries?.flat().map((entry) => roundedHalfWidth(entry)) ?? []))
  const note = { size: sizes.small, ink: 'accent', align: 'centre' } as const

  return [
    heading({ en: '1. The histogram stays put', zh: '1. 直方图保持不变' }, first),
    histogram.axes,
    histogram.curve(gaussianDensity),
    measuredDots(histogram, measured?.marginal, (bin) => binCentre(marginalBins, bin)),

    heading({ en: `2. Pairs correlate at $${r}$`, zh: `2. 样本对的相关系数为 $${r}$` }, second),
    math(`\\mathrm{Cov}(${b},${a})=${r} I=${fixed(correlation, 3)}\\,I`, [centre(second)[0], second.y + 78], {
      ...note,
      size: sizes.heading,
      width: second.width,
    }),
    entries &&
      matrixMarks(
        '',
        entries.map((row) => row.map((entry) => entry.measured)),
        [centre(second)[0], centre(second)[1] + 18],
        { size: 26, decimals: 3 },
      ),
    entries &&
      legend(
        [lineEntry(), dotEntry({ en: `measured, $\\pm${fixed(widest, 3)}$`, zh: `实测值，$\\pm${fixed(widest, 3)}$` })],
        [centre(second)[0], bottom(second) - 12],
        { align: 'centre' },
      ),

    heading({ en: `3. The residual ignores $${a}$`, zh: `3. 残差与 $${a}$ 无关` }, third),
    residual.axes,
    residual.curve(() => 0),
    residual.curve(() => 1 - correlation ** 2),
    measuredDots(residual, measured?.residual, (bin) => binCentre(residualBins, bin)),
    measuredDots(residual, measured?.squaredResidual, (bin) => binCentre(residualBins, bin)),
    text(
      { en: `variance of $${b}-${r} ${a}$`, zh: `$${b}-${r} ${a}$ 的方差` },
      [centre(residual.area)[0], residual.y(1 - correlation ** 2) - 24],
      note,
    ),
    text({ en: 'its mean', zh: '其均值' }, [centre(residual.area)[0], residual.y(0) + 24], note),
  ]
}
