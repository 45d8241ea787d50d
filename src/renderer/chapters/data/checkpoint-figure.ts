import { fixed, grouped, range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { LatentReport } from '@shared/data/report'
import { type Figure, type Finding, findingIn } from '../../figure/chapter'
import { dotEntry } from '../../figure/charts/estimates'
import { signed } from '../../figure/charts/format'
import { type Axis, belowHeading, heading, keyedHeading, plot } from '../../figure/charts/plot'
import { table } from '../../figure/charts/table'
import type { Box } from '../../figure/geometry'
import { circlePath, type Marks, shape } from '../../figure/marks'
import { atLeast, columnOf, foldable, rowOf, type Table } from '../../figure/panel'
import { signedInks, sizes } from '../../figure/theme'
import { explain, factsOf } from './qualifiers'
import type { Context } from './settings'
import { verdictPanel } from './verdict-panel'

type Checkpoints = NonNullable<LatentReport['checkpoints']>

/** A change in R² under this is not called one. */
const NOTICEABLE = 0.02
const MOST_LISTED = 9
const FEWEST_BESIDE = 6
/** A table narrower than this leaves out the verdicts. */
const FULL_TABLE = 700

const findingWords: Record<LatentReport['finding'], Phrase> = {
  rotation: { en: 'rotation', zh: '旋转' },
  near: { en: 'near a rotation', zh: '接近旋转' },
  linear: { en: 'linear', zh: '线性' },
  elementwise: { en: 'monotone', zh: '逐轴单调' },
  readable: { en: 'readable', zh: '可线性读出' },
  noisy: { en: 'noisy', zh: '混有噪声' },
  nonlinear: { en: 'not recovered', zh: '未恢复' },
  lost: { en: 'latents lost', zh: '丢失潜变量' },
  unrelated: { en: 'no sign of z', zh: '看不出 z' },
  collapsed: { en: 'collapsed', zh: '坍缩' },
  undecided: { en: 'undecided', zh: '无法判断' },
}

const series = [
  { key: 'mcc', ink: 'outline', words: 'MCC' },
  { key: 'weakestR2', ink: signedInks.positive, words: { en: 'weakest latent', zh: '最弱的潜变量' } },
  { key: 'r2HeldOut', ink: 'accent', words: '$R^2$' },
] as const

const scoresOf = (checkpoints: Checkpoints) => checkpoints.map(({ r2HeldOut }) => r2HeldOut)

function findingOf(checkpoints: Checkpoints): Finding {
  const scores = scoresOf(checkpoints)
  const [first, last, best, worst] = [scores[0], scores[scores.length - 1], Math.max(...scores), Math.min(...scores)]
  const [from, to, peak, dip] = [first, last, best, worst].map((value) => signed(fixed(value, 2)))
  const count = scores.length
  const says = (en: string, zh: string) => ({
    headline: { en: `Over ${count} checkpoints, held-out $R^2$ ${en}`, zh: `在 ${count} 个检查点中，留出 $R^2$ ${zh}` },
  })
  const cases = {
    peaks: says(`peaks at ${peak} and ends at ${to}`, `最高为 ${peak}，最后为 ${to}`),
    rises: says(`rises from ${from} to ${to}`, `从 ${from} 升到 ${to}`),
    falls: says(`falls from ${from} to ${to}`, `从 ${from} 降到 ${to}`),
    dips: says(`dips to ${dip} and returns to ${to}`, `一度降到 ${dip}，又回到 ${to}`),
    level: says(`stays near ${to}`, `保持在 ${to} 附近`),
  }
  if (best > Math.max(first, last) + NOTICEABLE) return findingIn(cases, 'peaks')
  if (Math.abs(last - first) > NOTICEABLE) return findingIn(cases, last > first ? 'rises' : 'falls')
  return findingIn(cases, worst < Math.min(first, last) - NOTICEABLE ? 'dips' : 'level')
}

/** The places of the checkpoints that the table lists: evenly spread, with the best among them. */
function listedOf(checkpoints: Checkpoints): number[] {
  if (checkpoints.length <= MOST_LISTED) return [...checkpoints.keys()]
  const scores = scoresOf(checkpoints)
  const even = range(0, MOST_LISTED - 2).map((i) => Math.round((i * (scores.length - 1)) / (MOST_LISTED - 2)))
  return [...new Set([...even, scores.indexOf(Math.max(...scores))])].sort((a, b) => a - b)
}

function checkpointList(box: Box, checkpoints: Checkpoints): Marks {
  const best = Math.max(...scoresOf(checkpoints))
  const listed = listedOf(checkpoints).map((k) => checkpoints[k])
  const count = box.width >= FULL_TABLE ? 5 : 4
  const header = [
    { en: 'name', zh: '名称' },
    '$R^2$',
    { en: 'weakest', zh: '最弱' },
    'MCC',
    { en: 'verdict', zh: '结论' },
  ]
  const rows = listed.map(({ name, r2HeldOut, weakestR2, mcc, finding }) => ({
    cells: [name, ...[r2HeldOut, weakestR2, mcc].map((value) => signed(fixed(value, 3))), findingWords[finding]].slice(
      0,
      count,
    ),
    ink: r2HeldOut === best ? ('accent' as const) : undefined,
    literal: true,
  }))
  const [some, all] = [listed.length, checkpoints.length]
  const title =
    some < all
      ? { en: `${some} of the ${all} checkpoints`, zh: `${all} 个检查点中的 ${some} 个` }
      : { en: 'Each checkpoint', zh: '各检查点' }
  return [
    heading(title, box),
    table(belowHeading(box), [2.3, 1, 1.1, 1, 1.9].slice(0, count), header.slice(0, count), rows, sizes.small),
  ]
}

/** Steps that grow by factors are spread on a log scale, and checkpoints with no steps are counted. */
function stepAxis(checkpoints: Checkpoints): { axis: Axis; places: number[] } {
  const steps = checkpoints.map(({ step }) => step).filter((step) => step !== null)
  const hasSteps = steps.length === checkpoints.length && steps[0] < steps[steps.length - 1]
  const places = hasSteps ? steps : range(1, checkpoints.length)
  const [first, last] = [places[0], places[places.length - 1]]
  const log = first > 0 && last >= 30 * first && places[places.length >> 1] < last / 3
  const margin = log ? (last / first) ** 0.05 : 0.05 * (last - first)
  const label = hasSteps ? { en: 'number in the name', zh: '名称中的数字' } : { en: 'checkpoint', zh: '检查点' }
  const share = (place: number) =>
    log ? Math.log(place / first) / Math.log(last / first) : (place - first) / (last - first)
  const ticks = places.reduce<number[]>(
    (kept, place) =>
      place === last || (share(place) < 0.84 && share(place) - share(kept[kept.length - 1]) >= 0.16)
        ? [...kept, place]
        : kept,
    [first],
  )
  const domain = log ? ([first / margin, last * margin] as const) : ([first - margin, last + margin] as const)
  return {
    axis: {
      domain,
      log,
      ticks,
      discrete: true,
      label,
      format: last < 1e6 && places.every(Number.isInteger) ? grouped : undefined,
    },
    places,
  }
}

function checkpointCurve(box: Box, checkpoints: Checkpoints): Marks {
  const key = series.toReversed().map(({ words, ink }) => dotEntry(words, ink))
  const [top, rest] = keyedHeading({ en: 'Held-out scores', zh: '留出得分' }, box, key, 700)
  const { axis, places } = stepAxis(checkpoints)
  const low = Math.min(0, ...checkpoints.map(({ weakestR2 }) => weakestR2)) - 0.05
  const chart = plot(rest, axis, { domain: [low, 1.05], ticks: [-1, -0.5, 0, 0.5, 1].filter((tick) => tick >= low) })
  return [
    top,
    chart.axes,
    series.map(({ key: name, ink }) => {
      const points = checkpoints.map((checkpoint, k) => [places[k], checkpoint[name]] as const)
      const dots = points.map((point) => circlePath(chart.at(...point), points.length > 30 ? 3.5 : 6))
      return [chart.trace(points, { stroke: ink }), shape(dots.join(''), { fill: ink })]
    }),
  ]
}

/** The figure for several h against one z. */
export function checkpointFigure(context: Context, report: LatentReport, checkpoints: Checkpoints): Figure {
  const columns = ['name', 'step', 'r2HeldOut', 'weakestR2', 'mcc', 'leftOver', 'finding'] as const
  const tables = (): Table[] => [
    {
      name: 'checkpoints',
      columns: [...columns],
      rows: checkpoints.map((one) => columns.map((key) => one[key] ?? '')),
    },
  ]
  const height = 52 + 40 * (listedOf(checkpoints).length + 1)
  // A short table would leave a gap beside the curve, and so lies over it.
  const isShort = checkpoints.length < FEWEST_BESIDE
  const both = (isShort ? columnOf : rowOf)(
    [
      {
        id: 'table',
        name: { en: 'Table', zh: '表格' },
        shape: foldable(FULL_TABLE, height, height, { maxHeight: 2.4 * height }),
        draw: (box) => checkpointList(box, checkpoints),
        tables,
      },
      {
        id: 'curve',
        name: { en: 'Curve', zh: '曲线' },
        shape: atLeast(460, 360, { maxHeightPerWidth: 1.3 }),
        draw: (box) => checkpointCurve(box, checkpoints),
        tables,
      },
    ],
    [isShort ? 'fit' : 1, 1],
  )
  const lead = { en: 'At the last checkpoint: ', zh: '在最后一个检查点：' }
  return {
    finding: () => findingOf(checkpoints),
    panels: columnOf([verdictPanel(report, lead), both], ['fit', 1]),
    facts: factsOf(context, report),
    explanation: explain(report),
  }
}
