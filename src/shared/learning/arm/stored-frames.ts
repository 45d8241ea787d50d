import { lazy, memoize } from '../../base/memoize'
import { range } from '../../base/numbers'
import { flatten, type Vector } from '../../math/points'
import { normals } from '../../math/random'
import { networkEncoder, type PixelEncoder, projector } from '../pixels/encoder'
import { type Arm, armPictures, PICTURE_PIXELS } from '../worlds/arm'

/** How many frames are stored. They are the dots of the clouds, and what a plan is decoded by. No learner sees them. */
export const STORED_FRAMES = 4000

/** How many poses the mosaic has along each axis of z, and how far apart. */
export const mosaicGrid = { 2: { side: 7, spacing: 0.6 }, 3: { side: 3, spacing: 1.7 } }

/** The poses of the mosaic, with z₁ changing fastest. */
export function mosaicPoses(links: Arm['links']): Vector[] {
  const { side, spacing } = mosaicGrid[links]
  const along = (i: number, axis: number) =>
    axis < links ? spacing * ((Math.floor(i / side ** axis) % side) - (side - 1) / 2) : 0
  return range(0, side ** links - 1).map((i) => [along(i, 0), along(i, 1), along(i, 2)])
}

/** Remembers the last few results for specs that arrive as fresh copies, by their weights. */
export function byWeights<Spec extends { weights: string }, Result>(compute: (spec: Spec) => Result, kept: number) {
  const slots = memoize((): { result?: Result } => ({}), kept) as (weights: string) => { result?: Result }
  return (spec: Spec): Result => (slots(spec.weights).result ??= compute(spec))
}

/** Some poses, with their pictures and what encoders make of them. Its arrays are cached: a job must copy them. */
export function framesAt(arm: Arm, z: Float32Array) {
  const x = armPictures(arm, z)
  const under = byWeights((projection: PixelEncoder['projection']) => {
    const features = projector(projection)(x)
    return byWeights((network: PixelEncoder['network']) => networkEncoder(network)(features), 3)
  }, 2)
  const picture = (i: number) => x.subarray(i * PICTURE_PIXELS, (i + 1) * PICTURE_PIXELS)
  return {
    z,
    x,
    picture,
    encoded: ({ projection, network }: PixelEncoder) => under(projection)(network),
    squaredNorms: lazy(() => range(0, z.length / 3 - 1).map((i) => picture(i).reduce((sum, p) => sum + p * p, 0))),
  }
}

export type Frames = ReturnType<typeof framesAt>

/** Two are kept, for the two sides of a comparison. */
const framesFor = memoize((key: string) => {
  const [arm, seed] = JSON.parse(key) as [Arm, number]
  return {
    stored: framesAt(arm, flatten(normals([seed, 'stored frames'], 3 * STORED_FRAMES), arm.links)),
    mosaic: framesAt(arm, Float32Array.from(mosaicPoses(arm.links).flat())),
  }
}, 2)

/** The seed alone fixes the poses, so every encoder moves the same dots. */
export const framesOf = (arm: Arm, seed: number) => framesFor(JSON.stringify([arm, seed]))
