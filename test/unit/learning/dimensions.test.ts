import { Matrix, QrDecomposition } from 'ml-matrix'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { range, sum } from '@shared/base/numbers'
import { matchedJob } from '@shared/engine/jobs/learning/dimensions'
import { runJob } from '@shared/engine/run'
import { block, withBlocks } from '@shared/learning/common/blocks'
import { strideFor } from '@shared/learning/common/observations'
import { multiplyPacked, packColumns, packedRoom, packedSide, packRows } from '@shared/learning/common/packed'
import { wideRegularisers } from '@shared/learning/dimensions/regularisers'
import { couplingWorld, encodeMatched, heldOutR2 } from '@shared/learning/dimensions/scores'
import { matchedRunSchema, planOf } from '@shared/learning/dimensions/settings'
import { matchedRecipe, randomStart } from '@shared/learning/dimensions/training'
import { MatchedEncoder } from '@shared/learning/models/matched'
import { lanesFor } from '@shared/learning/models/model'
import { regularisers } from '@shared/learning/objectives'
import { Trainer } from '@shared/learning/trainer'
import { coupling, couplingMatrices } from '@shared/learning/worlds/coupling'
import { normals } from '@shared/math/random'
import { compute, inlinePool } from '../../support/engine'

const runOf = (dimension, rest = {}) => ({ dimension, objective: 'sigreg' as const, rho: 0.9, seed: 7, ...rest })
const dot = (a, b) => sum(Array.from(a, (entry: number, i) => entry * b[i]))
const largestGap = (a, b) => a.reduce((most, entry, i) => Math.max(most, Math.abs(entry - b[i])), 0)
const rowsIn = (values, width, stride = width) =>
  range(0, values.length / stride - 1).map((i) => [...values.slice(i * stride, i * stride + width)])

/** Each layer's W, by Householder's QR in double precision. */
const matricesByQr = (half) =>
  range(0, 3).map((layer) => {
    const qr = new QrDecomposition(Matrix.from1DArray(half, half, normals([0, 'coupling', layer], half * half)))
    return qr.orthogonalMatrix.mulRowVector(qr.upperTriangularMatrix.diag().map(Math.sign)).to2DArray()
  })

/** The mixing from its definition, or with `sign` −1 its layers undone from the last to the first. */
function couplings(point, matrices, sign = 1, tanh = Math.tanh) {
  const half = Math.ceil(point.length / 2)
  const halves = [point.slice(0, half), point.slice(half)]
  for (const layer of sign > 0 ? [0, 1, 2, 3] : [3, 2, 1, 0]) {
    const [from, to] = [halves[layer % 2], 1 - (layer % 2)]
    halves[to] = halves[to].map((entry, i) => {
      const moved = entry + sign * tanh(2 * dot(from, matrices[layer][i]))
      return tanh === Math.tanh ? moved : Math.fround(moved)
    })
  }
  return halves.flat()
}

/** Where entry (i, j) of the W that undoes a layer of the mixing lies among the encoder's parameters. */
const placeOf = (side, layer, i, j) => (3 - layer) * side * side + j * side + i

describe('products in fixed point', () => {
  test('are within 16 bits of each line’s length, whatever its size', () =>
    withBlocks(() => {
      const [a, b, c, left, right] = [block(8, 72), block(72, 80), block(8, 80), packedRoom(8, 72), packedRoom(80, 72)]
      a.values.set(normals([1, 'a'], 8 * 72).map((x, at) => x * 10 ** (2 * Math.floor(at / 72) - 8)))
      b.values.set(normals([1, 'b'], 72 * 80))
      // A line that is parallel to another gives the largest sum, and a line of one entry the largest entry.
      for (let k = 0; k < 72; k++) b.values.set([a.values[k], Number(k === 5)], 80 * k)
      packRows(left, a)
      packColumns(right, b)
      multiplyPacked(c, left, right)
      multiplyPacked(c, left, right, true)
      const columns = Matrix.from1DArray(72, 80, b.values).transpose().to2DArray()
      for (const [i, row] of rowsIn(a.values, 72).entries())
        for (const [j, column] of columns.entries()) {
          const error = c.values[80 * i + j] / 2 - dot(row, column)
          expect(Math.abs(error) / Math.hypot(...row) / Math.hypot(...column)).toBeLessThan(6e-5)
        }
    }))
})

