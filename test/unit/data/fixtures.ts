import { zipSync } from 'fflate'
import { analyzeJob } from '@shared/engine/jobs/data'
import { normals } from '@shared/math/random'
import { nested } from '@shared/math/rows'

export const gaussian = (count, width, seed = 1) => nested({ values: normals([seed, 'test'], count * width), width })

export const twist = (a) => (z) => {
  const [cos, sin] = [Math.cos(a * z[2]), Math.sin(a * z[2])]
  return [cos * z[0] - sin * z[1], sin * z[0] + cos * z[1], z[2]]
}

const bytesOf = (text) => Buffer.from(text, 'latin1')

function halfBits(value) {
  if (value === 0) return 0
  const exponent = Math.floor(Math.log2(Math.abs(value)))
  return (value < 0 ? 0x8000 : 0) | ((exponent + 15) << 10) | Math.round((Math.abs(value) / 2 ** exponent - 1) * 1024)
}

/** `extended` is x86's layout, with its padding dirty as NumPy leaves it. */
function writeLongDouble(cell, value, extended) {
  const exponent = Math.floor(Math.log2(Math.abs(value)))
  const top = value === 0 ? 0 : (value < 0 ? 0x8000 : 0) | (exponent + 16383)
  const significand = value === 0 ? 0n : BigInt((Math.abs(value) / 2 ** exponent) * 2 ** 63)
  if (extended) cell.fill(0x7e, 10)
  cell.writeBigUInt64LE(extended ? significand : BigInt.asUintN(64, significand << 1n), extended ? 0 : 6)
  cell.writeUInt16LE(top, extended ? 8 : 14)
}

function encode(value, descr, quad) {
  const [kind, size] = [descr[1], Number(descr.slice(2))]
  if (kind === 'U') {
    const letters = Buffer.from(Uint32Array.from({ length: size }, (_, i) => [...value][i]?.codePointAt(0) ?? 0).buffer)
    return descr[0] === '>' ? letters.swap32() : letters
  }
  const cell = Buffer.alloc(size)
  if (kind !== 'f') Buffer.from(BigInt64Array.of(BigInt(value)).buffer).copy(cell)
  else if (size === 2) cell.writeUInt16LE(halfBits(value))
  else if (size === 4) cell.writeFloatLE(value)
  else if (size === 8) cell.writeDoubleLE(value)
  else writeLongDouble(cell, value, !quad)
  return descr[0] === '>' ? cell.reverse() : cell
}

export function npyHeader(descr, shape, { fortran = false, version = 1, padding = 0 } = {}) {
  const order = fortran ? 'True' : 'False'
  const dictionary = `{'descr': ${descr}, 'fortran_order': ${order}, 'shape': (${shape.join(', ')},), }`
  const length = Buffer.alloc(version === 1 ? 2 : 4)
  const total = 64 * Math.ceil((9 + length.length + dictionary.length + padding) / 64)
  length.writeUIntLE(total - 8 - length.length, 0, length.length)
  const start = Buffer.concat([bytesOf('\x93NUMPY'), Buffer.of(version, 0), length])
  return Buffer.concat([start, bytesOf(`${dictionary.padEnd(total - start.length - 1)}\n`)])
}

/** Written from NumPy's description of the format, with nothing of the reader's. */
export function npy(rows, { descr = '<f8', quad = false, ...options } = {}) {
  const shape = Array.isArray(rows[0]) ? [rows.length, rows[0].length] : [rows.length]
  const values = options.fortran ? rows[0].flatMap((_, j) => rows.map((row) => row[j])) : rows.flat()
  return Buffer.concat([npyHeader(`'${descr}'`, shape, options), ...values.map((value) => encode(value, descr, quad))])
}

export const npz = (arrays, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(arrays).map(([name, bytes]) => [`${name}.npy`, bytes])), { level })

export const table = (rows, delimiter = ',', ending = '\n') => rows.map((row) => row.join(delimiter) + ending).join('')

/** `{ name: bytes or text }` as the job's files. */
export const filesOf = (contents) =>
  Object.entries(contents).map(([name, content]) => ({ name, bytes: Buffer.from(content) }))

export const analyze = (contents, choice?) =>
  analyzeJob.run({ files: filesOf(contents), choice }, { index: 0, report() {} })
