import { dump } from 'npyjs'
import { rowCount, type Rows, strideOf } from '../math/rows'

/** The bytes of a `.npy` file that holds these rows, in their own precision, and each of this shape. */
export function npyBytes(rows: Rows, shape = [rows.width]): Uint8Array<ArrayBuffer> {
  const stride = strideOf(rows)
  const tight = stride === rows.width ? rows.values : rows.values.filter((_, i) => i % stride < rows.width)
  return new Uint8Array(dump(tight, [rowCount(rows), ...shape]))
}
