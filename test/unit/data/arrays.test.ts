import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readRows } from '@shared/data/common/row-source'
import { parseDataFile } from '@shared/data/read'
import { nested } from '@shared/math/rows'
import { npy, npyHeader, npz } from './fixtures'
import { parsed, rounded, rowsOf, zAndH } from './reading'

const [z, h] = [rounded(12, 2), rounded(12, 3, 2)]
const bytesOf = (values) => Buffer.from(values.buffer)
const sizeOf = (shape) => shape.reduce((product, length) => product * length, 1)

/** An array whose values count up in C order, whichever order it is stored in. */
function counting(shape, fortran = false) {
  const values = Float32Array.from({ length: sizeOf(shape) }, (_, i) => {
    if (!fortran) return i
    return shape.reduce(
      (flat, length, axis) => flat * length + (Math.floor(i / sizeOf(shape.slice(0, axis))) % length),
      0,
    )
  })
  return Buffer.concat([npyHeader("'<f4'", shape, { fortran }), bytesOf(values)])
}

const columnsIn = (content) => parsed(content).groups[0].columns

function inSharedMemory(content, offset) {
  const bytes = new Uint8Array(new SharedArrayBuffer(offset + content.length), offset)
  bytes.set(content)
  return bytes
}

describe('the axes of an array', () => {
  it('drops those of length 1 and joins episodes, in either order', () => {
    const shapes = fc
      .array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 })
      .filter((shape) => shape.filter((length) => length > 1).length <= 3)
    const keepsOrder = (shape, fortran) => {
      const axes = shape.filter((length) => length > 1)
      const columns = columnsIn(counting(shape, fortran))
      const { array } = columns[0]
      const all = Array.from({ length: sizeOf(shape) }, (_, i) => i)
      expect(array).toMatchObject({ shape, width: axes.length > 1 ? axes.at(-1) : 1 })
      expect(array.steps).toBe(axes.length === 3 ? axes[1] : undefined)
      expect(columns.map(({ place }) => place)).toEqual(all.slice(0, array.width))
      expect(rowsOf(columns).flat()).toEqual(all)
      expect(nested(readRows(array)).flat()).toEqual(all)
      const joined = array.asTrajectories?.()
      expect(joined && [joined.array.steps, rowsOf([joined]).flat()]).toEqual(
        axes.length === 2 ? [axes[1], all] : undefined,
      )
    }
    fc.assert(fc.property(shapes, fc.boolean(), keepsOrder), { seed: 1, numRuns: 200 })
  })

  it('takes a time that is too long for a width as trajectories of one number', () =>
    expect(columnsIn(counting([2, 3000, 1]))[0].array).toMatchObject({ rows: 6000, width: 1, steps: 3000 }))

  it('names the episode and step of a faulty value', () => {
    const bytes = counting([3, 4, 2])
    bytes.writeFloatLE(NaN, bytes.length - 4 * 4)
    expect(() => rowsOf(columnsIn(bytes))).toThrow('episode 3, step 3, column 1 is not a number')
  })
})

describe('decoding in place', () => {
  it.each([
    ['.npy', npy(h)],
    ['a stored archive', npz({ h: npy(h) }, 0)],
  ])('reads %s from shared memory at any alignment, without a copy', (_, content) => {
    for (const offset of [0, 1, 4]) {
      const bytes = inSharedMemory(content, offset)
      const [{ array }] = parseDataFile({ name: 'a', bytes }).groups[0].columns
      expect(nested(readRows(array))).toEqual(h)
      bytes.fill(0)
      expect(new Set(readRows(array).values)).toEqual(new Set([0]))
    }
  })

  it('reads the extremes of float16', () => {
    const bits = Uint16Array.of(0x0001, 0x03ff, 0x0400, 0x7bff, 0xfc00, 0x7e00)
    const [column] = columnsIn(Buffer.concat([npyHeader("'<f2'", [6]), bytesOf(bits)]))
    const expected = [2 ** -24, 1023 * 2 ** -24, 2 ** -14, 65_504, -Infinity, NaN]
    expect(expected.map((_, row) => column.at(row))).toEqual(expected)
  })

  it('reads byte strings as UTF-8, and says when they are not', () => {
    const strings = (...bytes) => parsed(Buffer.concat([npyHeader("'|S4'", [1]), Buffer.from(bytes)]))
    const cat = strings(...Buffer.from('猫'), 0)
    expect([cat.groups[0].columns[0].textAt(0), cat.notes]).toEqual(['猫', []])
    expect(strings(0xc3, 0x28, 0, 0).notes[0].en).toMatch(/labels are not UTF-8/)
  })
})

