import { grouped } from '@shared/base/numbers'
import { checkNames, type OwnResult } from '@shared/data/observations/result'
import { assessOwn } from '@shared/data/observations/verdict'
import { lineEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { lampEntry } from '../../figure/charts/lamps'
import { belowHeading, heading, keyedHeading, plot, roundUp } from '../../figure/charts/plot'
import { table } from '../../figure/charts/table'
import { type Box, grid, rows, units } from '../../figure/geometry'
import { legend, type Marks, text } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { checkWords } from '../common/check-words'
import { dashedLine } from '../common/run-charts'

const series = [
  { key: 'heldOut', words: { en: 'held out', zh: '留出' }, style: { stroke: 'accent' } },
  { key: 'training', words: { en: 'training', zh: '训练' }, style: { ...dashedLine, stroke: 'ink' } },
] as const

function lossMarks(box: Box, history: OwnResult['history']): Marks {
  const key = series.map(({ words, style }) => lineEntry(words, style))
  const title = { en: 'Loss, with unrelated pairs at 1', zh: '损失（无关样本对为 1）' }
  const [top, rest] = keyedHeading(title, box, key, 690)
  const steps = history.at(-1)?.step || 1
  const highest = Math.max(history.length > 0 ? 0.01 : 1, ...history.flatMap((one) => [one.heldOut, one.training]))
  const label = { en: 'training step', zh: '训练步数' }
  const chart = plot(
    rest,
    { domain: [0, 1.06 * steps], ticks: history.length > 0 ? [0, steps] : [], discrete: true, format: grouped, label },
    { domain: [0, roundUp(highest)], ticks: 3 },
    { left: 62 },
  )
  return [
    top,
    chart.axes,
    series.map(
      ({ key, style }) =>
        history.length > 0 &&
        chart.trace(
          history.map((one) => [one.step, one[key]]),
          style,
        ),
    ),
  ]
}

export const ownLossPanel = (own: OwnResult | null): Panel => ({
  id: 'loss',
  name: { en: 'Loss', zh: '损失' },
  shape: atLeast(380, 290, { maxHeightPerWidth: 1.2 }),
  draw: (box) => lossMarks(box, own?.history ?? []),
  tables: () => [
    {
      name: 'loss',
      columns: ['step', 'training', 'heldOut'],
      rows: (own?.history ?? []).map(({ step, training, heldOut }) => [step, training, heldOut]),
    },
  ],
})

function scoreRows(own: OwnResult | null) {
  const found = own && assessOwn(own.scores)
  const r2 = own?.scores.r2 ?? undefined
  return [
    { id: 'r2', name: { en: '$R^2$ of $z$ from $h$', zh: '由 $h$ 读出 $z$ 的 $R^2$' }, value: r2 },
    { id: 'rho', name: { en: "correlation of $h$, $h'$", zh: "$h$ 与 $h'$ 的相关系数" }, value: found?.rho },
    { id: 'trainingRho', name: { en: 'the same in training', zh: '同上，在训练样本对上' }, value: found?.trainingRho },
  ]
}

function scoreMarks(box: Box, own: OwnResult | null): Marks {
  const [numbers, title, lamps] = rows(belowHeading(box), [1, units(36), 1], 4)
  const absent = own ? { en: 'no $z$', zh: '没有 $z$' } : '–'
  const body = scoreRows(own).map(({ name, value }) => ({
    cells: [name, value === undefined ? absent : `$${numberTex(value)}$`],
  }))
  const checks = own && assessOwn(own.scores).checks
  const quiet = { size: sizes.small, ink: 'muted', width: box.width } as const
  return [
    heading({ en: 'On held-out rows', zh: '在留出的行上' }, box),
    table(numbers, [3, 1], undefined, body),
    text({ en: 'What a rotation would pass', zh: '旋转应当通过的检查' }, [title.x, title.y + 20], quiet),
    grid(lamps, 2, 3, 0).map(({ x, y, height }, i) => {
      const name = checkNames[Math.floor(i / 2) + 3 * (i % 2)]
      return legend([lampEntry(checkWords[name], checks?.[name])], [x, y + height / 2], { size: sizes.small })
    }),
  ]
}

export const ownScoresPanel = (own: OwnResult | null): Panel => ({
  id: 'scores',
  name: { en: 'Scores', zh: '得分' },
  shape: atLeast(410, 310, { maxHeight: 400 }),
  draw: (box) => scoreMarks(box, own),
  tables: () => [
    {
      name: 'scores',
      columns: ['quantity', 'value'],
      rows: [
        ...scoreRows(own).flatMap(({ id, value }) => (value === undefined ? [] : [[id, value]])),
        ...(own?.scores.r2ByLatent ?? []).map((value, i) => [`r2 of z${i + 1}`, value ?? '']),
        ...(own?.scores.correlations ?? []).map((value, i) => [`correlation ${i + 1}`, value]),
        ...Object.entries((own && assessOwn(own.scores).checks) ?? {}).map(([name, passes]) => [name, String(passes)]),
      ],
    },
  ],
})
