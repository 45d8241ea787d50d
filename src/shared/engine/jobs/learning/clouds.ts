import * as v from 'valibot'
import { field, integerBetween } from '../../../base/validators'
import { buildEncoder, learnedSchemaUpTo } from '../../../learning/encoder'
import { couplingDimensions } from '../../../learning/worlds/mixings'
import { generativeModel } from '../../../learning/source'
import { singleJob } from '../../job'

export const cloudPoints = { min: 100, max: 100_000 }

const cloudEntries = {
  map: learnedSchemaUpTo(couplingDimensions.max),
  seed: field.seed,
  points: integerBetween(cloudPoints),
}

/** z, x = g(z) and h = f(x) on fresh points. The seed alone fixes z, so every checkpoint moves the same points. */
export const learnedCloudsJob = singleJob({
  name: 'learned clouds',
  input: v.object(cloudEntries),
  kind: 'frame',
  run({ map, seed, points }) {
    const { dimension, cloud } = generativeModel(map)
    const { z, x } = cloud(seed, points)
    const h = new Float32Array(x.length)
    buildEncoder(map.encoder, dimension)(x, h)
    return { dimension, z, x, h }
  },
})

/** The z and h of `learnedCloudsJob`, and both one step later. */
export const learnedPairsJob = singleJob({
  name: 'learned pairs',
  input: v.object({ ...cloudEntries, rho: field.rho }),
  run({ map, seed, points, rho }) {
    const { dimension, cloud, nextCloud } = generativeModel(map)
    const encode = buildEncoder(map.encoder, dimension)
    const [now, next] = [cloud(seed, points), nextCloud(seed, points, rho)].map(({ z, x }) => {
      const h = new Float32Array(x.length)
      encode(x, h)
      return { z, h }
    })
    return { dimension, ...now, zNext: next.z, hNext: next.h }
  },
})
