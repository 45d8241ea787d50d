import { decodeUtf8, viewOf } from './bytes'
import { longDoubles } from './long-double'

/** How each value of an array is stored. */
export interface ValueType {
  /** NumPy's letter for the kind of value, or `B` for bfloat16. */
  kind: string
  /** The bytes that each value takes. */
  size: number
  bigEndian: boolean
}

/** The values of an array by their flat index, decoded in place from bytes that may be shared and unaligned. */
export interface Values {
  at(index: number): number
  /** Writes `count` values, `stride` apart from `first` on, into `into` from index `at` on. */
  readRun(first: number, stride: number, count: number, into: Float64Array, at: number): void
  /** Present if the values are strings. */
  textAt?(index: number): string
}

/** Every value of a 16-bit float, by its bits. */
function halfFloats(fractionBits: number): Float32Array {
  const notFinite = 0x7fff >> fractionBits
  return Float32Array.from({ length: 2 ** 16 }, (_, bits) => {
    const exponent = (bits & 0x7fff) >> fractionBits
    const fraction = (bits / 2 ** fractionBits) % 1
    const sign = bits > 0x7fff ? -1 : 1
    if (exponent === notFinite) return fraction === 0 ? sign * Infinity : NaN
    return sign * (exponent === 0 ? 2 * fraction : 1 + fraction) * 2 ** (exponent - (notFinite >> 1))
  })
}

const halfTables: Record<string, Float32Array> = {}

function numberDecoder(view: DataView, { kind, size, bigEndian }: ValueType): (index: number) => number {
  const little = !bigEndian
  if (size > 8) return longDoubles(view, size, little)
  if (size === 2 && (kind === 'f' || kind === 'B')) {
    const table = (halfTables[kind] ??= halfFloats(kind === 'f' ? 10 : 7))
    return (i) => table[view.getUint16(2 * i, little)]
  }
  const decoders: Record<string, (index: number) => number> = {
    f4: (i) => view.getFloat32(4 * i, little),
    f8: (i) => view.getFloat64(8 * i, little),
    i1: (i) => view.getInt8(i),
    i2: (i) => view.getInt16(2 * i, little),
    i4: (i) => view.getInt32(4 * i, little),
    i8: (i) => Number(view.getBigInt64(8 * i, little)),
    b1: (i) => view.getUint8(i),
    u1: (i) => view.getUint8(i),
    u2: (i) => view.getUint16(2 * i, little),
    u4: (i) => view.getUint32(4 * i, little),
    u8: (i) => Number(view.getBigUint64(8 * i, little)),
  }
  return decoders[kind + size]
}

/** The usual types have loops of their own, which stay quick however many other types have been read. */
function runReader(view: DataView, { kind, size, bigEndian }: ValueType, valueAt: Values['at']): Values['readRun'] {
  const little = !bigEndian
  if (kind === 'f' && size === 4)
    return (first, stride, count, into, at) => {
      for (let j = 0; j < count; j++) into[at + j] = view.getFloat32(4 * (first + j * stride), little)
    }
  if (kind === 'f' && size === 8)
    return (first, stride, count, into, at) => {
      for (let j = 0; j < count; j++) into[at + j] = view.getFloat64(8 * (first + j * stride), little)
    }
  if (kind === 'u' && size === 1)
    return (first, stride, count, into, at) => {
      for (let j = 0; j < count; j++) into[at + j] = view.getUint8(first + j * stride)
    }
  return (first, stride, count, into, at) => {
    for (let j = 0; j < count; j++) into[at + j] = valueAt(first + j * stride)
  }
}

const letter = (code: number) => (code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '')

function stringDecoder(bytes: Uint8Array, view: DataView, { kind, size, bigEndian }: ValueType) {
  if (kind === 'S') return (i: number) => decodeUtf8(bytes.subarray(i * size, (i + 1) * size)).replaceAll('\0', '')
  return (i: number) =>
    Array.from({ length: size / 4 }, (_, j) => letter(view.getUint32(i * size + 4 * j, !bigEndian))).join('')
}

export function valuesIn(bytes: Uint8Array, type: ValueType): Values {
  const view = viewOf(bytes)
  const textAt = type.kind === 'S' || type.kind === 'U' ? stringDecoder(bytes, view, type) : undefined
  const at = textAt ? () => NaN : numberDecoder(view, type)
  return { at, readRun: runReader(view, type, at), textAt }
}
