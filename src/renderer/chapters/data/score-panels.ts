import type { PairsAssessment } from '@shared/data/analysis/floor-and-bound'
import type { LatentReport } from '@shared/data/report'
import { halfWidth, type Measurement } from '@shared/math/statistics'
import { measuredDot } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { lampRow } from '../../figure/charts/lamps'
import { belowHeading, caption, heading, plot, roundUp } from '../../figure/charts/plot'
import { type Row, table } from '../../figure/charts/table'
import { type Box, rows, units } from '../../figure/geometry'
import { type Marks, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { valueTex } from './latents-panel'
import { judgedFit } from './settings'

/** A power of ten leaves no room for its interval, and shows only two digits. */
const roughTex = (value: Measurement) =>
  value.measured + halfWidth(value) < 1e4 ? `$${intervalTex(value)}$` : `$\\approx ${numberTex(value.measured)}$`

function singularTex(values: number[]): string {
  const shown = values.map((each) => numberTex(each, 2))
  return `$${shown.length <= (values[0] < 100 ? 3 : 1) ? shown.join(',\\,') : `${shown[0]}\\ldots ${shown.at(-1)}`}$`
}

export function fitScores(box: Box, report: LatentReport): Marks {
  const { orthogonalityError, procrustesError, singularValues } = judgedFit(report)
  const scores: Row[] = report.heldOut
    ? [
        { cells: [{ en: 'Held-out $R^2$', zh: '留出 $R^2$' }, valueTex(report.r2HeldOut)], ink: 'accent' },
        { cells: [{ en: 'Pooled $R^2$, in sample', zh: '样本内的合并 $R^2$' }, valueTex(report.r2)], ink: 'muted' },
        { cells: ['MCC', valueTex(report.mcc)] },
      ]
    : [
        {
          cells: [{ en: '$R^2$ of $z$ from $h$', zh: '由 $h$ 预测 $z$ 的 $R^2$' }, valueTex(report.r2)],
          ink: 'accent',
        },
        { cells: [{ en: '$R^2$ of $h$ from $z$', zh: '由 $z$ 预测 $h$ 的 $R^2$' }, valueTex(report.r2Forward)] },
      ]
  return [
    heading({ en: 'How near is $h$ to $Qz$?', zh: '$h$ 离 $Qz$ 有多近？' }, box),
    table(
      belowHeading(box),
      [1.08, 1],
      undefined,
      [
        ...scores,
        { cells: [{ en: 'Orthogonality error', zh: '正交误差' }, valueTex(orthogonalityError)] },
        { cells: [{ en: 'Procrustes error', zh: 'Procrustes 误差' }, valueTex(procrustesError)] },
        { cells: [{ en: 'Singular values', zh: '奇异值' }, singularTex(singularValues)] },
      ],
      sizes.small,
    ),
  ]
}

/** The nonlinear share in all, and by degree as far as the rows support it. */
export function leftOver(box: Box, { spectrum, finding, effectiveRows, rows: count }: LatentReport): Marks {
  const title = heading({ en: 'Share of $h$ not linear in $z$', zh: '$h$ 中非线性部分的份额' }, box)
  const absence =
    finding === 'collapsed'
      ? { en: 'A constant has no spectrum.', zh: '常数没有谱。' }
      : { en: 'With so few rows, any $h$ is linear in $z$.', zh: '行数这么少时，任何 $h$ 都是 $z$ 的线性函数。' }
  if (!spectrum) return [title, caption(absence, belowHeading(box))]
  const shares = [spectrum.nonlinear, ...spectrum.degrees]
  const top = Math.min(1, roundUp(Math.max(0.01, ...shares.map((share) => 1.05 * (share.measured + halfWidth(share))))))
  const [chartBox, note] = rows(belowHeading(box), [1, units(54)], 6)
  const chart = plot(
    chartBox,
    {
      domain: [-0.6, Math.max(2, shares.length - 1) + 0.6],
      ticks: shares.map((_, i) => i),
      discrete: true,
      format: (i) => [{ en: 'all', zh: '全部' }, '$d{=}2$'].at(i) ?? `$${i + 1}$`,
    },
    {
      domain: [-0.15 * top, 1.05 * top],
      ticks: [0, top / 2, top],
      format: (share) => `${+(100 * share).toPrecision(3)}%`,
    },
    { left: 70 },
  )
  const degree = spectrum.supportedDegree
  // A fit to dependent rows takes more than its share of h, and the correction is for independent ones.
  const { en, zh } =
    (effectiveRows ?? count) < count ? { en: 'May be low', zh: '可能偏低' } : { en: 'Unbiased', zh: '无偏估计' }
  const limit = spectrum.caveat
    ? {
        en: '$z$ is not standard Gaussian, so these degrees are only a guide.',
        zh: '$z$ 不是标准高斯的，各阶份额仅供参考。',
      }
    : {
        en: `${en}, with 95% intervals. No degree above ${degree} is told apart.`,
        zh: `${zh}，95% 区间。高于 ${degree} 阶的部分不再细分。`,
      }
  return [
    title,
    chart.axes,
    shares.map((share, i) => measuredDot(chart, i, share, { ink: i === 0 ? 'accent' : 'ink' })),
    text(limit, [note.x, note.y + 12], {
      size: sizes.least,
      ink: spectrum.caveat ? 'bad' : 'muted',
      width: note.width,
      lines: 2,
    }),
  ]
}

export function constraintAndPairs(
  box: Box,
  { pairs, lamps }: LatentReport,
  { floor, bound, unmet }: PairsAssessment = {},
): Marks {
  const [numbers, lampBox] = rows(belowHeading(box), [1, units(58)], 10)
  return [
    heading({ en: 'Pairs and constraint', zh: '样本对与约束' }, box),
    pairs
      ? table(
          numbers,
          [1, 1],
          undefined,
          [
            { cells: [{ en: 'Estimated $\\rho$', zh: '估计的 $\\rho$' }, `$${intervalTex(pairs.rho)}$`] },
            { cells: [{ en: 'Loss $L$', zh: '损失 $L$' }, roughTex(pairs.loss)] },
            floor === undefined
              ? { cells: [{ en: 'No floor', zh: '没有下界' }, unmet?.short], ink: 'muted' }
              : { cells: [{ en: 'Floor at this size', zh: '此尺度的下界' }, roughTex(floor)], ink: 'accent' },
            bound
              ? { cells: [{ en: 'Error bound', zh: '误差上界' }, roughTex(bound)] }
              : { cells: [{ en: 'No bound', zh: '没有误差上界' }, unmet?.short], ink: 'muted' },
          ],
          sizes.small,
        )
      : caption(
          {
            en: "Add the next step $z'$ and $h'$, or a lag, to see $\\rho$, the loss against its floor, and the bound.",
            zh: "加入下一步的 $z'$ 和 $h'$，或给出间隔，即可看到 $\\rho$、损失与下界，以及误差上界。",
          },
          numbers,
        ),
    lampRow(lamps, [box.x, lampBox.y + 14], box.width),
  ]
}
