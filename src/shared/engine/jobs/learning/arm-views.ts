// What the chapter "From pixels" shows of an encoder. None of these trains.
import * as v from 'valibot'
import { field } from '../../../base/validators'
import { pixelBaseline } from '../../../learning/arm/baseline'
import { routeInH, routeInPixels, shortestRoute } from '../../../learning/arm/planning'
import { armSpectrum } from '../../../learning/arm/spectrum'
import { framesOf } from '../../../learning/arm/stored-frames'
import { pixelEncoderSchema } from '../../../learning/pixels/encoder'
import { armSchema } from '../../../learning/worlds/arm'
import { singleJob } from '../../job'

const world = { arm: armSchema, seed: field.seed }

/** z and h for the stored frames, and h for the mosaic's pictures. */
export const armCloudsJob = singleJob({
  name: 'arm clouds',
  input: v.object({ ...world, encoder: pixelEncoderSchema }),
  kind: 'frame',
  run({ arm, seed, encoder }) {
    const { stored, mosaic } = framesOf(arm, seed)
    return { z: stored.z.slice(), h: stored.encoded(encoder).slice(), mosaic: mosaic.encoded(encoder).slice() }
  },
})

/** The same for the pixels' own principal components in place of h. */
export const armBaselineJob = singleJob({
  name: 'arm baseline',
  input: v.object(world),
  run: ({ arm, seed }) => pixelBaseline(arm, seed),
})

export const armSpectrumJob = singleJob({
  name: 'arm spectrum',
  input: v.object({ arm: armSchema, encoder: pixelEncoderSchema }),
  kind: 'frame',
  run: ({ arm, encoder }) => armSpectrum(arm, encoder),
})

/** Four ways from one pose to another. The learned one is absent while there is no trained encoder. */
export const armPlanJob = singleJob({
  name: 'arm plan',
  input: v.object({
    ...world,
    start: field.vector,
    goal: field.vector,
    untrained: pixelEncoderSchema,
    learned: v.optional(pixelEncoderSchema),
  }),
  kind: 'frame',
  run({ arm, seed, start, goal, untrained, learned }) {
    const { stored } = framesOf(arm, seed)
    return {
      learned: learned && routeInH(arm, stored, learned, start, goal),
      pixels: routeInPixels(arm, stored, start, goal),
      untrained: routeInH(arm, stored, untrained, start, goal),
      shortest: shortestRoute(arm, start, goal),
    }
  },
})
