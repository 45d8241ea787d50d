import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { expect, it } from 'vitest'
import { crossProducts, multiply, multiplyTransposed, streamedProducts } from '@shared/math/products'
import { nested, rowsOf, zeroRows } from '@shared/math/rows'
import { gap, noise, sizes } from './matrices'

const table = (m: Matrix) => rowsOf(m.to2DArray())
const padded = (m: Matrix) => ({
  ...rowsOf(m.to2DArray().map((row) => [...row, NaN])),
  width: m.columns,
  stride: m.columns + 1,
})

const streamed = (x: Matrix, origin: number[], report?: (done: number) => void) =>
  streamedProducts(x.rows, x.columns, (row, into, at) => into.set(x.getRow(row), at), origin, report)

it('multiplies at any shape, across the edges of tiles, bands and batches', () => {
  const agrees = (rows: number, depth: number, columns: number) => {
    const [a, b] = [noise(rows, depth), noise(depth, columns, 2)]
    const expected = a.mmul(b)
    expect(gap(nested(multiply(padded(a), padded(b))), expected)).toBeLessThan(1e-11)
    expect(gap(nested(multiplyTransposed(table(a), table(b.transpose()))), expected)).toBeLessThan(1e-11)
    expect(gap(nested(crossProducts(padded(a.transpose()), table(b))), expected)).toBeLessThan(1e-11)
    const both = padded(b.transpose())
    expect(gap(nested(multiplyTransposed(both, both)), b.transpose().mmul(b))).toBeLessThan(1e-11)
  }
  const examples: [number, number, number][] = [
    [1027, 3, 5],
    [6, 515, 131],
  ]
  fc.assert(fc.property(sizes(13), sizes(13), sizes(13), agrees), { seed: 1, numRuns: 60, examples })
})

it('subtracts the origin before it multiplies', () => {
  const [a, b] = [noise(9, 5), noise(5, 3, 2)]
  const shifted = { ...table(Matrix.add(a, 1024)), origin: new Array(5).fill(1024) }
  expect(gap(nested(multiply(shifted, table(b))), a.mmul(b))).toBeLessThan(1e-11)
})

it('streams the sums and products of rows far from 0, and keeps a constant column exactly 0', () => {
  const agrees = (rows: number, width: number) => {
    const x = noise(rows, width).add(1e9).setColumn(0, new Array(rows).fill(0.1))
    const origin = x.getRow(0)
    const centred = x.clone().subRowVector(origin)
    const progress: number[] = []
    const { sums, products } = streamed(x, origin, (done) => progress.push(done))
    expect(gap([[...sums]], [centred.sum('column')])).toBeLessThan(1e-10)
    expect(gap(nested(products), centred.transpose().mmul(centred))).toBeLessThan(1e-10)
    expect(nested(products)[0]).toEqual(new Array(width).fill(0))
    expect(progress.at(-1)).toBe(1)
  }
  fc.assert(fc.property(sizes(600), sizes(11), agrees), { seed: 1, numRuns: 20, examples: [[259, 133]] })
})

it('streams no rows to zeros', () => {
  expect(streamedProducts(0, 3, () => {}, [1, 2, 3])).toEqual({ sums: new Float64Array(3), products: zeroRows(3, 3) })
})

it('lets the reader of rows use the kernel too, even when that grows its memory', () => {
  const x = noise(5, 3)
  const { products } = streamedProducts(
    5,
    3,
    (row, into, at) => {
      crossProducts(zeroRows(1, 300 * (row + 1)), zeroRows(1, 900))
      into.set(x.getRow(row), at)
    },
    [0, 0, 0],
  )
  expect(gap(nested(products), x.transpose().mmul(x))).toBeLessThan(1e-13)
})
