import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Problem } from '@shared/base/problem'
import { npyBytes } from '@shared/data/npy-write'
import { parseDataFile } from '@shared/data/read'
import { analyze, gaussian, npy, npyHeader, npz } from './fixtures'

function read(bytes) {
  const { columns } = parseDataFile({ name: 'a.npy', bytes }).groups[0]
  return Array.from({ length: columns[0].rows }, (_, i) => columns.map((column) => column.at(i)))
}

const z = gaussian(30, 2)
const withZ = (bytes) => () => analyze({ 'z.npy': npy(z), 'h.npy': bytes })

describe('.npy and .npz', () => {
  it('reads every type, byte order, layout and version', () => {
    const options = fc.record({
      type: fc.constantFrom(...'f2 f4 f8 f12 f16 i1 i2 i4 i8 u1 u2 u4 u8'.split(' ')),
      order: fc.constantFrom('<', '>'),
      fortran: fc.boolean(),
      quad: fc.boolean(),
      version: fc.constantFrom(1, 2, 3),
      padding: fc.constantFrom(0, 300, 60_000),
    })
    const rows = fc.array(fc.array(fc.integer({ min: -127, max: 127 }), { minLength: 3, maxLength: 3 }), {
      minLength: 2,
    })
    const roundTrips = (whole, { type, order, quad, ...rest }) => {
      const values = whole.map((row) => row.map((x) => ({ f: x / 8, i: x, u: Math.abs(x) })[type[0]]))
      const descr = (type[1] === '1' && type.length === 2 ? '|' : order) + type
      expect(read(npy(values, { descr, quad: quad && type === 'f16', ...rest }))).toEqual(values)
    }
    fc.assert(fc.property(rows, options, roundTrips), { seed: 1, numRuns: 400 })
  })

  it('reads what it writes, packed points too', () => {
    const values = Float32Array.of(1, 2, 0, 3, 4.5, 0)
    expect(read(npyBytes({ values, width: 2, stride: 3 })).flat()).toEqual([1, 2, 3, 4.5])
  })

  it('refuses a file cut anywhere', () => {
    for (const bytes of [npy(z), npz({ h: npy(z) })])
      for (let length = 1; length < bytes.length; length += 7)
        expect(withZ(bytes.subarray(0, length))).toThrow(/h\.npy: the file ends early/)
  })

  it('answers damaged bytes with a report or a Problem', () => {
    const whole = [npy(z), npz({ h: npy(z) }, 0), npz({ h: npy(z) })]
    const survives = (original, changes) => {
      const bytes = Buffer.from(original)
      for (const [at, byte] of changes) bytes[(at + bytes.length) % bytes.length] = byte
      try {
        expect(JSON.stringify(withZ(bytes)(), (_, x) => (Number.isNaN(x) ? 'not finite' : x))).not.toContain(
          'not finite',
        )
      } catch (error) {
        expect(error).toBeInstanceOf(Problem)
      }
    }
    const changes = fc.array(fc.tuple(fc.integer({ min: -80, max: 180 }), fc.nat(255)), { maxLength: 4 })
    fc.assert(fc.property(fc.constantFrom(...whole), changes, survives), { seed: 1, numRuns: 400 })
  })

  it.each([
    [/h\.npy: row 8, column 2 is not a number/, npy(z.with(7, [0, NaN]), { fortran: true })],
    [/row 1, column 1 is beyond the limit/, npy(z.with(0, [1e200, 0]))],
    [/30 rows against 29/, npy(z.slice(1))],
    [/h\.npy: it holds pickled objects/, npyHeader("'|O'", [30])],
    [/h\.npy, h: it holds pickled objects/, npz({ h: npyHeader("'|O'", [30]) })],
    [/its type is <c16/, npyHeader("'<c16'", [30])],
    [/its type is a record/, npyHeader("[('a', '<f8')]", [30])],
    [/its shape is \(30, 2, 2, 2\)/, npyHeader("'<f8'", [30, 2, 2, 2])],
    [/more follows its first 30 rows/, Buffer.concat([npy(z), npy(z)])],
    [/1,000,000,000,000 rows are over the limit/, npyHeader("'<f8'", [1e12, 3])],
    [/h\.npy, h: 5,000 columns are over the limit/, npz({ h: npyHeader("'<f8'", [30, 5000]) })],
  ])('refuses with %s', (cause, bytes) => expect(withZ(bytes)).toThrow(cause))

  it('refuses an archive by the size that it claims, and by its first header', () => {
    const noise = npy(gaussian(80_000, 1), { descr: '<f8' })
    const archive = Buffer.from(npz({ h: Buffer.concat([npyHeader("'<f8'", [9e6, 3]), noise, noise]) }))
    const claiming = (size) => {
      archive.writeUInt32LE(size, archive.lastIndexOf('PK\x01\x02') + 24)
      return withZ(archive)
    }
    expect(claiming(2100e6)).toThrow(/2,100 MB are over the limit/)
    expect(claiming(216e6)).toThrow(/9,000,000 rows are over the limit/)
  })

  it('takes labels from an archive, and says what it left out', () => {
    const label = npy(
      z.map(([x]) => (x > 0 ? '猫' : 'dog')),
      { descr: '>U3' },
    )
    const { report } = analyze({ 'a.npz': npz({ Z: npy(z), H: npy(z), label, config: npyHeader("'|O'", []) }) })
    expect(report.sample.labels).toMatchObject([{ name: 'label', categories: ['dog', '猫'] }])
    expect(report.notes.at(-1).en).toMatch(/Left out a\.npz, config: it holds pickled/)
  })
})
