import * as v from 'valibot'
import { field } from '../../base/validators'
import { buildMap, mapSchema } from '../../document/map-spec'
import { flatten } from '../../math/points'
import { normals } from '../../math/random'
import { singleJob } from '../job'

/** A fixed sample of z and h(z), for figures that plot one against the other. */
export const sampleJob = singleJob({
  name: 'sample',
  input: v.object({ map: mapSchema, seed: field.seed }),
  kind: 'frame',
  run({ map: spec, seed }) {
    const map = buildMap(spec)
    const z = flatten(normals([seed, 'sample'], 3 * 900), map.dimension)
    const h = new Float32Array(z.length)
    map.apply(z, h)
    return { z, h }
  },
})
