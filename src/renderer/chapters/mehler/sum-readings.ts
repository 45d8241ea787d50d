import type { BoundedValue } from '@shared/math/spectrum'
import type { Measurement } from '@shared/math/statistics'
import { roundedHalfWidth } from '../../figure/charts/format'

// The sum and its simulation as they are written: in whole steps of one last digit. The verdict compares these steps, so
// it cannot contradict the digits on show.

const DECIMALS = 3

/** Very large and very small values are written over a power of ten. Values that are compared share it. */
export function notationFor(...values: number[]) {
  const size = Math.max(...values.map(Math.abs))
  const power = size >= 100 || (size > 0 && size < 0.01) ? Math.floor(Math.log10(size)) : 0
  const step = 10 ** (power - DECIMALS)
  const digits = (steps: number) => (steps / 10 ** DECIMALS).toFixed(DECIMALS)
  function written(steps: number[], between: string): string {
    const tex = steps.map(digits).join(between)
    return power ? `${steps.length > 1 ? `(${tex})` : tex}{\\times}10^{${power}}` : tex
  }
  return {
    /** The value, or its bounds where the unknown degrees would show in the digits. */
    bounded({ value, low, high }: BoundedValue) {
      const ends = high - low > step ? [Math.floor(low / step), Math.ceil(high / step)] : [Math.round(value / step)]
      return { low: ends[0], high: ends[ends.length - 1], tex: written(ends, '\\ldots ') }
    },
    measured({ measured, standardError }: Measurement, hasInterval: boolean) {
      const middle = Math.round(measured / step)
      const reach = roundedHalfWidth({ measured, standardError: standardError / step }, 0)
      return {
        low: middle - reach,
        high: middle + reach,
        tex: written(hasInterval ? [middle, reach] : [middle], '\\pm '),
      }
    },
  }
}
