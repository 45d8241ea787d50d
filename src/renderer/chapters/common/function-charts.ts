import { range } from '@shared/base/numbers'
import { gaussianDensity } from '@shared/math/mehler'
import { filledEntry } from '../../figure/charts/estimates'
import { nonzeroTex, numberTex, signed } from '../../figure/charts/format'
import { type Axis, type Plot, roundUp } from '../../figure/charts/plot'
import { bottom, type Point } from '../../figure/geometry'
import { linePath, type Marks, shape } from '../../figure/marks'

const BELL_STEPS = 60
const bellStyle = { fill: 'dust', opacity: 0.35 } as const

export const bellEntry = filledEntry({ en: 'where $z$ falls', zh: '$z$ 的分布' }, bellStyle)

/** The Gaussian density as a backdrop. It stands on the chart's foot, and its height is not on the chart's scale. */
export function bell({ area, valueAt }: Plot): Marks {
  const foot = bottom(area)
  const outline = range(0, BELL_STEPS).map((i): Point => {
    const x = area.x + (area.width * i) / BELL_STEPS
    return [x, foot - 2 * area.height * gaussianDensity(valueAt([x, foot])[0])]
  })
  return shape(`${linePath([[area.x, foot], ...outline, [area.x + area.width, foot]])}Z`, bellStyle)
}

/** The room that the labels of a `valueAxis` need. */
export const VALUE_LABELS = { left: 74 }

function tickLabel(value: number): string {
  const isOrdinary = value === 0 || (Math.abs(value) >= 0.01 && Math.abs(value) < 1e4)
  const rounded = +value.toPrecision(3)
  return signed(isOrdinary ? String(rounded) : rounded.toExponential().replace('+', '')).replace('-', '−')
}

/** An axis with round ends that holds 0 and these values, of whatever size, with a `margin` for what lies near them. */
export function valueAxis(values: number[], margin = 0.15): Axis {
  const ends = [Math.min(0, ...values), Math.max(0, ...values)]
  const span = ends[1] - ends[0] || 1
  const [below, above] = ends.map((end) => roundUp(Math.abs(end) + margin * span))
  return { domain: [-below, above], ticks: 4, format: tickLabel }
}

/** Three decimals, or a power of ten where they would hide a value that is not 0. */
export const valueTex = (value: number): string => (value === 0 ? numberTex(0, 0) : nonzeroTex(value))
