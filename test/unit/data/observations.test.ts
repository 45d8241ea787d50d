import { describe, expect, test } from 'vitest'
import { fromBase64 } from '@shared/base/base64'
import { range } from '@shared/base/numbers'
import { readRows } from '@shared/data/common/row-source'
import { pairLimits } from '@shared/data/observations/limits'
import { loadPairs, outlineIfObservations } from '@shared/data/observations/load'
import { packThumbnails, shrinker } from '@shared/data/observations/thumbnails'
import { pixelLimits } from '@shared/learning/pixels/encoder'
import { LEAST_PAIRS } from '@shared/learning/pixels/start'
import { nested } from '@shared/math/rows'
import { shaped } from '../../support/own-worlds'
import { filesOf, gaussian, npy, npyHeader, npz, table } from './fixtures'

const counts = (first) => range(0, 99).map((row) => range(0, 5).map((j) => (first + 7 * row + j) % 101))
const [a, b] = [counts(0), counts(3)]
const [x, next] = [npy(a), npy(b)]

const load = (contents, dimension = 2) => loadPairs(filesOf(contents), dimension)
const archive = (arrays) => ({ 'pairs.npz': npz(arrays) })
const valuesOf = (pairs) => [pairs.x, pairs.next].map((source) => nested(readRows(source)))

test('the stated limits are within those of the learner', () => {
  expect(pairLimits.rows.min).toBeGreaterThanOrEqual(LEAST_PAIRS)
  expect(pairLimits.width).toBeLessThanOrEqual(pixelLimits.inputs.max)
  expect(pairLimits.dimension.max).toBeLessThanOrEqual(pixelLimits.dimension.max)
})

describe('the same pairs are read', () => {
  test.each([
    ['X', 'X_Next'],
    ['x', 'xnext'],
    ['x', 'next_x'],
    ['x', "x'"],
    ['x', 'xp'],
    ['x_t', 'x_t1'],
    ['x_t', 'x_tp1'],
    ['x0', 'x1'],
    ['obs', 'nextObs'],
    ['observations', 'next_observations'],
    ['s', 's_prime'],
  ])('under the names %s and %s, whichever comes first', (first, second) =>
    expect(valuesOf(load(archive({ [second]: next, rewards: npy([1, 2]), [first]: x })))).toEqual([a, b]),
  )

  test.each(['|u1', '<i2', '>i8', '<f2', '>f4'])('as %s', (descr) =>
    expect(valuesOf(load(archive({ x: npy(a, { descr }), x_next: npy(b, { descr }) })))).toEqual([a, b]),
  )

  test('in Fortran order, with three axes', () => {
    const stored = range(0, 5).flatMap((k) => a.map((row) => row[3 * (k % 2) + Math.floor(k / 2)]))
    const fortran = Buffer.concat([npyHeader("'|u1'", [100, 2, 3], { fortran: true }), Buffer.from(stored)])
    expect(valuesOf(load(archive({ x: fortran, x_next: shaped(b, [2, 3]) })))).toEqual([a, b])
  })

  test('from two files, by name or else in order', () => {
    expect(valuesOf(load({ 'run/x_next.npy': next, 'run/x.npy': x }))).toEqual([a, b])
    expect(valuesOf(load({ 'before.npy': x, 'after.npy': next }))).toEqual([a, b])
  })

  test('from safetensors', () => {
    const tensor = (first) => ({ dtype: 'U8', shape: [100, 1, 6], data_offsets: [first, first + 600] })
    const header = Buffer.from(JSON.stringify({ x: tensor(0), x_next: tensor(600) }))
    const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer)
    const bytes = Buffer.concat([length, header, Buffer.from([a, b].flat(2))])
    expect(valuesOf(load({ 'pairs.safetensors': bytes }))).toEqual([a, b])
  })

  test('from a table', () => {
    const headings = ['x', 'x_next'].flatMap((name) => range(1, 6).map((j) => name + j))
    const files = { 'pairs.csv': table([headings, ...a.map((row, i) => [...row, ...b[i]])]) }
    expect(valuesOf(load(files))).toEqual([a, b])
    expect(outlineIfObservations(filesOf(files))).toMatchObject({ rows: 100, shape: [6] })
  })

  test('beside states, actions and an array that cannot be read', () => {
    const others = { state: next, next_state: x, info: npyHeader("'|O'", [100]) }
    expect(valuesOf(load(archive({ ...others, obs: x, next_obs: next })))).toEqual([a, b])
  })
})

const withValue = (value) => npy(b.with(41, b[41].with(2, value)))
const claiming = (shape) => ({ x: npyHeader("'|u1'", shape), x_next: npyHeader("'|u1'", shape) })