describe('the coupling mixing', () => {
  test.each(range(2, 8))('has the bits that saved maps depend on, in %i dimensions', (n) => {
    const { z, x } = couplingWorld(n).cloud(3, 50)
    const matrices = matricesByQr(Math.ceil(n / 2))
    const first = rowsIn(z, n, strideFor(n)).map((point) =>
      couplings(point, matrices, 1, (p) => 1 - 2 / (1 + Math.exp(2 * p))),
    )
    expect(rowsIn(x, n, strideFor(n))).toEqual(first)
  })

  test.each([10, 16, 70])('is the same mixing in %i, for any number of points', (n) => {
    const matrices = matricesByQr(n / 2)
    expect(largestGap(couplingMatrices(n).flat(), matrices.flat(2))).toBeLessThan(1e-4)
    const [z, x] = [normals([3, 'z'], 261 * n), new Float32Array(261 * n)]
    coupling(n).apply(z, x)
    const defined = rowsIn(z, n).flatMap((point) => couplings(point, matrices))
    expect(largestGap(x, defined)).toBeLessThan(0.01)
  })
})

describe('the matched encoder', () => {
  test.each([2, 6, 10, 250])('undoes the mixing in %i dimensions, given its matrices', (n) => {
    const [half, side] = [n / 2, packedSide(n / 2)]
    const parameters = new Float32Array(4 * side * side)
    for (const [layer, w] of couplingMatrices(n).entries())
      w.forEach((entry, at) => (parameters[placeOf(side, layer, Math.floor(at / half), at % half)] = entry))
    const { z, x } = couplingWorld(n).cloud(3, 300)
    expect(largestGap(x, z)).toBeGreaterThan(1)
    expect(largestGap(encodeMatched(n, parameters, x), z)).toBeLessThan(0.005)
  })

  test('starts from N(0, 2/n), with its padding at 0', () => {
    const drawn = randomStart(planOf(runOf(100))).filter((weight) => weight !== 0)
    expect(drawn.length).toBe(4 * 50 * 50)
    expect(dot(drawn, drawn) / drawn.length / (2 / 100)).toBeCloseTo(1, 1)
  })

  test.each([2, 6, 10])('has the slopes of its definition at every weight, in %i dimensions', (n) =>
    withBlocks(() => {
      const [half, side, model] = [n / 2, packedSide(n / 2), new MatchedEncoder(n, 8)]
      const { x } = couplingWorld(n).cloud(3, 8)
      model.initialise(5)
      model.setInput(x)
      model.forward()
      const [pull, gradients] = [block(8, lanesFor(n)), model.weights.map(() => block(side, side))]
      pull.values.set(normals([1, 'pull'], pull.values.length))
      model.backward(pull, gradients)

      const entries = range(0, half - 1)
      const matrices = range(0, 3).map((layer) =>
        entries.map((i) => entries.map((j) => model.parameters[placeOf(side, layer, i, j)])),
      )
      const [points, pulls] = [rowsIn(x, n, strideFor(n)), rowsIn(pull.values, n, pull.columns)]
      const value = () => sum(points.map((point, i) => dot(couplings(point, matrices, -1), pulls[i])))
      const differences = new Float32Array(model.parameters.length)
      for (const [layer, matrix] of matrices.entries())
        for (const [i, row] of matrix.entries())
          for (const j of entries) {
            const [ahead, behind] = [1e-6, -2e-6, 1e-6].map((shift) => ((row[j] += shift), value()))
            differences[placeOf(side, layer, i, j)] = (ahead - behind) / 2e-6
          }
      const found = gradients.flatMap(({ values }) => [...values])
      expect(largestGap(found, differences) / Math.max(...differences.map(Math.abs))).toBeLessThan(0.005)
    }),
  )
})

