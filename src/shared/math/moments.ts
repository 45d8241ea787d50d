import { sum } from '../base/numbers'
import { crossProducts, type ShiftedRows } from './products'
import { columnMeans, nested, rowCount, type Rows } from './rows'

/** The first and second moments of paired rows of z and h. Covariances divide by the number of rows. */
export interface Moments {
  rows: number
  meanZ: number[]
  meanH: number[]
  covarianceZ: number[][]
  covarianceH: number[][]
  /** Cov(h, z): a row for each coordinate of h. */
  cross: number[][]
}

export const variances = (covariance: number[][]): number[] => covariance.map((row, i) => row[i])

export const trace = (matrix: number[][]): number => sum(variances(matrix))

/** ‖matrix − I‖_F. */
export const distanceFromIdentity = (matrix: number[][]): number =>
  Math.sqrt(sum(matrix.map((row, i) => sum(row.map((entry, j) => (i === j ? entry - 1 : entry) ** 2)))))

export function momentsOf(z: Rows, h: Rows): Moments {
  const rows = rowCount(z)
  const [centredZ, centredH] = [z, h].map((table) => ({ ...table, origin: columnMeans(table) }))
  const covariance = (a: ShiftedRows, b: ShiftedRows) =>
    nested(crossProducts(a, b)).map((row) => row.map((total) => total / rows))
  return {
    rows,
    meanZ: centredZ.origin,
    meanH: centredH.origin,
    covarianceZ: covariance(centredZ, centredZ),
    covarianceH: covariance(centredH, centredH),
    cross: covariance(centredH, centredZ),
  }
}
