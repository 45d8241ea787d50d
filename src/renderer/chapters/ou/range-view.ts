import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { filledBar, filledEntry } from '../../figure/charts/estimates'
import { type Axis, caption, type Plot, plot } from '../../figure/charts/plot'
import { centredIn, rows, units } from '../../figure/geometry'
import { circle, line, type Marks } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf, type Table } from '../../figure/panel'
import { rhoControl, seedControl } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { assessRange, PRACTICE } from './range-finding'
import { pairsPanel } from './range-pairs'
import type { Settings } from './settings'
import { dashed, worked } from './worked'

const explanation = {
  en: 'ρ sets how alike the two members of a pair are. The Hermite polynomial of degree 1 keeps correlation ρ across a pair, and that of degree 2 keeps ρ²; their losses are compared at equal variance. The lead in correlation is greatest at ρ = 0.5, and vanishes at 0 and at 1. The range from 0.8 to 0.95 is usual in practice; it does not follow from these curves.',
  zh: 'ρ 决定样本对的两个成员有多相似。一阶 Hermite 多项式在样本对之间保留的相关系数是 ρ，二阶则是 ρ²；两者的损失在方差相同时比较。相关系数之差在 ρ = 0.5 时最大，在 0 和 1 处消失。0.8 到 0.95 是实践中常用的范围，并不能由这些曲线推出。',
}

const BAND = { fill: 'accentSoft' } as const
const bandKey = [
  filledEntry(
    {
      en: `usual in practice: ${PRACTICE.min} to ${PRACTICE.max}`,
      zh: `实践中常用：${PRACTICE.min} 到 ${PRACTICE.max}`,
    },
    BAND,
  ),
]
const rhoAxis: Axis = { domain: [0, 1], ticks: [0, 0.5, 1], label: '$\\rho$' }
const chartShape = atLeast(500, 360, { maxHeightPerWidth: 0.9 })

const band = (chart: Plot): Marks =>
  filledBar(
    chart,
    (PRACTICE.min + PRACTICE.max) / 2,
    chart.valueAt([0, chart.area.y])[1],
    PRACTICE.max - PRACTICE.min,
    BAND,
  )

/** The chosen ρ on a curve. It is a ring, since a dot would stand for a measurement. */
const chosen = (chart: Plot, rho: number, value: number): Marks => [
  line([chart.at(rho, 0), chart.at(rho, value)], dashed),
  circle(chart.at(rho, value), 8, { fill: 'ground', stroke: 'accent', width: 3 }),
]

const curveTable = (name: string, f: (rho: number) => number, last: number): Table => ({
  name,
  columns: ['rho', 'exact'],
  rows: range(0, last).map((i) => [i / 100, f(i / 100)]),
})

const advice = {
  en: `Usually ${PRACTICE.min} to ${PRACTICE.max}. That is practice, not a theorem.`,
  zh: `通常取 ${PRACTICE.min} 到 ${PRACTICE.max}。这是经验，不是定理。`,
}

const practicePanel = (rho: number): Panel => ({
  id: 'practice',
  name: { en: 'Usual range', zh: '常用范围' },
  shape: atLeast(440, 250, { maxHeight: 330 }),
  draw: (box) =>
    worked(box, { title: { en: 'The range used in practice', zh: '实践中的取值范围' } }, (room) => {
      const [above, below] = rows(centredIn(room, { height: 250 }), [1, units(70)], 14)
      const axis = { ...rhoAxis, ticks: [0, 0.5, PRACTICE.min, PRACTICE.max], discrete: true }
      const chart = plot(above, axis, { domain: [0, 1], ticks: [] }, { left: 12 })
      return [band(chart), chart.axes, chosen(chart, rho, 0.5), caption(advice, below)]
    }),
})

const margin = (rho: number) => rho * (1 - rho)

function marginPanel(rho: number): Panel {
  const formula = `$\\rho-\\rho^2=${readoutTex(margin(rho))}$`
  const words = {
    title: { en: 'The lead of degree 1 over degree 2', zh: '一阶领先二阶多少' },
    lines: [{ en: `in correlation: ${formula}`, zh: `相关系数之差：${formula}` }],
    key: bandKey,
  }
  return {
    id: 'margin',
    name: { en: 'Lead in correlation', zh: '相关系数之差' },
    shape: chartShape,
    draw: (box) =>
      worked(box, words, (room) => {
        const chart = plot(room, rhoAxis, { domain: [0, 0.27], ticks: [0, 0.25] }, { left: 62 })
        return [band(chart), chart.axes, chart.curve(margin), chosen(chart, rho, margin(rho))]
      }),
    tables: () => [curveTable('margin', margin, 100)],
  }
}

const lossRatio = (rho: number) => 1 + rho

function ratioPanel(rho: number): Panel {
  const words = {
    title: { en: 'Degree 2’s loss divided by degree 1’s', zh: '二阶的损失是一阶的几倍' },
    lines: [
      rho < 1
        ? `$(1-\\rho^2)/(1-\\rho)=1+\\rho=${readoutTex(lossRatio(rho))}$`
        : { en: 'At $\\rho=1$ both are 0, so there is no ratio', zh: '$\\rho=1$ 时两者都是 0，比值没有意义' },
    ],
    key: bandKey,
  }
  return {
    id: 'ratio',
    name: { en: 'Ratio of losses', zh: '损失之比' },
    shape: chartShape,
    draw: (box) =>
      worked(box, words, (room) => {
        const chart = plot(room, rhoAxis, { domain: [0, 2.15], ticks: [0, 1, 2] })
        return [band(chart), chart.axes, chart.curve(lossRatio), rho < 1 && chosen(chart, rho, lossRatio(rho))]
      }),
    tables: () => [curveTable('loss ratio', lossRatio, 99)],
  }
}

export const rangeView: ChapterView<Settings> = {
  label: { en: 'Choosing ρ', zh: 'ρ 的取值' },
  figure(context) {
    const { scene } = context
    return {
      finding: () => assessRange(scene.rho),
      panels: columnOf(
        [
          rowOf([pairsPanel(context), practicePanel(scene.rho)], [2, 1]),
          rowOf([marginPanel(scene.rho), ratioPanel(scene.rho)]),
        ],
        [1.3, 1],
      ),
      facts: [rhoFact(scene), context.shows('pairs') && seedFact(scene)],
      explanation,
    }
  },
  controls: ({ scene }) => ({ key: 'rho', main: [rhoControl(scene)], more: [seedControl(scene)] }),
}
