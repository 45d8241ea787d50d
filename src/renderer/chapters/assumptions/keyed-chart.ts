import { type Axis, heading, plot } from '../../figure/charts/plot'
import { type Box, inset } from '../../figure/geometry'
import { legend, type LegendEntry, type Words } from '../../figure/marks'

interface Parts {
  title: Words
  key: LegendEntry[]
  across: Axis
  up: Axis
  /** The room for the upright axis's labels. */
  left?: number
}

/** A chart under its title and its key. `frame` draws those, and the axes. */
export function keyedChart(box: Box, { title, key, across, up, left }: Parts) {
  const chart = plot(inset(box, { top: 76 }), across, up, { left })
  return { chart, frame: [heading(title, box), legend(key, [box.x, box.y + 54], { width: box.width }), chart.axes] }
}
