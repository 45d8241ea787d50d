const BIAS = 16_383
const NOT_FINITE = 0x7fff

function scaled(signAndExponent: number, significand: number): number {
  const exponent = signAndExponent & NOT_FINITE
  if (exponent === NOT_FINITE) return NaN
  return (signAndExponent > NOT_FINITE ? -significand : significand) * 2 ** (exponent - BIAS)
}

/**
 * Reads little-endian `np.longdouble`. The header does not say whether it is x86's 80 bits with padding or IEEE's
 * 128, so the values must: x86 stores the leading 1 of each, under an exponent of a sane size.
 */
export function longDoubles(bytes: Uint8Array, size: number): (index: number) => number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const short = (at: number) => view.getUint16(at, true)
  const long = (at: number) => Number(view.getBigUint64(at, true))

  let isX86 = true
  let allZero = true
  for (let at = 0; size === 16 && isX86 && at < bytes.length; at += size) {
    const exponent = short(at + 8) & NOT_FINITE
    const sane = exponent === NOT_FINITE || Math.abs(exponent - BIAS) < 1100
    isX86 = exponent === 0 ? long(at) === 0 : sane && bytes[at + 7] >= 0x80
    allZero &&= exponent === 0
  }
  // Whole numbers in 128 bits look like x86's zeros.
  if (size === 12 || (isX86 && !allZero)) return (i) => scaled(short(i * size + 8), long(i * size) / 2 ** 63)
  return (i) => scaled(short(i * size + 14), 1 + long(i * size + 6) / 2 ** 64)
}
