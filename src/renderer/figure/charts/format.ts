import { fixed } from '@shared/base/numbers'
import { halfWidth, type Measurement } from '@shared/math/statistics'

/** Text has a true minus sign; TeX makes its own. */
export const signed = (text: string): string => text.replace('-', '−')

/** ".900", for values that never pass 1 by much. */
export const share = (value: number, decimals = 3): string => signed(fixed(value, decimals).replace(/\b0\./, '.'))

/** Decimals for ordinary sizes, and a power of ten for huge ones. */
export function numberTex(value: number, decimals = 3): string {
  const size = Math.abs(value)
  if (size < 1e4) return fixed(value, size < 100 ? decimals : Math.min(decimals, 1))
  const [mantissa, exponent] = value.toExponential(1).split('e')
  return `${mantissa}{\\times}10^{${+exponent}}`
}

/** The half-width is rounded up, so that an interval never looks tighter than it is. */
export const roundedHalfWidth = (measurement: Measurement, decimals = 3): number =>
  Math.ceil(halfWidth(measurement) * 10 ** decimals - 1e-6) / 10 ** decimals

export const intervalTex = (measurement: Measurement, decimals = 3): string =>
  `${numberTex(measurement.measured, decimals)}\\pm ${numberTex(roundedHalfWidth(measurement, decimals), decimals)}`

/** Two decimals, or as many as were typed. */
export const asTyped = (value: number): string =>
  +fixed(value, 2) === value ? fixed(value, 2) : String(+value.toFixed(6))
