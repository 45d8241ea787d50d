import type { Phrase } from '@shared/base/phrase'
import type { EmbeddingReport } from '@shared/data/report'
import { type Figure, findingIn } from '../../figure/chapter'
import { cloudNames, cloudShape } from '../../figure/charts/cloud'
import { barEntry, dotEntry, exactBar, measuredDot } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { lampEntry } from '../../figure/charts/lamps'
import { belowHeading, heading, keyedHeading, plot } from '../../figure/charts/plot'
import { degreeLabel } from '../../figure/charts/spectrum'
import { type Box, grid } from '../../figure/geometry'
import { circlePath, legend, type Marks, rect, shape, text } from '../../figure/marks'
import { atLeast, columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { checkWords } from '../common/check-words'
import { embeddingCloud } from './clouds'
import { explain, factsOf } from './qualifiers'
import type { Context } from './settings'
import { verdictPanel } from './verdict-panel'

const cases = {
  consistent: {
    headline: {
      en: 'This encoder could be a rotation, though only $z$ could prove it',
      zh: '这个编码器可能是旋转，但只有 $z$ 才能证实',
    },
  },
  inconsistent: {
    headline: { en: 'This encoder is not a rotation of an OU world', zh: '这个编码器不是 OU 世界的旋转' },
  },
  collapsed: { headline: { en: 'This encoder has collapsed', zh: '这个编码器坍缩了' } },
  undecided: { headline: { en: 'These pairs cannot judge this encoder', zh: '这些样本对不足以评判这个编码器' } },
}

const undefinedWord = { en: 'not defined', zh: '无定义' }

const CHART_KEY_WIDTH = 760
const CHECKS_IN_THREES = 900

const upAxis = (least: number) =>
  least < -0.05
    ? { domain: [-1.05, 1.05] as const, ticks: [-1, 0, 1] }
    : { domain: [-0.05, 1.05] as const, ticks: [0, 0.5, 1] }

function correlationChart(box: Box, { correlations, band }: EmbeddingReport['pairs']): Marks {
  const key = [barEntry({ en: 'range for one $\\rho$', zh: '单一 $\\rho$ 的范围' }, true), dotEntry()]
  const [top, rest] = keyedHeading({ en: 'Spectrum of correlations', zh: '相关系数谱' }, box, key, CHART_KEY_WIDTH)
  const count = Math.max(1, correlations.length)
  const chart = plot(
    rest,
    {
      domain: [0.5 - count / 50, 1.02 * count + 0.5],
      ticks: count <= 8 ? correlations.map((_, i) => i + 1) : [1, count],
      discrete: true,
      label: { en: 'direction of $h$', zh: '$h$ 的方向' },
    },
    upAxis(Math.min(...correlations)),
  )
  const [foot, head] = band.map((value) => chart.at(1, value)[1])
  const dots = correlations.map((value, i) => circlePath(chart.at(i + 1, value), count > 64 ? 2.5 : 6))
  return [
    top,
    chart.axes,
    dots.length > 0 && [
      rect({ ...chart.area, y: head, height: foot - head }, { fill: 'accentSoft', stroke: 'accent', width: 1.5 }),
      shape(dots.join(''), { fill: 'ink' }),
    ],
  ]
}

function decayChart(box: Box, { decay }: EmbeddingReport['pairs']): Marks {
  const key = [barEntry('$\\rho^d$'), dotEntry({ en: 'measured, 95%', zh: '实测值，95%' })]
  const [top, rest] = keyedHeading({ en: 'Hermite decay', zh: 'Hermite 衰减' }, box, key, CHART_KEY_WIDTH)
  const chart = plot(
    rest,
    {
      domain: [0.5, Math.max(1, decay.length) + 0.5],
      ticks: decay.map(({ degree }) => degree),
      discrete: true,
      label: degreeLabel,
    },
    upAxis(Math.min(...decay.map(({ measured }) => measured))),
  )
  return [
    top,
    chart.axes,
    decay.map((term) => [exactBar(chart, term.degree, term.expected), measuredDot(chart, term.degree, term)]),
  ]
}

function checkList(box: Box, { checks, lamps, pairs }: EmbeddingReport): Marks {
  const gap = ({ statistic, tolerance, pass }: EmbeddingReport['lamps']['mean']) => {
    const reading = `$${numberTex(statistic)}${pass ? '\\le' : '>'}${numberTex(tolerance)}$`
    return { en: `gap ${reading}`, zh: `偏差 ${reading}` }
  }
  const [most, least] = [0, -1].map((place) => numberTex(pairs.correlations.at(place) ?? 0))
  const second = pairs.decay.at(1)
  const [spread, decay] = second
    ? [`$${least}\\ldots ${most}$`, `$${intervalTex(second, 2)}$, $\\rho^2=${numberTex(second.expected, 2)}$`]
    : [undefinedWord, undefinedWord]
  const items: [keyof typeof checks, Phrase | string][] = [
    ['mean', gap(lamps.mean)],
    ['covariance', gap(lamps.covariance)],
    ['shape', gap(lamps.shape)],
    ['oneRho', spread],
    ['gaussianStep', "$h'=\\rho h+\\sqrt{1-\\rho^2}\\,\\eta$"],
    ['decay', decay],
  ]
  const across = box.width >= CHECKS_IN_THREES ? 3 : 2
  const cells = grid(belowHeading(box), across, items.length / across, 12)
  return [
    heading({ en: 'What a rotation would pass', zh: '旋转应当通过的检查' }, box),
    items.map(([id, reading], i) => {
      const { x, y, width } = cells[i]
      return [
        legend([lampEntry(checkWords[id], checks[id])], [x, y + 16], { size: sizes.body }),
        text(reading, [x + 34, y + 50], { size: sizes.small, ink: 'muted', width: width - 34 }),
      ]
    }),
  ]
}

/** The figure for an h with no true z. */
export function embeddingFigure(context: Context, report: EmbeddingReport): Figure {
  const { pairs, checks } = report
  const chartShape = atLeast(400, 340, { maxHeightPerWidth: 1.25 })
  const charts: Panel[] = [
    {
      id: 'correlations',
      name: { en: 'Correlations', zh: '相关系数' },
      shape: chartShape,
      draw: (box) => correlationChart(box, pairs),
      tables: () => [
        {
          name: 'correlations',
          columns: ['direction', 'measured'],
          rows: pairs.correlations.map((value, i) => [i + 1, value]),
        },
      ],
    },
    {
      id: 'decay',
      name: { en: 'Hermite decay', zh: 'Hermite 衰减' },
      shape: chartShape,
      draw: (box) => decayChart(box, pairs),
      tables: () => [
        {
          name: 'decay',
          columns: ['degree', 'expected', 'measured', 'standardError'],
          rows: pairs.decay.map((term) => [term.degree, term.expected, term.measured, term.standardError]),
        },
      ],
    },
  ]
  const tests: Panel = {
    id: 'checks',
    name: { en: 'Checks', zh: '检查' },
    shape: foldable(CHECKS_IN_THREES, 220, 304, { maxHeight: 304 }),
    draw: (box) => checkList(box, report),
    tables: () => [
      {
        name: 'checks',
        columns: ['check', 'passes'],
        rows: Object.entries(checks).map(([name, passes]) => [name, String(passes)]),
      },
    ],
  }
  const cloud = {
    id: 'h',
    name: cloudNames.h,
    shape: cloudShape,
    draw: (box: Box) => embeddingCloud(context, box, report),
  }
  return {
    finding: () => findingIn(cases, report.finding),
    panels: columnOf([verdictPanel(report), rowOf([cloud, ...charts], [], 36), tests], ['fit', 1, 'fit'], 20),
    facts: [
      ...factsOf(context, report, report.sample.rows),
      pairs.decay.length > 0 && `$\\rho=${intervalTex(pairs.rho)}$`,
    ],
    explanation: explain(report),
  }
}
