import { approximateBound } from '../../math/bound'
import { type Moments, trace } from '../../math/moments'
import { columnMeans, type Rows } from '../../math/rows'
import { meanOf } from '../../math/statistics'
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

function lossOf(h: Rows, next: Rows, rows: number) {
  let [total, squares] = [0, 0]
  for (let i = 0; i < rows; i++) {
    let distance = 0
    for (let k = i * h.width; k < (i + 1) * h.width; k++) distance += (next.values[k] - h.values[k]) ** 2
    total += distance
    squares += distance * distance
  }
  return meanOf(total, squares, rows)
}

export function pairsOf(z: Rows, h: Rows, next: { z: Rows; h: Rows }, moments: Moments): Report['pairs'] {
  const rho = rhoOf(z, next.z, moments)
  const loss = lossOf(h, next.h, moments.rows)
  const { epsilon, delta, bound } = approximateBound(loss.measured, rho.measured, moments.covarianceH)
  return {
    rho,
    loss,
    floor: 2 * (1 - rho.measured) * h.width,
    scaledFloor: 2 * (1 - rho.measured) * trace(moments.covarianceH),
    epsilon,
    delta,
    bound: z.width === h.width ? (bound ?? null) : null,
  }
}
