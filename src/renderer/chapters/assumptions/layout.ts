import { lazy } from '@shared/base/memoize'
import type { MapSpec } from '@shared/document/map-spec'
import type { Measurement } from '@shared/math/statistics'
import { type CloudContent, cloudNames, cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { exactWord, measuredWord } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { belowHeading, heading } from '../../figure/charts/plot'
import { type Clouds, streamClouds } from '../../figure/charts/stream'
import { table } from '../../figure/charts/table'
import type { FigureContext } from '../../figure/context'
import type { Box } from '../../figure/geometry'
import type { Marks, Words } from '../../figure/marks'
import { type Arrangement, atLeast, columnOf, NARROW, type Panel, rowOf } from '../../figure/panel'

export const chartShape = atLeast(500, 350, { maxHeightPerWidth: 0.9 })
export const numbersShape = atLeast(NARROW, 300, { maxWidth: 900, maxHeight: 400 })

/** Every broken assumption is shown alike: z and h above, a chart and the numbers below. */
export function brokenAssumption(
  { scene: { camera } }: FigureContext,
  dimension: number,
  clouds: Record<'z' | 'h', () => CloudContent>,
  chart: Panel,
  numbers: Panel,
): Arrangement {
  const above = (['z', 'h'] as const).map((id) =>
    cloudPanel({ id, name: cloudNames[id], camera, dimension }, clouds[id]),
  )
  return columnOf([rowOf(above), rowOf([chart, numbers], [], 56)], [1, 'fit'], 18)
}

/** The frames of z, and of its image under the map while the panel of h is shown. */
export const streamOnce = (context: FigureContext, dimension: 2 | 3, map: MapSpec | undefined) =>
  lazy(() => streamClouds(context, dimension, context.shows('h') ? map : undefined))

export const gaussianCloud = (dimension: number, frames: Clouds | undefined): CloudContent => ({
  heading: `$z\\sim\\mathcal N(0,I_${dimension})$`,
  dots: frames && colouredBy(frames.z),
})

export interface Comparison {
  name: Words
  /** Null stands for a value that is not defined. */
  exact?: number | null
  measured?: Measurement
  /** Whether the line stands out, as a winner does. */
  wins?: boolean
  decimals?: number
}

const comparisons = (box: Box, title: Words, lines: Comparison[]): Marks => [
  heading(title, box),
  table(
    belowHeading(box),
    [1.5, 0.6, 1.25],
    ['', exactWord, measuredWord],
    lines.map(({ name, exact, measured, wins, decimals }) => ({
      cells: [
        name,
        exact === null ? '–' : exact === undefined ? undefined : `$${numberTex(exact, decimals)}$`,
        measured && `$${intervalTex(measured)}$`,
      ],
      ink: wins ? 'accent' : 'ink',
      bold: wins,
    })),
  ),
]

const comparisonTable = (lines: Comparison[]) => ({
  name: 'comparison',
  columns: ['quantity', 'exact', 'measured', 'standardError'],
  rows: lines.map(({ name, exact, measured }) => [
    typeof name === 'string' ? name : name.en,
    exact ?? '',
    measured?.measured ?? '',
    measured?.standardError ?? '',
  ]),
})

export const comparisonPanel = (title: Words, lines: () => Comparison[], samples: () => number | undefined): Panel => ({
  id: 'losses',
  name: { en: 'Table of losses', zh: '损失对照表' },
  shape: numbersShape,
  draw: (box) => comparisons({ ...box, height: Math.min(box.height, 400) }, title, lines()),
  tables: () => [comparisonTable(lines())],
  samples,
})
