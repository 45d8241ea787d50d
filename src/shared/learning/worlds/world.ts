import type { Points } from '../../math/points'

/** x = g(z), for an x of any shape. No model may import a world, so a learner has nothing but pairs of x. */
export interface World {
  /** The number of latents. Points of z lie `strideFor(dimension)` numbers apart. */
  dimension: number
  /** The shape of one observation, such as [32, 32]. Without it x has the shape of z, and is packed as z is. */
  shape?: number[]
  apply(z: Points, x: Points): void
  /** Throws a `Problem` if x has no value for some z. */
  check?(): void
}
