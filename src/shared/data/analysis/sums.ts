import { range } from '../../base/numbers'
import type { Moments } from '../../math/moments'
import { addScaled, streamedProducts } from '../../math/products'
import type { Progress } from '../common/progress'
import type { RowSource } from '../common/row-source'

/** Sums over some rows of z and h side by side. Those of a part can be taken from the whole, without another pass. */
export interface Sums {
  rows: number
  values: Float64Array
  products: Float64Array
}

/** Adds each of `others`, with the sign, to a copy of `first`. */
export function combine(first: Sums, sign: 1 | -1, others: Sums[]): Sums {
  const total = { rows: first.rows, values: first.values.slice(), products: first.products.slice() }
  for (const { rows, values, products } of others) {
    total.rows += sign * rows
    addScaled(total.values, sign, values)
    addScaled(total.products, sign, products)
  }
  return total
}

export function summerOf(z: RowSource, h: RowSource) {
  const width = z.width + h.width
  function readBoth(row: number, into: Float64Array, at: number): void {
    z.readRow(row, into, at)
    h.readRow(row, into, at + z.width)
  }
  // Offsets from the first row lose no digits to a large mean, and leave a constant column exactly 0.
  const origin = new Float64Array(width)
  readBoth(0, origin, 0)

  function sumsOf(rows: Uint32Array, report?: Progress): Sums {
    const read = (i: number, into: Float64Array, at: number) => readBoth(rows[i], into, at)
    const { sums, products } = streamedProducts(rows.length, width, read, origin, report)
    return { rows: rows.length, values: sums, products: products.values as Float64Array }
  }

  function momentsFrom({ rows, values, products }: Sums): Moments {
    const means = values.map((total) => total / rows)
    const [ofZ, ofH] = [range(0, z.width - 1), range(z.width, width - 1)]
    const block = (down: number[], across: number[]) =>
      down.map((i) => across.map((j) => products[i * width + j] / rows - means[i] * means[j]))
    return {
      rows,
      meanZ: ofZ.map((j) => origin[j] + means[j]),
      meanH: ofH.map((j) => origin[j] + means[j]),
      covarianceZ: block(ofZ, ofZ),
      covarianceH: block(ofH, ofH),
      cross: block(ofH, ofZ),
    }
  }
  return { sumsOf, momentsFrom }
}

export type Summer = ReturnType<typeof summerOf>

export const spreadsOf = (covariance: number[][]): number[] =>
  covariance.map((row, j) => Math.sqrt(Math.max(0, row[j])))
