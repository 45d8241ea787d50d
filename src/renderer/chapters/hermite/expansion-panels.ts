import { partialSum } from '@shared/math/expansion'
import { SHOWN_DEGREE } from '@shared/math/spectrum'
import { barEntry, exactBar, lineEntry } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { belowHeading, heading, keyedHeading, type Plot, plot } from '../../figure/charts/plot'
import { barAt, degreeLabel, degreePlot, TOO_SMALL, weightsOf } from '../../figure/charts/spectrum'
import { centre, inset, type Point, rows, units } from '../../figure/geometry'
import { legend, type Marks, text } from '../../figure/marks'
import { atLeast, foldable, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { bell, bellEntry, VALUE_LABELS, valueAxis, valueTex } from '../common/function-charts'
import { equationLines, GRAPH_REACH, graphOf, heightsOf } from '../common/typed-function'
import type { Expanded } from './expansion-finding'

const targetStyle = { stroke: 'ink', width: 2.5, dashed: true } as const

export const functionPanel = (expanded: () => Expanded | undefined, terms: number): Panel => ({
  id: 'function',
  name: { en: 'The function and its sum', zh: '函数与部分和' },
  shape: atLeast(NARROW, 420, { maxHeightPerWidth: 1 }),
  draw(box) {
    const shown = expanded()
    if (!shown) return undefined
    const [curves, key] = rows(belowHeading(box), [1, units(36)], 6)
    const chart = plot(
      curves,
      { domain: [-GRAPH_REACH, GRAPH_REACH], ticks: 7, label: '$z$' },
      valueAxis(heightsOf(shown.text)),
      VALUE_LABELS,
    )
    const sum = { en: terms === 1 ? '1 term' : `sum of ${terms} terms`, zh: `前 ${terms} 项之和` }
    return [
      heading(equationLines('h', shown.text, box.width / sizes.heading, 1)[0], box),
      bell(chart),
      chart.axes,
      chart.curve((z) => partialSum(shown.expansion, terms, z), { width: 5 }),
      chart.trace(graphOf(shown.text), targetStyle),
      legend([lineEntry('$h(z)$', targetStyle), lineEntry(sum), bellEntry], [centre(key)[0], centre(key)[1]], {
        align: 'centre',
      }),
    ]
  },
  tables() {
    const shown = expanded()
    const rows = shown && graphOf(shown.text).map(([z, value]) => [z, value, partialSum(shown.expansion, terms, z)])
    return [rows && { name: 'function', columns: ['z', 'value', 'partialSum'], rows }]
  },
})

const LABEL = { width: 46, height: 24 }
/** Among narrower bars than this, a number would not say which is its own. */
const LEAST_LABELLED_BAR = 17

/** Writes the weights over their bars, from the tallest down, wherever there is room. */
function weightLabels(chart: Plot, weights: number[]): Marks {
  const placed: Point[] = []
  return [...weights.entries()]
    .toSorted(([, a], [, b]) => b - a)
    .map(([i, weight], rank) => {
      const { x, width } = barAt(i)
      const [across, top] = chart.at(x, weight)
      const isClear = placed.every(([a, b]) => Math.abs(a - across) >= LABEL.width || Math.abs(b - top) >= LABEL.height)
      const isWide = chart.x(x + width) - across >= LEAST_LABELLED_BAR
      if (weight < 5e-4 || !isClear || !(isWide || rank === 0 || i === SHOWN_DEGREE)) return undefined
      placed.push([across, top])
      return text(share(weight), [across, top - 16], { size: sizes.least, align: 'centre', halo: true })
    })
}

export const weightsPanel = (expanded: () => Expanded | undefined, terms: number): Panel => ({
  id: 'weights',
  name: { en: 'The weights', zh: '各阶权重' },
  shape: foldable(900, 340, 410, { maxHeightPerWidth: 0.8 }),
  draw(box) {
    const spectrum = expanded()?.spectrum
    const [title, body] = keyedHeading(
      { en: 'The weight $w_d$: each degree’s share of the variance', zh: '权重 $w_d$：各阶在方差中所占的份额' },
      box,
      [barEntry({ en: 'in the sum', zh: '已计入' }, true), barEntry({ en: 'left out', zh: '未计入' })],
      900,
    )
    const chart = degreePlot(inset(body, { top: 58 }), 1, degreeLabel)
    const weights = spectrum ? weightsOf(spectrum) : []
    const [mean, variance] = [spectrum?.mean ?? 0, spectrum?.variance ?? 0].map(valueTex)
    return [
      title,
      spectrum &&
        text(
          {
            en: `The mean, $${mean}$, stands apart. The variance is $${variance}$.`,
            zh: `均值 $${mean}$ 单独列出；方差为 $${variance}$。`,
          },
          [box.x, body.y + 6],
          { ink: 'muted', width: box.width },
        ),
      chart.axes,
      spectrum?.variance === 0 &&
        text({ en: 'No variance, so no weights', zh: '没有方差，也就没有权重' }, chart.at(barAt(9).x, 0.75), {
          align: 'centre',
        }),
      weights.map((weight, i) => {
        const { x, width } = barAt(i)
        return weight > TOO_SMALL && exactBar(chart, x, weight, { width, lit: i + 1 < terms })
      }),
      weightLabels(chart, weights),
    ]
  },
  tables() {
    const spectrum = expanded()?.spectrum
    const degreeAt = (i: number) => (i < SHOWN_DEGREE ? i + 1 : `above ${SHOWN_DEGREE}`)
    return spectrum
      ? [
          { name: 'weights', columns: ['degree', 'weight'], rows: weightsOf(spectrum).map((w, i) => [degreeAt(i), w]) },
          { name: 'moments', columns: ['mean', 'variance'], rows: [[spectrum.mean, spectrum.variance]] },
        ]
      : []
  },
})
