import { fixed, range } from './numbers'

const MOST_TYPED_DECIMALS = 6

/**
 * Writes a setting as it reads everywhere: in its box, the figure and the footer. A typed value keeps the decimals that
 * it was typed with. A derived one has one more than usual, and never reads as a whole number that it is not.
 */
export function readout(value: number, decimals = 2): string {
  if (value === Infinity) return '∞'
  const error = (places: number) => Math.abs(+value.toFixed(places) - value)
  const typed = range(decimals, MOST_TYPED_DECIMALS).find((places) => error(places) <= 1e-13 * Math.abs(value))
  if (typed !== undefined) return fixed(value, typed)
  if (Math.abs(value) < 10 ** -decimals) return value.toPrecision(2)
  return fixed(value, range(decimals + 1, 16).find((places) => !Number.isInteger(+value.toFixed(places))) ?? decimals)
}

export const readoutTex = (value: number, decimals = 2): string =>
  readout(value, decimals)
    .replace('∞', '\\infty')
    .replace(/e(-\d+)/, '{\\times}10^{$1}')
