import { fixed } from '@shared/base/numbers'
import { halfWidth, type Measurement } from '@shared/math/statistics'

/** Text has a true minus sign; TeX makes its own. */
export const signed = (text: string): string => text.replace('-', '−')

/** ".900", for values that never pass 1 by much. */
export const share = (value: number, decimals = 3): string => signed(fixed(value, decimals).replace(/\b0\./, '.'))

function powerTex(value: number, decimals: number): string {
  const [mantissa, exponent] = value.toExponential(decimals).split('e')
  return `${mantissa}{\\times}10^{${+exponent}}`
}

/** Decimals for ordinary sizes, and a power of ten for huge ones. */
export function numberTex(value: number, decimals = 3): string {
  const size = Math.abs(value)
  return size < 1e4 ? fixed(value, size < 100 ? decimals : Math.min(decimals, 1)) : powerTex(value, 1)
}

/** For a value that is known not to be 0: a power of ten, where decimals would show none of it. */
export const nonzeroTex = (value: number, decimals = 3): string =>
  value !== 0 && +value.toFixed(decimals) === 0 ? powerTex(value, 0) : numberTex(value, decimals)

/** Two bounds, rounded outwards. */
export function boundsTex({ low, high }: { low: number; high: number }, decimals = 3): string {
  const unit = 10 ** decimals
  return [Math.floor(low * unit), Math.ceil(high * unit)].map((end) => numberTex(end / unit, decimals)).join('\\ldots ')
}

/** The half-width is rounded up, so that an interval never looks tighter than it is. */
export const roundedHalfWidth = (measurement: Measurement, decimals = 3): number =>
  Math.ceil(halfWidth(measurement) * 10 ** decimals - 1e-6) / 10 ** decimals

export const intervalTex = (measurement: Measurement, decimals = 3): string =>
  `${numberTex(measurement.measured, decimals)}\\pm ${numberTex(roundedHalfWidth(measurement, decimals), decimals)}`
