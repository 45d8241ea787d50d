import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { range } from '@shared/base/numbers'
import { block, kernel, multiply, multiplyTransposed, transpose, withBlocks } from '@shared/learning/common/blocks'
import { Grid, gridSide, nodeCount } from '@shared/learning/models/grid'
import { normals } from '@shared/math/random'

function randomBlock(name, rows, columns) {
  const made = block(rows, columns)
  made.values.set(normals([1, name], rows * columns))
  return made
}

const matrixOf = ({ values, rows, columns }) => Matrix.from1DArray(rows, columns, values)
const distance = (a, b) => Matrix.sub(a, b).abs().max()
const side = fc.integer({ min: 1, max: 36 }).map((quarter) => 4 * quarter)

test('products and transposes agree with ml-matrix at any size', () =>
  fc.assert(
    fc.property(side, side, side, fc.constantFrom(0, 0.5, 1), (m, k, n, keep) =>
      withBlocks(() => {
        const [a, b, c, flipped] = [randomBlock('a', m, k), randomBlock('b', k, n), randomBlock('c', m, n), block(k, m)]
        const expected = matrixOf(a).mmul(matrixOf(b)).add(matrixOf(c).mul(keep))
        multiply(c, a, b, keep)
        expect(distance(matrixOf(c), expected)).toBeLessThan(1e-4)

        const again = randomBlock('c', m, n)
        transpose(flipped, a)
        multiplyTransposed(again, flipped, b, keep)
        expect(distance(matrixOf(again), expected)).toBeLessThan(1e-4)
      }),
    ),
    { seed: 1, numRuns: 20 },
  ))

test('Gram–Schmidt gives orthonormal rows', () =>
  withBlocks(() => {
    const axes = randomBlock('axes', 32, 32)
    kernel().orthonormalise(axes.address, 32)
    expect(distance(matrixOf(axes).mmul(matrixOf(axes).transpose()), Matrix.eye(32))).toBeLessThan(1e-4)
  }))

test.each([
  ['sine', (x) => Math.sin(Math.PI * x)],
  ['softRamp', (x) => (x * (1 + x / Math.hypot(1, x))) / 2],
])('%s and its slope are accurate, and the last unit is 1', (name, f) =>
  withBlocks(() => {
    const [values, slopes] = [block(50, 8), block(50, 8)]
    const inputs = normals([1, 'x'], 400).map((x) => 5 * x)
    values.values.set(inputs)
    kernel()[name](values.address, slopes.address, 50, 8)
    for (const [i, x] of inputs.entries()) {
      expect(values.values[i]).toBeCloseTo(i % 8 === 7 ? 1 : f(x), 4.5)
      expect(slopes.values[i]).toBeCloseTo(i % 8 === 7 ? 0 : (f(x + 1e-6) - f(x - 1e-6)) / 2e-6, 4)
    }
  }),
)

test.each([2, 3])('a grid in %iD with uneven knots reproduces its coordinates, and holds still outside', (dimension) =>
  withBlocks(() => {
    const count = gridSide(dimension)
    const line = range(0, count - 1).map((i) => Math.sinh((4 * i) / (count - 1) - 2))
    const table = block(nodeCount(dimension), 4)
    for (let node = 0; node < table.rows; node++)
      for (let axis = 0; axis < dimension; axis++)
        table.values[4 * node + axis] = line[Math.floor(node / count ** axis) % count]
    const x = normals([1, 'x'], 3 * 1500).map((value, i) => (i % 3 < dimension ? 2 * value : 0))
    const out = new Float32Array(x.length)
    new Grid(dimension, Float32Array.from(range(1, dimension).flatMap(() => line))).evaluate(table, x, out, 3)
    const errors = out.map((value, i) => Math.abs(value - Math.max(line[0], Math.min(-line[0], x[i]))))
    expect(Math.max(...errors)).toBeLessThan(1e-4)
  }),
)
