const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/

/** Reads a number as people type it: full-width digits, `。` or `,` for the point, `−`, thousands in groups. */
export function parseNumber(typed: string): number | undefined {
  const plain = typed.normalize('NFKC').trim().replace('。', '.').replaceAll('−', '-')
  const text = GROUPED.test(plain) ? plain.replaceAll(',', '') : plain.replace(',', '.')
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined
}

/** Writes a number with fixed decimals, and never as "-0.00". */
export function fixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]*$)/, '')
}

/** A whole number with its thousands grouped. */
export const grouped = (value: number): string => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',')

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value))

/** The whole numbers from `from` to `to`, both included. */
export const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i)

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const average = (values: readonly number[]): number => sum(values) / values.length

/** Eases progress from 0 to 1 in and out. */
export const smoothstep = (t: number): number => t * t * (3 - 2 * t)
