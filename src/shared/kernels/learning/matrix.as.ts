// Matrices are rows of single floats, and every side is a multiple of four.
import { addProduct, laneSum, scaled } from './lanes.as'

export function transpose(to: usize, from: usize, rows: i32, columns: i32): void {
  const row: usize = columns * 4
  const column: usize = rows * 4
  for (let i = 0; i < rows; i += 4)
    for (let j = 0; j < columns; j += 4) {
      const source = from + i * row + j * 4
      const target = to + j * column + i * 4
      const low01 = v128.shuffle<f32>(v128.load(source), v128.load(source + row), 0, 4, 1, 5)
      const high01 = v128.shuffle<f32>(v128.load(source), v128.load(source + row), 2, 6, 3, 7)
      const low23 = v128.shuffle<f32>(v128.load(source + 2 * row), v128.load(source + 3 * row), 0, 4, 1, 5)
      const high23 = v128.shuffle<f32>(v128.load(source + 2 * row), v128.load(source + 3 * row), 2, 6, 3, 7)
      v128.store(target, v128.shuffle<f32>(low01, low23, 0, 1, 4, 5))
      v128.store(target + column, v128.shuffle<f32>(low01, low23, 2, 3, 6, 7))
      v128.store(target + 2 * column, v128.shuffle<f32>(high01, high23, 0, 1, 4, 5))
      v128.store(target + 3 * column, v128.shuffle<f32>(high01, high23, 2, 3, 6, 7))
    }
}

function dot(a: usize, b: usize, bytes: usize): f32 {
  let total = f32x4.splat(0)
  for (let at: usize = 0; at < bytes; at += 16) total = addProduct(total, v128.load(a + at), v128.load(b + at))
  return laneSum(total)
}

/** Gram–Schmidt on the rows of a square matrix, in place. */
export function orthonormalise(matrix: usize, side: i32): void {
  const bytes: usize = side * 4
  const end = matrix + side * bytes
  for (let row = matrix; row < end; row += bytes) {
    const inverse: f32 = 1 / Mathf.sqrt(dot(row, row, bytes) + 1e-36)
    for (let at = row; at < row + bytes; at += 16) v128.store(at, scaled(v128.load(at), inverse))
    for (let later = row + bytes; later < end; later += bytes) {
      const overlap = f32x4.splat(-dot(row, later, bytes))
      for (let at: usize = 0; at < bytes; at += 16)
        v128.store(later + at, addProduct(v128.load(later + at), v128.load(row + at), overlap))
    }
  }
}

/** Replaces each row x by (x − mean)·scale. `frame` holds the means, followed by the scales. */
export function standardise(matrix: usize, frame: usize, rows: i32, columns: i32): void {
  const bytes: usize = columns * 4
  for (let row = matrix, end = matrix + rows * bytes; row < end; row += bytes)
    for (let at: usize = 0; at < bytes; at += 16)
      v128.store(
        row + at,
        f32x4.mul(f32x4.sub(v128.load(row + at), v128.load(frame + at)), v128.load(frame + bytes + at)),
      )
}
