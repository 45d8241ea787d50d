import * as v from 'valibot'
import { field } from '../../base/validators'
import { ouStep } from '../../math/ou'
import { normals, type Stream } from '../../math/random'
import { addRatio, RATIO_SUMS, ratioAt } from '../../math/statistics'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'
import { pairings } from './process'

export const RECIPE_PAIRS = 500

const recipe = v.object({ rho: field.rho, seed: field.seed, pairing: v.picklist(pairings) })

/** The two members of `count` pairs of numbers: z and its child, or two children of z. */
function drawPairs({ rho, pairing }: v.InferOutput<typeof recipe>, stream: Stream, count: number) {
  const first = normals([...stream, 0], count)
  const second = first.slice()
  ouStep(second, rho, [...stream, 1])
  if (pairing === 'siblings') ouStep(first, rho, [...stream, 2])
  return { first, second }
}

export const recipePairsJob = singleJob({
  name: 'recipe pairs',
  input: recipe,
  kind: 'frame',
  run: (input) => drawPairs(input, [input.seed, 'recipe pairs'], RECIPE_PAIRS),
})

/** The correlation within a pair: the mean product, over the mean square of both members. */
export const recipeCorrelationJob = samplingJob({
  name: 'recipe correlation',
  input: v.object({ ...recipe.entries, samples: field.samples }),
  sample(input, batch, count) {
    const sums = new Float64Array(RATIO_SUMS)
    const { first, second } = drawPairs(input, [input.seed, 'recipe correlation', batch], count)
    for (let i = 0; i < count; i++) addRatio(sums, 0, first[i] * second[i], (first[i] ** 2 + second[i] ** 2) / 2)
    return sums
  },
  summarise: (sums) => ratioAt(sums, 0),
})
