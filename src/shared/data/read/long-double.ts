const BIAS = 16_383
const NOT_FINITE = 0x7fff

function scaled(signAndExponent: number, significand: number): number {
  const exponent = signAndExponent & NOT_FINITE
  if (exponent === NOT_FINITE) return NaN
  return (signAndExponent > NOT_FINITE ? -significand : significand) * 2 ** (exponent - BIAS)
}

/**
 * Reads `np.longdouble`. The header does not say whether it is x86's 80 bits with padding or IEEE's
 * 128, so the values must: x86 stores the leading 1 of each, under an exponent of a sane size.
 */
export function longDoubles(view: DataView, size: number, little: boolean): (index: number) => number {
  // Each takes the place that a field has in a little-endian value.
  const short = (i: number, at: number) => view.getUint16(i * size + (little ? at : size - at - 2), little)
  const long = (i: number, at: number) => Number(view.getBigUint64(i * size + (little ? at : size - at - 8), little))

  let isX86 = true
  let allZero = true
  for (let i = 0; size === 16 && isX86 && i < view.byteLength / size; i++) {
    const exponent = short(i, 8) & NOT_FINITE
    const sane = exponent === NOT_FINITE || Math.abs(exponent - BIAS) < 1100
    isX86 = exponent === 0 ? long(i, 0) === 0 : sane && short(i, 6) >= 0x8000
    allZero &&= exponent === 0
  }
  // Whole numbers in 128 bits look like x86's zeros.
  if (size === 12 || (isX86 && !allZero)) return (i) => scaled(short(i, 8), long(i, 0) / 2 ** 63)
  return (i) => scaled(short(i, 14), 1 + long(i, 6) / 2 ** 64)
}
