import * as v from 'valibot'
import { memoize } from '../../base/memoize'
import { range } from '../../base/numbers'
import { field } from '../../base/validators'
import { buildMap } from '../../document/map-spec'
import { linearMap } from '../../maps/linear'
import type { LatentMap } from '../../maps/map'
import { randomAxisAngle, rotationAbout } from '../../math/orthogonal'
import { ouPairs } from '../../math/ou'
import type { Stream } from '../../math/random'
import { negated } from '../../math/rotation-forms'
import { meanOf } from '../../math/statistics'
import { samplingJob } from '../sampling'

const SCATTERED = 200

/** Rotations drawn uniformly. Their negatives are uniform among the mirrors. */
export const scatteredTurns = memoize(
  (seed: number) =>
    range(1, SCATTERED).map((i) => {
      const { axis, angle } = randomAxisAngle([seed, 'scattered Q', i], 3)
      return { axis, angle }
    }),
  2,
)

const rotationsOf = memoize(
  (seed: number) => scatteredTurns(seed).map(({ axis, angle }) => rotationAbout(axis, angle)),
  2,
)

export const scatteredMatrices = (seed: number, mirror: boolean) =>
  mirror ? rotationsOf(seed).map(negated) : rotationsOf(seed)

/** The maps that the orthogonal ones are set against. */
export const rivals = {
  shear: { kind: 'shear', dimension: 3, scale: 1, shear: 1 },
  twist: { kind: 'twist', a: 1 },
} as const

function lossSums(map: LatentMap, stream: Stream, count: number, rho: number): number[] {
  const { z, next } = ouPairs(stream, count, 3, rho)
  const [h, hNext] = [new Float64Array(z.length), new Float64Array(z.length)]
  map.apply(z, h)
  map.apply(next, hNext)
  let [total, squares] = [0, 0]
  for (let i = 0; i < h.length; i += 3) {
    const loss = (hNext[i] - h[i]) ** 2 + (hNext[i + 1] - h[i + 1]) ** 2 + (hNext[i + 2] - h[i + 2]) ** 2
    total += loss
    squares += loss * loss
  }
  return [total, squares]
}

/** The loss of each scattered Q and of each rival. Every map has pairs of its own, so that a tie is not built in. */
export const tiesJob = samplingJob({
  name: 'ties',
  input: v.object({ rho: field.rho, seed: field.seed, samples: field.samples, mirror: v.boolean() }),
  sample({ rho, seed, mirror }, batch, count) {
    const maps = [
      ...Object.values(rivals).map(buildMap),
      ...scatteredMatrices(seed, mirror).map((q) => linearMap(q, 3)),
    ]
    return Float64Array.from(maps.flatMap((map, i) => lossSums(map, [seed, 'ties', +mirror, i, batch], count, rho)))
  },
  summarise(sums, samples) {
    const [shear, twist, ...scattered] = range(0, sums.length / 2 - 1).map((i) =>
      meanOf(sums[2 * i], sums[2 * i + 1], samples),
    )
    return { shear, twist, scattered }
  },
})
