import { addProduct, addSquare } from './block-products'
import { type Block, heap, kernel } from './scratch'

// Each routine halves its triangle until it is small, which leaves nearly all the work to products of blocks. Only the
// lower triangle of L is read, and a 0 on its diagonal gives that unknown the value 0.

const SMALL = 16

/** A predictor with less than this share of its variance left by the ones before it adds only rounding error. */
const RANK_TOLERANCE = 1e-11

/** Splits a triangle at a multiple of `SMALL`, and the columns of x likewise. */
function halves(l: Block, x: Block) {
  const half = SMALL * Math.ceil(l.rows / (2 * SMALL))
  return {
    top: l.part(0, 0, half, half),
    corner: l.part(half, 0, l.rows, half),
    bottom: l.part(half, half),
    left: x.part(0, 0, x.rows, half),
    right: x.part(0, half),
  }
}

/** Replaces each row of x by L⁻¹ times it. */
export function solveForward(x: Block, l: Block): void {
  if (l.rows <= SMALL)
    return kernel().substitute(x.start, x.rows, x.rowStep, 1, l.start, l.rows, l.rowStep, l.columnStep)
  const { top, corner, bottom, left, right } = halves(l, x)
  solveForward(left, top)
  addProduct(right, -1, left, corner)
  solveForward(right, bottom)
}

/** Replaces each row of x by L⁻ᵀ times it. */
export function solveBackward(x: Block, l: Block): void {
  const last = l.rows - 1
  if (l.rows <= SMALL)
    return kernel().substitute(
      x.at(0, last),
      x.rows,
      x.rowStep,
      -1,
      l.at(last, last),
      l.rows,
      -l.columnStep,
      -l.rowStep,
    )
  const { top, corner, bottom, left, right } = halves(l, x)
  solveBackward(right, bottom)
  addProduct(left, -1, right, corner.transposed)
  solveBackward(left, top)
}

function factorise(a: Block, variances: number[]): void {
  if (a.rows > SMALL) {
    const { top, corner, bottom } = halves(a, a)
    factorise(top, variances)
    solveForward(corner, top)
    addSquare(bottom, -1, corner)
    return factorise(bottom, variances.slice(top.rows))
  }
  const memory = heap()
  for (let i = 0; i < a.rows; i++) {
    solveForward(a.part(i, 0, 1, i), a.part(0, 0, i, i))
    let left = memory[a.at(i, i)]
    for (let j = 0; j < i; j++) left -= memory[a.at(i, j)] ** 2
    memory[a.at(i, i)] = left > RANK_TOLERANCE * variances[i] ? Math.sqrt(left) : 0
  }
}

export const diagonalOf = (a: Block): number[] => Array.from({ length: a.rows }, (_, i) => heap()[a.at(i, i)])

/** Turns a semi-definite matrix into Cholesky's L, which has zeros in the column of each dependent predictor. */
export function cholesky(a: Block): Block {
  factorise(a, diagonalOf(a))
  for (let i = 0; i < a.rows; i++) heap().fill(0, a.at(i, i + 1), a.at(i, a.columns))
  return a
}
