import * as v from 'valibot'
import { memoize } from '../../base/memoize'
import { field } from '../../base/validators'
import { buildMap, mapSchema, type MapSpec } from '../../document/map-spec'
import { dampedGrid, sampleOnGrid } from '../../math/damping'
import { singleJob } from '../job'

// The lag's slider asks about one map many times, and a network is slow to sample.
const samplesOf = memoize((spec: string) => {
  const map = buildMap(JSON.parse(spec) as MapSpec)
  map.check?.()
  return sampleOnGrid(map.apply, map.dimension)
}, 2)

/** A map with each degree d multiplied by factor^(d−1), on a grid, for maps that have no closed form of it. */
export const dampingJob = singleJob({
  name: 'damping',
  input: v.object({ map: mapSchema, factor: field.rho }),
  kind: 'frame',
  run: ({ map, factor }) => dampedGrid(samplesOf(JSON.stringify(map)), factor),
})
