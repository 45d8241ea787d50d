import { errorBound } from '../../math/bound'
import { measuredLoss } from '../../math/loss'
import { type Moments, trace } from '../../math/moments'
import { lossFloor } from '../../math/ou'
import { columnMeans, type Rows } from '../../math/rows'
import type { Report } from '../report'
import { ratioOfRows } from './residuals'

/** The correlation of z with z′, pooled over the axes. */
function rhoOf(z: Rows, next: Rows, { rows, meanZ }: Moments) {
  const meanNext = columnMeans(next)
  const [products, squares] = [new Float64Array(rows), new Float64Array(rows)]
  for (let i = 0; i < rows; i++)
    for (let j = 0; j < z.width; j++) {
      const a = z.values[i * z.width + j] - meanZ[j]
      const b = next.values[i * z.width + j] - meanNext[j]
      products[i] += a * b
      squares[i] += (a * a + b * b) / 2
    }
  return ratioOfRows(products, squares)
}

export function pairsOf(
  z: Rows,
  h: Rows,
  next: { z: Rows; h: Rows },
  moments: Moments,
  isStandard: boolean,
): Report['pairs'] {
  const rho = rhoOf(z, next.z, moments)
  const loss = measuredLoss(h, next.h)
  const { epsilon, delta, bound } = errorBound({
    loss: loss.measured,
    rho: rho.measured,
    mean: moments.meanH,
    covariance: moments.covarianceH,
    gaussianWorld: isStandard,
    // The bound includes ‖mean h‖², so scripts get a true one at any offset.
    meanTolerance: Infinity,
  })
  return {
    rho,
    loss,
    floor: lossFloor(rho.measured, h.width),
    scaledFloor: lossFloor(rho.measured, trace(moments.covarianceH)),
    epsilon,
    delta,
    bound: z.width === h.width ? (bound ?? null) : null,
  }
}
