import * as v from 'valibot'
import { numberBetween } from '../../base/validators'
import { slowestEigenfunctions } from '../../math/sturm-liouville'
import { world, worldShapes } from '../../math/worlds'
import { singleJob } from '../job'

/** Towards Laplace's shape of 1 the rates crowd together, and from there down they form a continuum. */
export const diffusionShapes = { min: 1.5, max: worldShapes.max }

/** The world is cut off where its density has fallen by e to this power. */
const LOG_DROP = 40
/** Functions are reported where the density is at least this share of its peak. */
const LEAST_DENSITY = 1e-4
const NODES_PER_POINT = 5

/** The three slowest features of a diffusion with constant noise, in the generalised-normal world of this shape. */
export const eigenfunctionsJob = singleJob({
  name: 'eigenfunctions',
  input: v.object({ shape: numberBetween(diffusionShapes) }),
  kind: 'frame',
  run({ shape }) {
    const { density } = world(shape)
    // log p(0) − log p(z) grows as |z| to the power of the shape, so its value at one z gives it everywhere.
    const known = 1.7
    const reach = known * (LOG_DROP / Math.log(density(0) / density(known))) ** (1 / shape)
    const { nodes, functions, linearShare } = slowestEigenfunctions(density, reach, 3)
    const points = Array.from(nodes).flatMap((z, i) =>
      i % NODES_PER_POINT === 2 && density(z) >= LEAST_DENSITY * density(0)
        ? { z, density: density(z), values: functions.map(({ values }) => values[i]) }
        : [],
    )
    return { points, rates: functions.map(({ rate }) => rate), linearShare }
  },
})

export type Eigenfunctions = ReturnType<typeof eigenfunctionsJob.summarise>
