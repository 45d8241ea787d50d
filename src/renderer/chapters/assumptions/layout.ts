import type { Measurement } from '@shared/math/statistics'
import { cloudPanel } from '../../figure/charts/cloud'
import { exactWord, measuredWord } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { belowHeading, heading } from '../../figure/charts/plot'
import { table } from '../../figure/charts/table'
import { viewOf } from '../../figure/charts/view'
import type { FigureContext } from '../../figure/context'
import { type Box, columns, inset, rows } from '../../figure/geometry'
import type { Dots, Marks, Words } from '../../figure/marks'

/** Every broken assumption is shown alike: z and h above, a chart and the numbers below. */
export function brokenLayout({ box, scene }: FigureContext, dimension: number) {
  const [above, below] = rows(box, [1, 350], 18)
  const [zView, hView] = columns(inset(above, { top: 46 }), [1, 1]).map((side) => viewOf(side, scene.camera, dimension))
  const [chartBox, numberBox] = columns(below, [1, 1], 56)
  const clouds = (z: [Words, Dots | undefined], h: [Words, Dots | undefined]): Marks => [
    cloudPanel('z', zView, ...z),
    cloudPanel('h', hView, ...h),
  ]
  return { chartBox, numberBox, clouds, zView, hView }
}

export interface Comparison {
  name: Words
  exact?: number
  measured?: Measurement
  wins?: boolean
}

export const comparisons = (box: Box, title: Words, lines: Comparison[]): Marks => [
  heading(title, box),
  table(
    belowHeading(box),
    [1.5, 0.6, 1.25],
    ['', exactWord, measuredWord],
    lines.map(({ name, exact, measured, wins }) => ({
      cells: [
        name,
        exact === undefined ? undefined : `$${numberTex(exact)}$`,
        measured && `$${intervalTex(measured)}$`,
      ],
      ink: wins ? 'accent' : 'ink',
      bold: wins,
    })),
  ),
]

export const comparisonTable = (lines: Comparison[]) => ({
  name: 'comparison',
  columns: ['quantity', 'exact', 'measured', 'standardError'],
  rows: lines.map(({ name, exact, measured }) => [
    typeof name === 'string' ? name : name.en,
    exact ?? '',
    measured?.measured ?? '',
    measured?.standardError ?? '',
  ]),
})
