import { range } from '@shared/base/numbers'
import { networkEncoder, projector } from '@shared/learning/pixels/encoder'
import { armPictures } from '@shared/learning/worlds/arm'
import { erf } from '@shared/math/erf'
import { uniforms } from '@shared/math/random'
import { recovery } from '@shared/math/recovery'

function normalQuantile(share) {
  let z = 0
  for (let move = 4; move > 1e-6; move /= 2) z += erf(z / Math.SQRT2) < 2 * share - 1 ? move : -move
  return z
}

/**
 * A Latin hypercube of fresh poses. At a spread of 1, R² hangs on the few angles that wrap, and plain samples would move
 * it by 0.004 even at 50,000.
 */
function stratifiedPoses(count) {
  const z = new Float32Array(3 * count)
  for (const axis of range(0, 2)) {
    const keys = uniforms([4321, 'judged poses', axis], count)
    const order = range(0, count - 1).sort((a, b) => keys[a] - keys[b])
    for (const [rank, row] of order.entries()) z[3 * row + axis] = normalQuantile((rank + 0.5) / count)
  }
  return z
}

/** Returns a function that tells how well an encoder recovers the arm's angles, on poses that no run has seen. */
export function armJudge(arm, poses = 100_000) {
  const z = stratifiedPoses(poses)
  const pictures = armPictures(arm, z)
  const rows = (values) => ({ values, width: arm.links, stride: 3 })
  return ({ projection, network }) => recovery(rows(z), rows(networkEncoder(network)(projector(projection)(pictures))))
}