describe('the regularisers', () => {
  /** The value and the gradient of a term on eight pairs, whose coordinates have this spread. */
  const evaluate = (term, dimension, spread) =>
    withBlocks(() => {
      const [h, gradient] = [block(16, lanesFor(dimension)), block(16, lanesFor(dimension))]
      h.values.set(normals([1, 'h'], h.values.length).map((x, i) => (i % h.columns < dimension ? spread * x + 0.2 : 0)))
      const value = term({ h, gradient, dimension })(0.5, [1, 'directions'])
      return { value, gradient: rowsIn(gradient.values, dimension, h.columns).flat(), h: rowsIn(h.values, h.columns) }
    })

  // The network's are tested against their definitions.
  test.each(['whitening', 'infonce'])('%s agrees with the network’s', (name) => {
    const [wide, narrow] = [wideRegularisers, regularisers].map((terms) => evaluate(terms[name], 22, 0.5))
    expect(wide.value / narrow.value).toBeCloseTo(1, 3)
    expect(largestGap(wide.gradient, narrow.gradient) / Math.max(...narrow.gradient)).toBeLessThan(1e-3)
  })

  test('InfoNCE is right where every similarity would underflow', () => {
    const { value, h } = evaluate(wideRegularisers.infonce, 200, 1)
    const likeness = (a, b) => Math.exp(-sum(a.map((x, i) => (x - b[i]) ** 2)) / 2)
    const losses = h.map((a, i) => {
      const others = i < 8 ? h.slice(8) : h.slice(0, 8)
      return -Math.log(likeness(a, others[i % 8]) / sum(others.map((b) => likeness(a, b))))
    })
    expect(value).toBeCloseTo(sum(losses) / 16, 3)
  })

  test.each([
    ['sigreg', 8],
    ['sigreg', 256],
    ['whitening', 8],
    ['whitening', 256],
  ])('%s has a real share of the gradient at its default weight, in %i dimensions', (objective, n) => {
    const [whole, aligning] = [true, false].map((acts) =>
      withBlocks(() => {
        const plan = planOf(runOf(n, { objective }))
        const recipe = { ...matchedRecipe(plan), ...(!acts && { regulariser: regularisers.alignment }) }
        const trainer = new Trainer(couplingWorld(n).observations(0.9), recipe, 1, plan.batch)
        trainer.differentiate(0)
        return trainer.gradients[3].values.slice()
      }),
    )
    const own = whole.map((entry, i) => entry - aligning[i])
    expect(Math.sqrt(dot(own, own) / dot(aligning, aligning))).toBeGreaterThan(0.1)
  })
})

describe('a run', () => {
  test.each([
    [6, 'whitening'],
    [10, 'alignment'],
    [40, 'sigreg'],
  ])('recovers z in %i dimensions under %s, which a linear fit cannot', async (n, objective) => {
    const { r2, linearR2 } = await compute(matchedJob, runOf(n, { objective }))
    expect(r2).toBeGreaterThan(0.999)
    expect(Math.abs(linearR2 - 0.73)).toBeLessThan(0.05)
  })

  test.each([4, 34])('in %i dimensions has the same bits for one worker and for three', async (n) => {
    const run = runOf(n, { steps: 100 })
    const [one, three] = [await runJob(inlinePool(1), matchedJob, run), await runJob(inlinePool(3), matchedJob, run)]
    expect(three).toEqual(one)
    expect((await compute(matchedJob, { ...run, seed: 8 })).parameters).not.toEqual(one.parameters)
  })

  test.each([{ rho: 1 }, { learningRate: 10 }, { objective: 'infonce', rho: 1 }])(
    'ends with a score at %j',
    async (rest) => {
      const { r2 } = await compute(matchedJob, runOf(34, { steps: 100, ...rest }))
      expect(r2).toBeGreaterThan(0)
      expect(r2).toBeLessThan(0.95)
    },
  )

  test.each([3, 0, 1026])('refuses %i dimensions', (n) => expect(v.is(matchedRunSchema, runOf(n))).toBe(false))
})

test('held-out R² is the share that is explained, and gives noise no credit', () => {
  const sample = (part, signal) => {
    const [z, noise] = [normals([part, 'z'], 1000 * 100), normals([part, 'noise'], 1000 * 100)]
    return {
      z: { values: z, width: 100 },
      features: { values: noise.map((x, i) => x + signal * z[i] + 5), width: 100 },
    }
  }
  // A fit of p slopes on N points leaves 1 + p/(N − p) times the least error.
  expect(heldOutR2(sample(1, 3), sample(2, 3))).toBeCloseTo(1 - 0.1 * (1 + 1 / 9), 2)
  expect(heldOutR2(sample(1, 0), sample(2, 0))).toBeCloseTo(-1 / 9, 1.5)
})
