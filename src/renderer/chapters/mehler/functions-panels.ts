import { range } from '@shared/base/numbers'
import { factorial } from '@shared/math/hermite'
import { exactBar, lineEntry } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { degreeLabel } from '../../figure/charts/spectrum'
import { table } from '../../figure/charts/table'
import { inset } from '../../figure/geometry'
import { legend, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { signedInks, sizes } from '../../figure/theme'
import { bell, VALUE_LABELS, valueAxis, valueTex } from '../common/function-charts'
import { equationLines, GRAPH_REACH, graphOf, heightsOf } from '../common/typed-function'
import type { Summed } from './functions-finding'

type Read = () => Summed | undefined

/** The second is dashed, so that one function taken twice shows both. */
const curveStyles = { f: { width: 5 }, g: { stroke: signedInks.positive, width: 4, dashed: true } } as const
const NAMES = ['f', 'g'] as const

export const functionsPanel = (summed: Read): Panel => ({
  id: 'functions',
  name: { en: 'The two functions', zh: '两个函数' },
  shape: atLeast(NARROW, 290, { maxHeightPerWidth: 0.9 }),
  draw(box) {
    const texts = summed()?.texts
    const chart = plot(
      inset(box, { top: 72 }),
      { domain: [-GRAPH_REACH, GRAPH_REACH], ticks: 7, label: '$z$' },
      valueAxis(texts ? NAMES.flatMap((name) => heightsOf(texts[name])) : []),
      VALUE_LABELS,
    )
    const ems = (box.width - 50) / sizes.small
    return [
      heading({ en: 'Any two functions', zh: '任意两个函数' }, box),
      bell(chart),
      chart.axes,
      texts && [
        legend(
          NAMES.map((name) => lineEntry(equationLines(name, texts[name], ems / 2 - 1, 1)[0], curveStyles[name])),
          [box.x, box.y + 54],
        ),
        NAMES.map((name) => chart.trace(graphOf(texts[name]), curveStyles[name])),
      ],
    ]
  },
  tables() {
    const texts = summed()?.texts
    const rows = texts && NAMES.flatMap((name) => graphOf(texts[name]).map((point) => [name, ...point]))
    return [rows && { name: 'functions', columns: ['function', 'z', 'value'], rows }]
  },
})

const LAST_BAR = 8
const LAST_ROW = 4
/** Bars that stand this far apart have their values written over them. */
const LABEL_ROOM = 58

/** ⟨f, He_d⟩ and ⟨g, He_d⟩. */
const innerProducts = ({ pair }: Summed, d: number) =>
  NAMES.map((name) => Math.sqrt(factorial(d)) * pair[name].coefficients[d])

const termTables = (shown: Summed | undefined, rho: number) => [
  shown && {
    name: 'terms',
    columns: ['degree', 'rhoToDegree', 'innerF', 'innerG', 'term'],
    rows: [
      ...range(0, LAST_BAR).map((d) => [d, rho ** d, ...innerProducts(shown, d), shown.terms[d]]),
      [`above ${LAST_BAR}`, '', '', '', shown.restAbove(LAST_BAR)],
    ],
  },
]

export const calculationPanel = (summed: Read, rho: number): Panel => ({
  id: 'calculation',
  name: { en: 'The first terms, worked out', zh: '算出前几项' },
  shape: atLeast(NARROW, 300, { maxWidth: 800, maxHeight: 400 }),
  draw(box) {
    const shown = summed()
    const inner = NAMES.map((name) => `$\\langle ${name},\\mathrm{He}_d\\rangle$`)
    const body = range(0, LAST_ROW).map((d) => {
      const values = shown ? [...innerProducts(shown, d), shown.terms[d]].map(valueTex) : []
      const cells = [d, (rho ** d).toFixed(3), values[0], values[1], factorial(d), values[2]]
      return { cells: cells.map((cell) => (cell === undefined ? cell : `$${cell}$`)) }
    })
    const header = ['$d$', '$\\rho^d$', ...inner, '$d!$', { en: 'term', zh: '该项' }]
    return [
      heading({ en: 'The first terms, worked out', zh: '算出前几项' }, box),
      table(
        inset(box, { top: 44 }),
        [0.15, 0.62, 1.25, 1.25, 0.35, 1.25],
        header,
        body,
        box.width < 640 ? 22 : sizes.body,
      ),
    ]
  },
  tables: () => termTables(summed(), rho),
})

export const termsPanel = (summed: Read, rho: number): Panel => ({
  id: 'terms',
  name: { en: 'One term for each degree', zh: '每一阶各有一项' },
  shape: atLeast(NARROW, 290, { maxHeightPerWidth: 0.9 }),
  draw(box) {
    const shown = summed()
    const values = shown ? [...shown.terms.slice(0, LAST_BAR + 1), shown.restAbove(LAST_BAR)] : []
    // The axis holds the terms at ρ = 1, so that the bars shrink against it as ρ falls.
    const undamped = shown?.pair.f.coefficients.slice(0, LAST_BAR + 1).map((c, d) => c * shown.pair.g.coefficients[d])
    const chart = plot(
      belowHeading(box),
      {
        domain: [-0.6, LAST_BAR + 1.6],
        ticks: range(0, LAST_BAR + 1),
        discrete: true,
        format: (d) => (d > LAST_BAR ? `>${LAST_BAR}` : `${d}`),
        label: degreeLabel,
      },
      valueAxis([...values, ...(undamped ?? [])]),
      VALUE_LABELS,
    )
    return [
      heading({ en: 'One term for each degree', zh: '每一阶各有一项' }, box),
      chart.axes,
      values.map((value, d) => {
        const [x, top] = chart.at(d, Math.max(0, value))
        const size = Math.abs(value)
        const hasLabel = chart.x(1) - chart.x(0) >= LABEL_ROOM && size >= 5e-4 && size < 10
        return [
          value !== 0 && exactBar(chart, d, value, { lit: d <= LAST_BAR }),
          hasLabel && text(share(value), [x, top - 16], { size: sizes.least, align: 'centre', halo: true }),
        ]
      }),
    ]
  },
  tables: () => termTables(summed(), rho),
})
