import { parseNumber } from '@shared/base/numbers'

/** Reads a typed lag. Anything but a whole number from 1 to `max` gives undefined. */
export function lagIn(typed: string, max: number): number | undefined {
  const lag = parseNumber(typed) ?? NaN
  return Number.isInteger(lag) && lag >= 1 && lag <= max ? lag : undefined
}
