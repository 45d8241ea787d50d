import { lazy } from '@shared/base/memoize'
import { fixed } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { marginalBins, pairCorrelation, propertiesJob, residualBins } from '@shared/engine/jobs/process'
import { gaussianDensity } from '@shared/math/mehler'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots, measuredTable } from '../../figure/charts/estimates'
import { roundedHalfWidth } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { bottom, type Box, centre } from '../../figure/geometry'
import { legend, type Marks, math, text } from '../../figure/marks'
import { atLeast, type Panel, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'

type Properties = ReturnType<typeof askProperties>

/** The two members of a pair and their correlation, as TeX and as a number. */
interface Pair {
  a: string
  b: string
  r: string
  correlation: number
}

const note = { size: sizes.small, ink: 'accent', align: 'centre' } as const
const chartShape = atLeast(370, 300, { maxHeightPerWidth: 1.05 })

function askProperties({ ask, scene: { rho, seed, samples }, settings: { pairing } }: Context) {
  return ask(propertiesJob, { rho, seed, samples, pairing }).value
}

function histogram(box: Box, { b }: Pair, measured: Properties): Marks {
  const chart = plot(
    belowHeading(box),
    { domain: [-3.6, 3.6], ticks: [-2, 0, 2], label: `$${b}_1$` },
    { domain: [0, 0.45], ticks: [0, 0.2, 0.4] },
  )
  return [
    heading({ en: '1. The histogram stays put', zh: '1. 直方图保持不变' }, box),
    chart.axes,
    chart.curve(gaussianDensity),
    measuredDots(chart, measured?.marginal, (bin) => binCentre(marginalBins, bin)),
  ]
}

function covariance(whole: Box, { a, b, r, correlation }: Pair, dimension: number, measured: Properties): Marks {
  const box = { ...whole, height: Math.min(whole.height, 400) }
  const [x, y] = centre(box)
  const entries = measured?.covariance
    .slice(0, dimension)
    .map((row) => row.slice(0, dimension).filter((entry) => !!entry))
  const widest = fixed(Math.max(0, ...(entries?.flat().map((entry) => roundedHalfWidth(entry)) ?? [])), 3)
  return [
    heading({ en: `2. Pairs correlate at $${r}$`, zh: `2. 样本对的相关系数为 $${r}$` }, box),
    math(`\\mathrm{Cov}(${b},${a})=${r} I=${readoutTex(correlation)}\\,I`, [x, box.y + 0.26 * box.height], {
      ...note,
      size: sizes.heading,
      width: box.width,
    }),
    entries && [
      matrixMarks(
        '',
        entries.map((row) => row.map((entry) => entry.measured)),
        [x, y + 18],
        { size: 26, decimals: 3 },
      ),
      legend(
        [lineEntry(), dotEntry({ en: `measured, $\\pm${widest}$`, zh: `实测值，$\\pm${widest}$` })],
        [x, bottom(box) - 12],
        { align: 'centre' },
      ),
    ],
  ]
}

const covarianceTable = ({ correlation }: Pair, dimension: number, measured: Properties): Table | undefined =>
  measured && {
    name: 'covariance',
    columns: ['row', 'column', 'exact', 'measured', 'standardError'],
    rows: measured.covariance
      .slice(0, dimension)
      .flatMap((row, i) =>
        row
          .slice(0, dimension)
          .flatMap((entry, j) =>
            entry ? [[i + 1, j + 1, i === j ? correlation : 0, entry.measured, entry.standardError]] : [],
          ),
      ),
  }

const residualPlace = (bin: number) => binCentre(residualBins, bin)

function residual(box: Box, { a, b, r, correlation }: Pair, measured: Properties): Marks {
  const variance = 1 - correlation ** 2
  const top = Math.max(0.25, 1.35 * variance)
  const chart = plot(
    belowHeading(box),
    { domain: [-2.7, 2.7], ticks: [-2, 0, 2], label: `$${a}_1$` },
    { domain: [-0.3 * top, top], ticks: 2 },
  )
  const [x] = centre(chart.area)
  return [
    heading({ en: `3. The residual ignores $${a}$`, zh: `3. 残差与 $${a}$ 无关` }, box),
    chart.axes,
    chart.curve(() => 0),
    chart.curve(() => variance),
    measuredDots(chart, measured?.residual, residualPlace),
    measuredDots(chart, measured?.squaredResidual, residualPlace),
    text({ en: `variance of $${b}-${r} ${a}$`, zh: `$${b}-${r} ${a}$ 的方差` }, [x, chart.y(variance) - 24], note),
    text({ en: 'its mean', zh: '其均值' }, [x, chart.y(0) + 24], note),
  ]
}

/** The three properties of a positive pair, each exact beside measured. */
export function propertyPanels(context: Context): Panel[] {
  const { scene, settings } = context
  const [a, b, r] = settings.pairing === 'parent' ? ['z', "z'", '\\rho'] : ["z'", "z''", '\\rho^2']
  const pair = { a, b, r, correlation: pairCorrelation(scene.rho, settings.pairing) }
  const measured = lazy(() => askProperties(context))
  const samples = () => measured()?.samples
  return [
    {
      id: 'histogram',
      name: { en: 'Histogram', zh: '直方图' },
      shape: chartShape,
      draw: (box) => histogram(box, pair, measured()),
      tables: () => [
        measuredTable('histogram', 'z', measured()?.marginal, (bin) => binCentre(marginalBins, bin), gaussianDensity),
      ],
      samples,
    },
    {
      id: 'covariance',
      name: { en: 'Covariance', zh: '协方差' },
      shape: atLeast(370, 300, { maxWidth: 600, maxHeight: 340 }),
      draw: (box) => covariance(box, pair, settings.dimension, measured()),
      tables: () => [covarianceTable(pair, settings.dimension, measured())],
      samples,
    },
    {
      id: 'residual',
      name: { en: 'Residual', zh: '残差' },
      shape: chartShape,
      draw: (box) => residual(box, pair, measured()),
      tables: () => [
        measuredTable('residual mean', 'z', measured()?.residual, residualPlace, () => 0),
        measuredTable(
          'residual variance',
          'z',
          measured()?.squaredResidual,
          residualPlace,
          () => 1 - pair.correlation ** 2,
        ),
      ],
      samples,
    },
  ]
}