describe('the zip around an archive', () => {
  it('never gives other values after any one byte is changed', () => {
    for (const level of [0, 6]) {
      const whole = npz({ z: npy(z), h: npy(h) }, level)
      const outcomes = Array.from(whole, (byte, at) => {
        try {
          return JSON.stringify(zAndH(whole.with(at, byte ^ 0x10)))
        } catch (error) {
          return error.phrase ? 'refused' : error
        }
      })
      expect(new Set(outcomes)).toEqual(new Set(['refused', JSON.stringify([z, h])]))
    }
  })

  it('refuses a failed checksum even in an array that has no role', () => {
    const bytes = Buffer.from(npz({ z: npy(z), h: npy(h), extra: npy(z) }, 0))
    bytes[bytes.indexOf('PK\x01\x02') - 1] ^= 1
    expect(() => parsed(bytes)).toThrow('a, extra: its checksum fails')
  })

  it('reads zip64', () => {
    const plain = Buffer.from(npz({ h: npy(h) }, 0))
    const [start, end] = [plain.indexOf('PK\x01\x02'), plain.indexOf('PK\x05\x06')]
    const longs = (...values) => bytesOf(BigUint64Array.from(values, BigInt))
    const size = npy(h).length
    const entry = Buffer.concat([plain.subarray(start, end), Buffer.of(1, 0, 24, 0), longs(size, size, 0)])
    entry.fill(0xff, 20, 28).fill(0xff, 42, 46).writeUInt16LE(28, 30)
    const end64 = [Buffer.from('PK\x06\x06'), longs(44), Buffer.alloc(12), longs(1, 1, entry.length, start)]
    const locator = [Buffer.from('PK\x06\x07\0\0\0\0'), longs(start + entry.length), Buffer.of(1, 0, 0, 0)]
    const last = Buffer.from(plain.subarray(end)).fill(0xff, 8, 20)
    expect(rowsOf(columnsIn(Buffer.concat([plain.subarray(0, start), entry, ...end64, ...locator, last])))).toEqual(h)
  })
})

describe('.safetensors', () => {
  function safetensors(header, body) {
    const text = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header))
    return Buffer.concat([bytesOf(BigUint64Array.of(BigInt(text.length))), text, body])
  }
  const tensor = (dtype, shape, from, to) => ({ dtype, shape, data_offsets: [from, to] })
  const body = bytesOf(Float64Array.from([...h.flat(), ...z.flat()]))
  const header = {
    z: tensor('F64', [12, 2], 288, 480),
    __metadata__: { format: 'pt' },
    h: tensor('F64', [12, 1, 3], 0, 288),
  }

  it('reads named tensors, and ignores the metadata', () => expect(zAndH(safetensors(header, body))).toEqual([z, h]))

  it.each([
    ['F32', Float32Array.of(1.5, -2), [1.5, -2]],
    ['F16', Uint16Array.of(0x3e00, 0xc000), [1.5, -2]],
    ['BF16', Uint16Array.of(0x3fc0, 0xc2f7), [1.5, -123.5]],
    ['I8', Int8Array.of(1, -2), [1, -2]],
    ['U16', Uint16Array.of(1, 65_535), [1, 65_535]],
    ['I64', BigInt64Array.of(1n, -2n), [1, -2]],
    ['BOOL', Uint8Array.of(1, 0), [1, 0]],
  ])('reads %s', (dtype, stored, values) => {
    const bytes = safetensors({ h: tensor(dtype, [2], 0, stored.byteLength) }, bytesOf(stored))
    expect(rowsOf(columnsIn(bytes)).flat()).toEqual(values)
  })

  it('sets aside a tensor of another type that has no role', () => {
    const bytes = safetensors(
      { ...header, scale: tensor('F8_E4M3', [2], 480, 482) },
      Buffer.concat([body, Buffer.of(1, 2)]),
    )
    expect(parsed(bytes).unreadable[0].problem.message).toMatch('a, scale: its type is F8_E4M3')
  })

  it.each([
    [/header is damaged/, safetensors('{"z": ', body)],
    [/header is damaged/, safetensors({ z: tensor('F64', [-12, 2], 0, 480) }, body)],
    [/offsets/, safetensors({ ...header, z: tensor('F64', [12, 2], 280, 472) }, body)],
    [/offsets/, safetensors({ ...header, z: tensor('F32', [12, 2], 288, 480) }, body)],
    [/offsets/, safetensors(header, Buffer.concat([body, body]))],
    [/no tensors/, safetensors({}, Buffer.of())],
  ])('refuses with %s', (cause, bytes) => expect(() => parsed(bytes)).toThrow(cause))

  it('refuses a file cut anywhere', () => {
    const bytes = safetensors(header, body)
    for (let length = 1; length < bytes.length; length += 7)
      expect(() => parsed(bytes.subarray(0, length), 'a.safetensors')).toThrow('the file ends early')
  })
})
