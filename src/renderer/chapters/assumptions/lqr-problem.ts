import { inverse, Matrix } from 'ml-matrix'
import { spiralKind } from '@shared/maps/spiral'
import { type LinearQuadratic, riccati, rollOut, type Trajectory } from '@shared/math/lqr'
import { corner } from '@shared/math/matrix'
import { rotationAbout } from '@shared/math/orthogonal'
import type { Settings } from './settings'

export const HORIZON = 40
/** Left alone, the state circles the goal by this many degrees a step. */
export const DRIFT = 12
/** A cost that singles out the first axis gives the second this weight. */
export const OTHER_AXIS = 0.02

const turning = (degrees: number) => new Matrix(corner(rotationAbout([0, 0, 1], degrees), 2))

/** The map z ↦ h, and its Jacobian at the goal. */
function encoderOf({ seen, turn, shear, swirl }: Settings): { see(z: number[]): number[]; slope: Matrix } {
  if (seen === 'swirl') {
    const { apply } = spiralKind.build({ kind: 'spiral', a: swirl })
    function see([x, y]: number[]): number[] {
      const h = new Float64Array(3)
      apply(Float64Array.of(x, y, 0), h)
      return [h[0], h[1]]
    }
    return { see, slope: Matrix.eye(2) }
  }
  const slope = seen === 'turn' ? turning(turn) : Matrix.from1DArray(2, 2, [1, shear, 0, 1])
  return { see: (z) => slope.mmul(Matrix.columnVector(z)).to1DArray(), slope }
}

export interface Solutions {
  /** What happens in the world under the controller that sees z, and under the one that sees h. */
  inZ: Trajectory
  inH: Trajectory
  /** The second of those paths, as its controller sees it. */
  seenPath: number[][]
}

/**
 * Solves one problem twice. The controller that sees h has the world's dynamics in its own coordinates, exactly for a
 * linear h and to first order at the goal otherwise, and applies the cost's formula to h unchanged.
 */
export function solveBoth(settings: Settings): Solutions {
  const w = Matrix.diag([1, settings.oneAxis ? OTHER_AXIS : 1])
  const world: LinearQuadratic = { a: turning(DRIFT), b: Matrix.eye(2), w, r: settings.price }
  const { see, slope } = encoderOf(settings)
  const model = { ...world, a: slope.mmul(world.a).mmul(inverse(slope)), b: slope.mmul(world.b) }
  const start = settings.launch.slice(0, 2)
  const inH = rollOut(world, riccati(model, HORIZON).gains, start, see)
  return { inZ: rollOut(world, riccati(world, HORIZON).gains, start), inH, seenPath: inH.states.map(see) }
}

export const costOf = ({ stateCost, controlCost }: Trajectory): number => stateCost + controlCost
