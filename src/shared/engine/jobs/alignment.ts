import * as v from 'valibot'
import { field } from '../../base/validators'
import { buildMap, mapSchema } from '../../document/map-spec'
import type { LatentMap } from '../../maps/map'
import { errorBound } from '../../math/bound'
import { cloudSums, readCloudSums } from '../../math/cloud-sums'
import { lampsOf, MAX_SHAPE_ROWS } from '../../math/lamps'
import { lossFloor } from '../../math/ou'
import { pairSumCount, pairSums, readPairSums, weightedPairs } from '../../math/pair-sums'
import { flatten, type Points } from '../../math/points'
import { normals, type Stream } from '../../math/random'
import { bestRotation } from '../../math/recovery'
import { columnMeans } from '../../math/rows'
import { singleJob } from '../job'
import { formulaRehearsal } from '../rehearsal'
import { samplingJob } from '../sampling'

const PILOT_POINTS = 256
/** Batches double from 1,000 rows, so this many of them hold the rows that the shape lamp reads. */
const SHAPE_BATCHES = 1 + Math.log2(MAX_SHAPE_ROWS / 1000)
/** A last batch with fewer rows is left out of the shape test, as its covariance is too noisy to whiten it with. */
const MIN_SHAPE_ROWS = 200

function applyCentred(map: LatentMap, z: Points, centre: number[] = []): Float64Array {
  const h = new Float64Array(z.length)
  map.apply(z, h)
  for (const [component, offset] of centre.entries()) for (let i = component; i < h.length; i += 3) h[i] -= offset
  return h
}

/** Measures a map from independent samples: its loss and correlations, its cloud, and how far it is from a rotation. */
export const alignmentJob = samplingJob({
  name: 'alignment',
  input: v.object({ map: mapSchema, rho: field.rho, seed: field.seed, samples: field.samples }),
  rehearsal: formulaRehearsal,

  sample({ map: spec, rho, seed }, batch, count) {
    const map = buildMap(spec)
    map.check?.()
    const { dimension } = map
    const latents = (stream: Stream, points: number) => flatten(normals(stream, 3 * points), dimension)
    // A rough mean, the same in every batch, keeps a large mean from swamping the sums of squares.
    const pilot = applyCentred(map, latents([seed, 'pilot'], PILOT_POINTS))
    const centre = columnMeans({ values: pilot, width: dimension, stride: 3 })

    const pairs = weightedPairs([seed, 'alignment', batch], count, dimension, rho)
    const z = latents([seed, 'cloud', batch], count)
    return Float64Array.of(
      ...pairSums(applyCentred(map, pairs.z, centre), applyCentred(map, pairs.next, centre), pairs.weights, dimension),
      ...cloudSums(z, applyCentred(map, z, centre), centre, batch < SHAPE_BATCHES && count >= MIN_SHAPE_ROWS),
    )
  },

  summarise(sums, samples, { map, rho }) {
    const { dimension } = buildMap(map)
    const { loss, correlations } = readPairSums(sums, dimension)
    const { moments, histograms, lamps } = readCloudSums(sums.subarray(pairSumCount(dimension)), samples, dimension)
    const { meanH: mean, covarianceH: covariance } = moments
    const { epsilon, delta, bound } = errorBound({
      loss: loss.measured,
      rho,
      mean,
      covariance,
      gaussianWorld: true,
      meanTolerance: Infinity,
    })
    return {
      loss,
      floor: lossFloor(rho, dimension),
      correlations,
      mean,
      covariance,
      histograms,
      lamps,
      ...bestRotation(moments),
      epsilon,
      delta,
      bound: bound ?? null,
    }
  },
})

/** The shape lamp alone. It reads neither ρ nor the number of pairs, so its verdict stays while those change. */
export const shapeJob = singleJob({
  name: 'shape',
  input: v.object({ map: mapSchema, seed: field.seed }),
  run({ map: spec, seed }) {
    const map = buildMap(spec)
    map.check?.()
    const z = flatten(normals([seed, 'shape'], 3 * MAX_SHAPE_ROWS), map.dimension)
    return lampsOf({ values: applyCentred(map, z), width: map.dimension, stride: 3 }).shape
  },
})

export type Alignment = ReturnType<typeof alignmentJob.summarise>
