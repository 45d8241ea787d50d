import { grouped, range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { objectiveNames } from '@shared/learning/settings'
import { filledEntry, lineEntry } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { heading, type Plot, plot } from '../../figure/charts/plot'
import { bottom, type Box, inset, type Point } from '../../figure/geometry'
import { circle, legend, type LegendEntry, type Marks, rect, type ShapeStyle, text } from '../../figure/marks'
import { categoryInks, sizes } from '../../figure/theme'
import type { DimensionRuns } from './dimension-runs'
import { r2Text } from './dimensions-finding'
import { comparedObjectives, type DimensionPoint, dimensionsUpTo } from './settings'

type Series = DimensionPoint['objective']
type Scores = [dimension: number, r2: number][]

/** The figures that Klindt, LeCun and Balestriero publish. They give whitening as the same as SIGReg. */
export const published: Record<'sigreg' | 'infonce', Scores> & { linear: [number, number] } = {
  sigreg: [
    [2, 0.999998],
    [8, 0.999993],
    [64, 0.999966],
    [256, 0.999884],
    [1024, 0.999561],
  ],
  infonce: [
    [8, 0.89],
    [64, 0.65],
    [1024, 0.72],
  ],
  linear: [0.73, 0.78],
}

const MOST_NINES = 6
/** The height of R² on the chart: 1 for .9, 2 for .99, and so on. */
const ninesOf = (r2: number) => -Math.log10(Math.max(1 - r2, 10 ** -MOST_NINES))

const inks = { sigreg: 'accent', whitening: categoryInks[2], infonce: categoryInks[5] } as const
const linearLine: ShapeStyle = { stroke: 'outline', dashed: true }
const linearBand: ShapeStyle = { fill: 'dust' }

/** Whitening's ring leaves room for SIGReg's dot, which often lies in the same place. */
const dotOf = (series: Series, at: Point) =>
  series === 'whitening' ? circle(at, 11, { stroke: inks[series], width: 3 }) : circle(at, 6.5, { fill: inks[series] })

const withValue = ({ en, zh }: Phrase, value = ''): Phrase => ({
  en: `${en} ${value}`.trim(),
  zh: `${zh} ${value}`.trim(),
})
const seriesEntry = (series: Series, words: Phrase): LegendEntry => ({ words, swatch: (at) => dotOf(series, at) })

function seriesMarks(chart: Plot, series: Series, scores: Scores): Marks {
  const points = scores.map(([dimension, r2]) => [dimension, ninesOf(r2)] as const)
  return [
    chart.trace(points, { stroke: inks[series], width: 2 }),
    points.map(([x, y]) => dotOf(series, chart.at(x, y))),
  ]
}

interface Words {
  title: Phrase
  status: Phrase
  /** Two rows of two. */
  key: LegendEntry[]
  note: Phrase
}

/** Both charts have one frame and one scale of R², so that heights can be compared across them. */
function framed(box: Box, dimensions: number[], { title, status, key, note }: Words): [Marks, Plot] {
  const lines = box.width < 700 ? 3 : 2
  const body = inset(box, { top: 140, bottom: 28 * lines + 12 })
  const isCrowded = body.width - 150 < 62 * dimensions.length
  const chart = plot(
    body,
    {
      domain: [1.6, 1.4 * Math.max(...dimensions)],
      log: true,
      ticks: dimensions.filter((_, i) => !isCrowded || (dimensions.length - i) % 2),
      discrete: true,
      format: grouped,
      label: { en: 'dimension $n$', zh: '维数 $n$' },
    },
    {
      domain: [0, MOST_NINES],
      ticks: range(0, MOST_NINES),
      discrete: true,
      format: (nines) => (nines ? `.${'9'.repeat(nines)}` : '0'),
    },
    { left: 104 },
  )
  const small = { size: sizes.small, ink: 'muted', width: box.width } as const
  const marks = [
    heading(title, box),
    text(status, [box.x, box.y + 56], small),
    [0, 1].map((row) => legend(key.slice(2 * row, 2 * row + 2), [box.x, box.y + 88 + 31 * row], { width: box.width })),
    chart.axes,
    text(note, [box.x, bottom(body) + 26], { ...small, lines }),
  ]
  return [marks, chart]
}

const linearName = { en: 'linear fit from $x$', zh: '由 $x$ 线性拟合' }
const scoresAt = (n: number) => ({
  en: `$R^2$ of $z$ in ${grouped(n)} dimensions`,
  zh: `${grouped(n)} 维时 $z$ 的 $R^2$`,
})

function statusOf({ done, training, progress }: DimensionRuns, largest: number): Phrase {
  if (done) return scoresAt(largest)
  if (!training) return { en: 'Training is stopped', zh: '训练已停止' }
  const [n, percent] = [grouped(training.dimension), Math.floor(100 * progress)]
  return { en: `Training in ${n} dimensions… ${percent}% in all`, zh: `正在 ${n} 维中训练… 共完成 ${percent}%` }
}

export function trainedChart(box: Box, runs: DimensionRuns, largest: number): Marks {
  const { points, done, training, progress } = runs
  const under = (series: Series) => points.filter(({ objective }) => objective === series)
  const last = (series: Series, score: 'r2' | 'linearR2') =>
    done ? r2Text(under(series).at(-1)?.[score] ?? 0) : undefined
  const [frame, chart] = framed(box, dimensionsUpTo(largest), {
    title: { en: 'Trained here, and held out', zh: '在这里训练，用留出的点评分' },
    status: statusOf(runs, largest),
    key: [
      ...comparedObjectives.map((series) => seriesEntry(series, withValue(objectiveNames[series], last(series, 'r2')))),
      lineEntry(withValue(linearName, last('sigreg', 'linearR2')), linearLine),
    ],
    note: {
      en: 'This encoder is built to fit this mixing: it has the form of its inverse, and learns only four matrices.',
      zh: '这个编码器是专为这种混合构造的：它具有其逆映射的形式，只学习四个矩阵。',
    },
  })
  const scoresUnder = (series: Series): Scores => under(series).map(({ dimension, r2 }) => [dimension, r2])
  return [
    frame,
    training && rect({ x: box.x, y: box.y + 34, width: 8 + 372 * progress, height: 6 }, { fill: 'accent' }),
    chart.trace(
      under('sigreg').map(({ dimension, linearR2 }) => [dimension, ninesOf(linearR2)]),
      linearLine,
    ),
    comparedObjectives.toReversed().map((series) => seriesMarks(chart, series, scoresUnder(series))),
  ]
}

export function publishedChart(box: Box): Marks {
  const { sigreg, infonce, linear } = published
  const [[largest, best], [, contrastive]] = [sigreg, infonce].map((scores) => scores[scores.length - 1])
  const [low, high] = linear.map((r2) => share(r2, 2))
  const dimensions = sigreg.map(([dimension]) => dimension)
  const [frame, chart] = framed(box, dimensions, {
    title: { en: 'The authors’ published figures', zh: '论文作者发表的数字' },
    status: scoresAt(largest),
    key: [
      seriesEntry('sigreg', withValue(objectiveNames.sigreg, share(best, 6))),
      seriesEntry('whitening', { en: 'Whitening: the same', zh: '白化：相同' }),
      seriesEntry('infonce', withValue(objectiveNames.infonce, share(contrastive, 2))),
      filledEntry({ en: `linear, over all $n$: ${low}–${high}`, zh: `线性拟合，各维数：${low}–${high}` }, linearBand),
    ],
    note: {
      en: 'Their $\\rho$ and budget differ. Their $.95$ is our $.9025$, and a run of theirs sees over ten times as many pairs.',
      zh: '他们的 $\\rho$ 和预算都不同：他们的 $.95$ 相当于我们的 $.9025$，每次训练所用的样本对是我们的十倍以上。',
    },
  })
  const [foot, top] = linear.map((r2) => chart.y(ninesOf(r2)))
  return [
    frame,
    rect({ ...chart.area, y: top, height: foot - top }, linearBand),
    seriesMarks(chart, 'infonce', infonce),
    (['whitening', 'sigreg'] as const).map((series) => seriesMarks(chart, series, sigreg)),
  ]
}
