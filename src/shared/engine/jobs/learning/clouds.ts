import * as v from 'valibot'
import { field, integerBetween } from '../../../base/validators'
import { buildEncoder, learnedSchemaUpTo } from '../../../learning/encoder'
import { couplingDimensions } from '../../../learning/worlds/mixings'
import { generativeModel } from '../../../learning/source'
import { singleJob } from '../../job'

export const cloudPoints = { min: 100, max: 100_000 }

/** z, x = g(z) and h = f(x) on fresh points. The seed alone fixes z, so every checkpoint moves the same points. */
export const learnedCloudsJob = singleJob({
  name: 'learned clouds',
  input: v.object({
    map: learnedSchemaUpTo(couplingDimensions.max),
    seed: field.seed,
    points: integerBetween(cloudPoints),
  }),
  kind: 'frame',
  run({ map, seed, points }) {
    const { dimension, cloud } = generativeModel(map)
    const { z, x } = cloud(seed, points)
    const h = new Float32Array(x.length)
    buildEncoder(map.encoder, dimension)(x, h)
    return { dimension, z, x, h }
  },
})