test.each([
  [{ x, y: next }, /no array is named x_next \(found: x, y\)/],
  [{ x_next: next }, /no array is named x \(/],
  [{ arr_0: x, arr_1: next }, /no array is named x or x_next/],
  [{ obs: x, next_obs: next, img: x, img_next: next }, /more than one pair.*obs, next_obs, img, img_next/],
  [{ x, X: x, x_next: next }, /more than one pair/],
  [{ x, x_next: npy(b.slice(1)) }, /x has the shape \(100, 6\) and x_next has \(99, 6\)/],
  [{ x: shaped(a, [2, 3]), x_next: shaped(b, [3, 2]) }, /\(100, 2, 3\) and x_next has \(100, 3, 2\)/],
  [claiming([100, 0]), /x: its shape is \(100, 0\)/],
  [{ x: npy(a.slice(1)), x_next: npy(b.slice(1)) }, /too few rows.*At least 100/],
  [claiming([1_000_001, 2]), /1,000,001 rows are over the limit of 1,000,000/],
  [claiming([100, 224, 224, 3]), /150,528 numbers in a row are over the limit of 49,152/],
  [claiming([100, 6]), /x: the file ends early/],
  [{ x, x_next: withValue(NaN) }, /x_next: row 42, column 3 is not a number: "NaN"/],
  [{ x: withValue(-Infinity), x_next: next }, /, x: row 42, column 3 .*-Infinity/],
  [{ x, x_next: withValue(1e300) }, /beyond the limit/],
  [{ x, x_next: npyHeader("'<c8'", [100, 6]) }, /x_next: its type is <c8/],
  [
    {
      x,
      x_next: npy(
        b.map((row) => row.map(String)),
        { descr: '<U3' },
      ),
    },
    /x_next: it holds text/,
  ],
  [{ x, x_next: x }, /x_next is identical to x/],
  [
    {
      x: npy(
        a.map(() => a[0]),
        { descr: '|u1' },
      ),
      x_next: npy(b, { descr: '|u1' }),
    },
    /x is constant/,
  ],
])('bad pairs are refused by their cause (%#)', (arrays, cause) => expect(() => load(archive(arrays))).toThrow(cause))

test('more latents than an observation has numbers are refused', () =>
  expect(() => load(archive({ x, x_next: next }), 7)).toThrow(/7 is too large.*The most is 6/))

test('a z that cannot be used is a note, and no refusal', () => {
  const withZ = (z) => load(archive({ x, x_next: next, z_next: x, z }))
  expect(withZ(npy(gaussian(100, 2)))).toMatchObject({ z: { rows: 100, width: 2 } })
  expect(withZ(npy(gaussian(99, 2))).note.en).toMatch(/no R².*\(99, 2\)/)
  expect(withZ(withValue(NaN)).note.en).toMatch(/no R².*z: row 42/)
})

test.each([
  [true, archive({ x, x_next: next, z: x, z_next: x })],
  [true, { 'obs.npy': x, 'next_obs.npy': next }],
  [false, archive({ x, x_next: next, z: x, h: x })],
  [false, archive({ x, x_next: next, emb: x, emb_next: x })],
  [false, archive({ a: x, a_next: next })],
  [false, { 'x1.npy': x, 'x2.npy': next }],
  [false, { 'run.npz': npz({ x, x_next: next }).subarray(0, 500) }],
])('a drop is taken for observations: %s (%#)', (taken, files) =>
  expect(outlineIfObservations(filesOf(files)) !== undefined).toBe(taken),
)

test('a thumbnail is the same with channels first or last, and is the mean of its pixels', () => {
  const pixel = (line, column, channel) => (channel === 0 ? line : channel === 1 ? column : 0)
  const last = range(0, 64 * 48 * 3 - 1).map((i) => pixel(Math.floor(i / 144), Math.floor(i / 3) % 48, i % 3))
  const first = range(0, 64 * 48 * 3 - 1).map((i) => pixel(Math.floor(i / 48) % 64, i % 48, Math.floor(i / 3072)))
  const shrunk = shrinker([64, 48, 3])(last)
  expect(shrinker([3, 64, 48])(first)).toEqual(shrunk)
  expect([...shrunk.subarray(-3)]).toEqual([62.5, 46.5, 0])
  const { bytes, ...size } = packThumbnails([64, 48, 3], [shrunk])
  expect(size).toEqual({ lines: 32, columns: 24, channels: 3 })
  expect([...fromBase64(bytes).subarray(-3)]).toEqual([255, 190, 0])
})
