import { range, sum } from '@shared/base/numbers'
import { sampleJob } from '@shared/engine/jobs/sample'
import type { MapAssessment } from '@shared/maps/assessment'
import { lossFloor } from '@shared/math/ou'
import { exactLoss, type Spectrum } from '@shared/math/spectrum'
import { barEntry, exactBar, lineEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { belowHeading, caption, heading, keyedHeading, type Plot, plot, roundUp } from '../../figure/charts/plot'
import {
  barAt,
  correlationMarks,
  degreeBars,
  degreeLabel,
  degreePlot,
  heightFor,
  survivingOf,
  weightsOf,
} from '../../figure/charts/spectrum'
import { type Box, boxAround, columns, contains, rows, units } from '../../figure/geometry'
import { circlePath, legend, type LegendEntry, type Marks, math, rect, shape, type Words } from '../../figure/marks'
import { linearHint } from '../common/facts'
import { LOSS_HEIGHT, lossMarks } from '../common/loss-panel'
import type { MapStudy } from '../common/map-study'
import type { Context } from './settings'

/** A map whose spectrum has come. `index` is the component on show. */
export interface Known {
  study: MapStudy
  spectrum: Spectrum
  assessment: MapAssessment
  index: number
}

/** One step of the proof, drawn for the current map. */
export type Picture = (context: Context, box: Box, known: Known) => Marks

const noVariance = {
  en: 'This map is constant: it has no variance, and so no weights.',
  zh: '这个映射是常值：没有方差，也就没有权重。',
}

const lost = { fill: 'badSoft', stroke: 'bad' } as const
const lostEntry = (words: Words): LegendEntry => ({ words, swatch: (at) => rect(boxAround(at, 9), lost) })

function lostBar(chart: Plot, x: number, from: number, to: number, width: number): Marks {
  const [[left, top], [end, foot]] = [chart.at(x - width / 2, to), chart.at(x + width / 2, from)]
  return foot - top > 0.5 && rect({ x: left, y: top, width: end - left, height: foot - top }, lost)
}

export const expansion: Picture = (_, box, { spectrum, assessment, index }) => {
  const component = spectrum.components[index]
  const weights = weightsOf(component)
  const [chartBox, totals, note] = rows(box, [1, units(50), units(box.width > 1000 ? 64 : 100)], 16)
  const chart = degreePlot(belowHeading(chartBox), heightFor(weights), degreeLabel)
  return [
    heading(
      { en: `The share $w_d$ of each degree in $h_${index + 1}$`, zh: `$h_${index + 1}$ 中各阶所占的份额 $w_d$` },
      chartBox,
    ),
    chart.axes,
    degreeBars(chart, weights),
    math(
      `w_1=${numberTex(weights[0])},\\qquad\\textstyle\\sum_{d\\ge 2}w_d=${numberTex(sum(weights.slice(1)))}`,
      [totals.x, totals.y + 24],
      { size: 30, width: totals.width },
    ),
    caption(
      assessment.constant
        ? noVariance
        : (linearHint(assessment) ?? {
            en: `The mean, $${numberTex(component.mean, 2)}$, is kept apart, and the variance, $${numberTex(component.variance, 2)}$, is divided out. The theorem needs them to be 0 and 1.`,
            zh: `均值 $${numberTex(component.mean, 2)}$ 单独列出，方差 $${numberTex(component.variance, 2)}$ 已除去。定理要求它们分别为 0 和 1。`,
          }),
      note,
    ),
  ]
}

/** Bars of w_d·ρ^d, each under what it would be with `factor` in place of ρ^d. */
const survival =
  (title: Words, lostWords: Words, factor: (rho: number) => number): Picture =>
  ({ scene: { rho } }, box, { study, spectrum, index }) => {
    const component = spectrum.components[index]
    const [weights, surviving] = [weightsOf(component), survivingOf(component, rho)]
    const [chartBox, key, total] = rows(box, [1, units(box.width < 640 ? 64 : 40), units(180)], 16)
    const chart = degreePlot(belowHeading(chartBox), heightFor(weights), degreeLabel)
    return [
      heading(title, chartBox),
      chart.axes,
      weights.map((weight, i) => lostBar(chart, barAt(i).x, surviving[i], weight * factor(rho), barAt(i).width)),
      degreeBars(chart, surviving),
      legend(
        [barEntry('$w_d\\,\\rho^d$'), lostEntry(lostWords), lineEntry({ en: 'the limit $\\rho$', zh: '上限 $\\rho$' })],
        [key.x, key.y + 16],
        { width: key.width },
      ),
      correlationMarks(total, rho, component, study.measured?.correlations[index]),
    ]
  }

export const mehler = survival(
  { en: 'What one step leaves of each weight', zh: '一步之后各权重还剩多少' },
  { en: 'lost in the step', zh: '这一步损失的部分' },
  () => 1,
)

export const inequality = survival(
  { en: 'Against the best case, $w_d\\,\\rho$', zh: '与最好情形 $w_d\\,\\rho$ 相比' },
  { en: 'the shortfall $w_d(\\rho-\\rho^d)$', zh: '差额 $w_d(\\rho-\\rho^d)$' },
  (rho) => rho,
)

export const totalLoss: Picture = ({ scene: { rho } }, box, { study, spectrum, assessment }) => {
  const { whitened, floor } = assessment
  const losses = spectrum.components.map((component) => exactLoss({ components: [component] }, rho).value)
  const least = lossFloor(rho, 1)
  const [chartBox, panel] =
    box.width > 1.5 * box.height ? columns(box, [1.3, 1]) : rows(box, [1, units(LOSS_HEIGHT)], 24)
  const hasExcess = floor === 'above' || floor === 'under'
  const key = [
    ...(whitened ? [lineEntry('$2(1-\\rho)$')] : []),
    ...(hasExcess ? [lostEntry({ en: 'excess', zh: '超出' })] : []),
  ]
  const [title, body] = keyedHeading({ en: 'What each component pays', zh: '每个分量付出的损失' }, chartBox, key, 610)
  const chart = plot(
    body,
    { domain: [0.4, losses.length + 0.6], ticks: range(1, losses.length), discrete: true, format: (i) => `$h_${i}$` },
    { domain: [0, roundUp(Math.max(0.05, 1.5 * least, 1.15 * Math.max(...losses)))] },
    { left: 66 },
  )
  return [
    title,
    chart.axes,
    losses.map((loss, i) => {
      const [x, y] = chart.at(i + 1, whitened ? Math.max(loss, least) : loss)
      return [
        exactBar(chart, i + 1, hasExcess ? Math.min(loss, least) : loss, { width: 0.5 }),
        hasExcess && lostBar(chart, i + 1, least, loss, 0.5),
        math(numberTex(loss), [x, y - 22], { align: 'centre' }),
      ]
    }),
    whitened && chart.curve(() => least),
    lossMarks(panel, study),
  ]
}

export const linearity: Picture = ({ scene: { map, seed }, ask }, box, { spectrum, assessment, index }) => {
  const sample = ask(sampleJob, { map, seed }).value
  const { weights, mean } = spectrum.components[index]
  const [chartBox, note] = rows(box, [1, units(50)], 16)
  const i = index + 1
  const plotted = assessment.checks.mean ? `h_${i}(z)` : `h_${i}(z)-\\mathbb E\\,h_${i}`
  const chart = plot(
    belowHeading(chartBox),
    { domain: [-3.5, 3.5], ticks: 7, label: { en: `its linear part $(Az)_${i}$`, zh: `其线性部分 $(Az)_${i}$` } },
    { domain: [-3.5, 3.5], ticks: 7 },
  )
  const dots = range(0, (sample?.z.length ?? 0) / 3 - 1)
    .map((point) => {
      const linear = sum(spectrum.linear[index].map((slope, j) => slope * (sample?.z[3 * point + j] ?? 0)))
      return [chart.x(linear), chart.y((sample?.h[3 * point + index] ?? 0) - mean)] as const
    })
    .filter((at) => contains(chart.area, at))
  return [
    heading({ en: `$${plotted}$ against its linear part`, zh: `$${plotted}$ 与其线性部分` }, chartBox),
    chart.axes,
    chart.curve((x) => x, { width: 2.5 }),
    shape(dots.map((at) => circlePath(at, 3.2)).join(''), { fill: 'ink', opacity: 0.7 }),
    caption(
      assessment.constant
        ? noVariance
        : {
            en: `The line explains $w_1=${numberTex(weights[1])}$ of the variance.`,
            zh: `直线解释了方差的 $w_1=${numberTex(weights[1])}$。`,
          },
      note,
    ),
  ]
}
