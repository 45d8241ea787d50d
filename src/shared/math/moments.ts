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

export const trace = (matrix: number[][]): number => sum(matrix.map((row, i) => row[i]))

/** ‖matrix − I‖_F. */
export const distanceFromIdentity = (matrix: number[][]): number =>
  Math.sqrt(sum(matrix.map((row, i) => sum(row.map((entry, j) => (i === j ? entry - 1 : entry) ** 2)))))

export function momentsOf(z: Rows, h: Rows, report?: (progress: number) => void): Moments {
  const rows = rowCount(z)
  const [centredZ, centredH] = [z, h].map((table) => ({ ...table, origin: columnMeans(table) }))
  const covariance = (a: ShiftedRows, b: ShiftedRows, from: number, share: number) =>
    nested(crossProducts(a, b, (done) => report?.(from + share * done))).map((row) => row.map((total) => total / rows))
  return {
    rows,
    meanZ: centredZ.origin,
    meanH: centredH.origin,
    covarianceZ: covariance(centredZ, centredZ, 0, 0.25),
    covarianceH: covariance(centredH, centredH, 0.25, 0.25),
    cross: covariance(centredH, centredZ, 0.5, 0.5),
  }
}
