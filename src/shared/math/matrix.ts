import { cross, dot, type Points, type Vector } from './points'

/** A 3×3 matrix, as rows. A map of fewer dimensions uses the top left corner. */
export type Matrix3 = readonly [Vector, Vector, Vector]

export const identity: Matrix3 = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]

export function matrixOf(entry: (row: number, column: number) => number): Matrix3 {
  const row = (i: number): Vector => [entry(i, 0), entry(i, 1), entry(i, 2)]
  return [row(0), row(1), row(2)]
}

export const transpose = (a: Matrix3): Matrix3 => matrixOf((i, j) => a[j][i])
export const times = (a: Matrix3, x: Vector): Vector => [dot(a[0], x), dot(a[1], x), dot(a[2], x)]
export const product = (a: Matrix3, b: Matrix3): Matrix3 => matrixOf((i, j) => dot(a[i], [b[0][j], b[1][j], b[2][j]]))
export const determinant = (a: Matrix3): number => dot(a[0], cross(a[1], a[2]))

/** The top left corner that a map of this dimension uses. */
export const corner = (a: Matrix3, dimension: number): number[][] =>
  a.slice(0, dimension).map((row) => row.slice(0, dimension))

/** Pads a smaller matrix to 3×3 with the entries of the identity. */
export const embed = (rows: number[][]): Matrix3 => matrixOf((i, j) => rows[i]?.[j] ?? identity[i][j])

/** h ← Az for every point. */
export function transformPoints([[a, b, c], [d, e, f], [g, k, l]]: Matrix3, z: Points, h: Points): void {
  for (let i = 0; i < z.length; i += 3) {
    const x = z[i]
    const y = z[i + 1]
    const w = z[i + 2]
    h[i] = a * x + b * y + c * w
    h[i + 1] = d * x + e * y + f * w
    h[i + 2] = g * x + k * y + l * w
  }
}
