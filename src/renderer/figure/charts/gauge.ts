import { halfWidth, type Measurement } from '@shared/math/statistics'
import { bottom, type Box, inset, type Point } from '../geometry'
import { line, type Marks, rect } from '../marks'
import { dotWithInterval } from './estimates'
import { type Axis, plot, sharedAxis } from './plot'

interface Reading {
  /** The value to compare with. If theory says that it cannot be passed, the side that it `forbids` is shaded. */
  limit: number
  forbids?: 'below' | 'above'
  exact?: number
  measurement?: Measurement
}

/** One number on a line, against its limit. It needs about 80 units of height. */
export function gauge(box: Box, range: Axis['domain'], { limit, forbids, exact, measurement }: Reading): Marks {
  const { domain } = sharedAxis('gauge', { domain: range })
  // A long last tick would hang out of the box.
  const chart = plot(
    inset(box, { right: domain[1] < 1e3 ? 0 : 20 }),
    { domain, ticks: 4 },
    { domain: [0, 1], ticks: [] },
    { left: 8 },
  )
  const { area } = chart
  const at = (value: number): Point => chart.at(value, 0.5)
  const [edge, end] = [at(limit)[0], at(domain[forbids === 'below' ? 0 : 1])[0]]
  const reach = measurement ? halfWidth(measurement) : 0
  return [
    forbids && rect({ ...area, x: Math.min(edge, end), width: Math.abs(edge - end) }, { fill: 'accentSoft' }),
    chart.axes,
    line(
      [
        [edge, area.y - 4],
        [edge, bottom(area)],
      ],
      { stroke: 'accent', width: forbids ? 4 : 3, dashed: !forbids },
    ),
    exact !== undefined &&
      rect({ x: at(exact)[0] - 12, y: at(exact)[1] - 12, width: 24, height: 24 }, { stroke: 'outline' }),
    measurement &&
      dotWithInterval(at(measurement.measured), at(measurement.measured - reach), at(measurement.measured + reach), {
        radius: 7.5,
      }),
  ]
}
