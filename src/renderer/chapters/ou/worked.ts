import { gaussianDensity } from '@shared/math/mehler'
import type { Measurement } from '@shared/math/statistics'
import { readingEntry } from '../../figure/charts/estimates'
import { intervalTex } from '../../figure/charts/format'
import { heading, type Plot } from '../../figure/charts/plot'
import { bottom, type Box, inset, type Point } from '../../figure/geometry'
import { circlePath, legend, type LegendEntry, type Marks, shape, text, type Words } from '../../figure/marks'
import { atLeast } from '../../figure/panel'

const LINE = 38

export const workedShape = atLeast(376, 350, { maxHeightPerWidth: 1.1 })

interface Worked {
  title: Words
  /** The lines of a calculation. */
  lines?: Words[]
  key?: LegendEntry[]
}

/** One point of an argument: its title and its calculation over a picture, with a key below. */
export function worked(box: Box, { title, lines = [], key }: Worked, picture: (room: Box) => Marks): Marks {
  return [
    heading(title, box),
    lines.map((line, i) => text(line, [box.x, box.y + 58 + LINE * i], { size: 26, width: box.width })),
    picture(inset(box, { top: 48 + LINE * lines.length, bottom: key ? 38 : 0 })),
    key && legend(key, [box.x, bottom(box) - 14], { width: box.width }),
  ]
}

export const measuredEntry = (measurement: Measurement): LegendEntry => readingEntry(intervalTex(measurement))

/** The density of a centred Gaussian. */
export const bell =
  (variance: number) =>
  (x: number): number =>
    gaussianDensity(x / Math.sqrt(variance)) / Math.sqrt(variance)

/** The same as points, which lie close enough however narrow it is. */
export const bellPoints = (variance: number): Point[] =>
  Array.from({ length: 101 }, (_, i) => {
    const x = ((i - 50) / 12) * Math.sqrt(variance)
    return [x, bell(variance)(x)]
  })

/** Samples as small dots. */
export const scatter = (chart: Plot, points: Point[], radius = 2.5): Marks =>
  shape(points.map(([x, y]) => circlePath([chart.x(x), chart.y(y)], radius)).join(''), {
    fill: 'muted',
    opacity: 0.5,
    clip: chart.area,
  })

export const dashed = { stroke: 'muted', dashed: true, width: 2 } as const
