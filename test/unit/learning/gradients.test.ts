import { describe, expect, test } from 'vitest'
import { range, sum } from '@shared/base/numbers'
import { block, withBlocks } from '@shared/learning/common/blocks'
import { lanesFor } from '@shared/learning/models/model'
import { alignment, directionCount, randomDirections, regularisers } from '@shared/learning/objectives'
import { defaultTraining, objectives } from '@shared/learning/settings'
import { generativeModel } from '@shared/learning/source'
import { networkRecipe } from '@shared/learning/network-recipe'
import { Trainer } from '@shared/learning/trainer'
import { normals } from '@shared/math/random'

const PAIRS = 12
const STREAM = [3, 'directions'] as const

const mean = (values) => sum(values) / values.length
const dot = (a, b) => sum(a.map((x, i) => x * b[i]))
const squaredDistance = (a, b) => sum(a.map((x, i) => (x - b[i]) ** 2))

/** Each term from its definition, in double precision. `u` and `v` are the two views. */
const definitions = {
  alignment: (u, v) => mean(u.map((point, i) => squaredDistance(point, v[i]))) / (4 * u[0].length),

  sigreg(u, v) {
    const [n, lanes] = [u[0].length, lanesFor(u[0].length)]
    const packed = randomDirections(STREAM, n, lanes)
    const directions = range(0, directionCount(n) - 1).map((i) => [...packed.subarray(i * lanes, i * lanes + n)])
    const integrand = (p, t) => {
      const gaussian = Math.exp((-t * t) / 2)
      const others = p.flatMap((a, i) => p.filter((_, j) => j !== i).map((b) => Math.cos(t * (a - b))))
      return (mean(others) - 2 * gaussian * mean(p.map((a) => Math.cos(t * a))) + gaussian ** 2) * gaussian
    }
    const statistic = (p) =>
      p.length * sum(range(-16, 16).map((k) => integrand(p, (3 * k) / 16) * (Math.abs(k) === 16 ? 3 / 32 : 3 / 16)))
    return mean(directions.flatMap((a) => [u, v].map((view) => statistic(view.map((point) => dot(point, a))))))
  },

  whitening(u, v) {
    const axes = u[0].map((_, axis) => [...u, ...v].map((point) => point[axis]))
    const centred = axes.map((axis) => axis.map((x) => x - mean(axis)))
    return mean(centred.flatMap((a, i) => centred.map((b, j) => (dot(a, b) / (a.length - 1) - +(i === j)) ** 2)))
  },

  infonce(u, v) {
    const likeness = (a, b) => Math.exp(-squaredDistance(a, b) / 2)
    const oneWay = (from, to) =>
      mean(from.map((a, i) => -Math.log(likeness(a, to[i]) / sum(to.map((b) => likeness(a, b))))))
    return (oneWay(u, v) + oneWay(v, u)) / 2
  },
}

describe.each([2, 3, 5])('in %i dimensions', (dimension) => {
  test.each(Object.keys(definitions))('%s has the value and the slopes of its definition', (name) =>
    withBlocks(() => {
      const lanes = lanesFor(dimension)
      const [h, gradient] = [block(2 * PAIRS, lanes), block(2 * PAIRS, lanes)]
      h.values.set(normals([1, 'h'], h.values.length).map((x, i) => (i % lanes < dimension ? 0.7 * x + 0.2 : 0)))
      const points = range(0, h.rows - 1).map((i) => [...h.values.subarray(i * lanes, i * lanes + dimension)])
      const defined = () => definitions[name](points.slice(0, PAIRS), points.slice(PAIRS))

      const term = { ...regularisers, alignment }[name]({ h, gradient, dimension })
      expect(term(0.5, STREAM)).toBeCloseTo(defined(), 2)
      const largest = Math.max(...gradient.values.map(Math.abs))
      for (const row of [0, 5, PAIRS, 2 * PAIRS - 1])
        for (let axis = 0; axis < dimension; axis++) {
          const [ahead, behind] = [1e-5, -2e-5].map((shift) => ((points[row][axis] += shift), defined()))
          points[row][axis] += 1e-5
          expect(gradient.values[row * lanes + axis] / largest).toBeCloseTo(
            (0.5 * (ahead - behind)) / 2e-5 / largest,
            2.5,
          )
        }
    }),
  )

  test.each(objectives)('the gradient of %s matches finite differences at every weight', (objective) =>
    withBlocks(() => {
      const observations = generativeModel({ mixing: { kind: 'coupling', dimension }, shape: 2 }).observations(0.7)
      const recipe = { ...defaultTraining, objective, lambda: 0.3, width: 12, steps: 100 }
      const trainer = new Trainer(observations, networkRecipe(recipe, observations.dimension), 5, PAIRS)
      trainer.differentiate(99)
      const gradients = trainer.gradients.map(({ values }) => values.slice())
      for (const [layer, { values }] of trainer.model.weights.entries()) {
        const differences = gradients[layer].map((_, i) => {
          const weight = values[i]
          // Single precision needs long steps, and so a fourth-order formula.
          const [a, b, c, d] = [-2, -1, 1, 2].map(
            (steps) => ((values[i] = weight + 0.02 * steps), trainer.differentiate(99).objective),
          )
          values[i] = weight
          return (a - 8 * b + 8 * c - d) / (12 * 0.02)
        })
        const used = (i) => layer < recipe.depth || i % lanesFor(dimension) < dimension
        const error = Math.hypot(...differences.map((slope, i) => (used(i) ? slope : 0) - gradients[layer][i]))
        expect(error / Math.hypot(...gradients[layer])).toBeLessThan(0.01)
      }
    }),
  )
})
