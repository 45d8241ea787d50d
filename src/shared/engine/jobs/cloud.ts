import * as v from 'valibot'
import { field } from '../../base/validators'
import { buildMap, mapSchema } from '../../document/map-spec'
import { corner, embed, type Matrix3 } from '../../math/matrix'
import { CHUNK_POINTS, pathChunk, pathWeights } from '../../math/ou'
import { flatten } from '../../math/points'
import { procrustes } from '../../math/procrustes'
import { defineJob } from '../job'

const cloudInput = v.object({
  seed: field.seed,
  rho: field.rho,
  step: v.pipe(v.number(), v.finite(), v.minValue(0)),
  points: field.points,
  dimension: v.picklist([1, 2, 3]),
  map: v.optional(mapSchema),
})

export type CloudInput = v.InferOutput<typeof cloudInput>

/** The cloud at one step. It has `h` when a map was given. */
export interface CloudFrame {
  z: Float32Array
  h?: Float32Array
}

const chunkCount = ({ points }: CloudInput) => Math.ceil(points / CHUNK_POINTS)

function chunkOf({ seed, rho, step, points, dimension, map }: CloudInput, chunk: number): CloudFrame {
  const count = Math.min(CHUNK_POINTS, points - chunk * CHUNK_POINTS)
  const z = flatten(pathChunk(seed, chunk, count, pathWeights(step, rho)), dimension)
  if (!map) return { z }
  const h = new Float32Array(z.length)
  buildMap(map).apply(z, h)
  return { z, h }
}

export const cloudJob = defineJob<CloudInput, CloudFrame, CloudFrame, CloudFrame>({
  name: 'cloud',
  input: cloudInput,
  kind: 'frame',
  parts: chunkCount,
  run: (input, { index }) => chunkOf(input, index),
  merge(total, part, { points }, index) {
    const frame = total ?? { z: new Float32Array(3 * points), h: part.h && new Float32Array(3 * points) }
    frame.z.set(part.z, 3 * CHUNK_POINTS * index)
    if (part.h) frame.h?.set(part.h, 3 * CHUNK_POINTS * index)
    return frame
  },
  summarise: (frame) => frame,
})

export interface Fit {
  q: Matrix3
  /** The mean of ‖h − Qz‖² over the cloud. */
  error: number
}

/** Fits Q to the two clouds by Procrustes. It sees their points alone, never the map's parameters. */
export const fitJob = defineJob<CloudInput, Fit, Float64Array, Float64Array>({
  name: 'fit',
  input: cloudInput,
  parts: chunkCount,
  run(input, { index }) {
    const { z, h = z } = chunkOf(input, index)
    // The nine entries of Σ h·zᵀ, then Σ ‖h‖² + ‖z‖².
    const sums = new Float64Array(10)
    for (let at = 0; at < z.length; at += 3)
      for (let i = 0; i < 3; i++) {
        for (let j = 0; j < 3; j++) sums[3 * i + j] += h[at + i] * z[at + j]
        sums[9] += h[at + i] ** 2 + z[at + i] ** 2
      }
    return sums
  },
  merge: (total, part) => part.map((value, i) => value + (total?.[i] ?? 0)),
  summarise(sums, { points, dimension }) {
    const crossMoment = embed([0, 3, 6].map((row) => [...sums.subarray(row, row + 3)]))
    const q = embed(procrustes(corner(crossMoment, dimension)))
    const agreement = q.flat().reduce((total, entry, i) => total + entry * sums[i], 0)
    return { q, error: Math.max(0, sums[9] - 2 * agreement) / points }
  },
})
