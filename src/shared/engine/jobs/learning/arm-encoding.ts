// What the chapter "The idea" shows of an encoder of the two-link arm. It may be a network, or a constructed map of z.
import * as v from 'valibot'
import { memoize } from '../../../base/memoize'
import { range } from '../../../base/numbers'
import { field } from '../../../base/validators'
import { buildMap, mapSchema, type MapSpec } from '../../../document/map-spec'
import { routeAmong, shortestRoute } from '../../../learning/arm/planning'
import { framesAt } from '../../../learning/arm/stored-frames'
import { matchedPairs, measureEmbedding } from '../../../learning/metrics'
import { pixelEncoderSchema } from '../../../learning/pixels/encoder'
import type { Arm } from '../../../learning/worlds/arm'
import { assessMap, type MapForm } from '../../../maps/assessment'
import { cloudSums, readCloudSums } from '../../../math/cloud-sums'
import { pointAt, type Vector } from '../../../math/points'
import { singleJob } from '../../job'

export const SIMPLE_ARM: Arm = { links: 2, spread: 0.6 }
const ENCODED_PAIRS = 2000

/** The start and the goal of the plan. Only the elbow needs to move, so any swing of the shoulder is a detour. */
const planEnds: Vector[] = [
  [0, -2.2, 0],
  [0, 2.2, 0],
]

/** A square grid of poses, line by line. Only a linear map keeps it straight and even. */
export const gridLines: Vector[][] = range(-2, 2).flatMap((line) =>
  [0, 1].map((axis) =>
    range(-12, 12).map((i): Vector => (axis ? [0.9 * line, 0.15 * i, 0] : [0.15 * i, 0.9 * line, 0])),
  ),
)

const [PAIRS_END, ENDS_END] = [6 * ENCODED_PAIRS, 6 * ENCODED_PAIRS + 3 * planEnds.length]

/** The first views, their partners, the plan's ends and the grid. Two sets are kept, for the sides of a comparison. */
const posesFor = memoize((key: string) => {
  const [seed, rho] = JSON.parse(key) as number[]
  return Float32Array.from([...matchedPairs(seed, ENCODED_PAIRS, [rho, rho]), ...planEnds.flat(), ...gridLines.flat(2)])
}, 2)
const framesFor = memoize((key: string) => framesAt(SIMPLE_ARM, posesFor(key)), 2)

const firstViews = (points: Float32Array) => points.slice(0, 3 * ENCODED_PAIRS)

function applied(map: MapSpec, z: Float32Array): Float32Array {
  const h = new Float32Array(z.length)
  buildMap(map).apply(z, h)
  return h
}

/** The poses that every encoder is shown. */
export const armPosesJob = singleJob({
  name: 'arm poses',
  input: v.object({ seed: field.seed, rho: field.rho }),
  kind: 'frame',
  run: ({ seed, rho }) => firstViews(posesFor(JSON.stringify([seed, rho]))),
})

const encodingInput = v.object({ seed: field.seed, rho: field.rho, encoder: v.union([mapSchema, pixelEncoderSchema]) })

/** Where an encoder puts those poses, how well it meets the two demands, and its plan. It is null if h is not finite. */
function encodeArm({ seed, rho, encoder }: v.InferOutput<typeof encodingInput>) {
  const key = JSON.stringify([seed, rho])
  const poses = posesFor(key)
  const all = 'kind' in encoder ? applied(encoder, poses) : framesFor(key).encoded(encoder)
  const measured = measureEmbedding({ u: poses.subarray(0, PAIRS_END), rhos: [rho, rho] }, all.subarray(0, PAIRS_END))
  if (!measured) return null
  const [{ loss, variance, form: sampledForm }] = measured
  const [z, h] = [firstViews(poses), firstViews(all)]
  const { histograms, lamps } = readCloudSums(Float64Array.from(cloudSums(z, h, [0, 0], true)), ENCODED_PAIRS, 2)
  const exact = 'kind' in encoder && assessMap(buildMap(encoder), buildMap(encoder).spectrum(), rho)
  const form: MapForm = exact || sampledForm
  const line = planEnds.map((_, i) => pointAt(all, 2 * ENCODED_PAIRS + i))
  return {
    z,
    h,
    next: all.slice(3 * ENCODED_PAIRS, PAIRS_END),
    grid: gridLines.map((poses, i) => poses.map((_, j) => pointAt(all, ENDS_END / 3 + i * poses.length + j))),
    loss,
    /** The mean squared distance between the h of unrelated pictures, 2·tr Cov h. */
    unrelated: 2 * SIMPLE_ARM.links * variance,
    histograms,
    checks: { ...form.checks, shape: (exact ? exact.checks.shape : undefined) ?? lamps.shape.pass },
    orthogonal: form.orthogonal,
    route: routeAmong(SIMPLE_ARM, { z, h }, planEnds, line),
    shortest: shortestRoute(SIMPLE_ARM, planEnds[0], planEnds[1]),
  }
}

export type ArmEncoding = NonNullable<ReturnType<typeof encodeArm>>

export const armEncodingJob = singleJob({ name: 'arm encoding', input: encodingInput, kind: 'frame', run: encodeArm })
