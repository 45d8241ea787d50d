import { range } from '../base/numbers'
import { reflectRows, tridiagonalise } from './reflections'
import { Block, heap, kernel, reserve, withScratch } from './scratch'

// Householder's reduction, then implicit QL. ml-matrix does the same down the columns of nested arrays, which takes a
// minute at 1,024 dimensions.

const MAX_SWEEPS = 60
const [STRIP, SWEEPS_AT_ONCE] = [8, 32]

/**
 * The product of the sweeps' rotations. It is kept in narrow strips, each of which stays in the cache through many
 * sweeps.
 */
class Rotations {
  private readonly strips: Block[]
  private readonly turns: Block
  private pending: { first: number; last: number }[] = []

  constructor(private readonly size: number) {
    this.strips = range(1, Math.ceil(size / STRIP)).map(() => new Block(reserve(size * STRIP), size, STRIP, STRIP))
    this.turns = Block.zeros(SWEEPS_AT_ONCE, 2 * size)
    for (const { start } of this.strips) heap().fill(0, start, start + size * STRIP)
    for (let i = 0; i < size; i++) heap()[this.strips[Math.floor(i / STRIP)].at(i, i % STRIP)] = 1
  }

  /** Returns the room in which a sweep over these rows is to list its cosines and sines. */
  addSweep(first: number, last: number): Float64Array {
    if (this.pending.length === SWEEPS_AT_ONCE) this.flush()
    return this.turns.row(this.pending.push({ first, last }) - 1)
  }

  product(): Block {
    this.flush()
    const whole = Block.zeros(this.size, STRIP * this.strips.length)
    this.strips.forEach((strip, k) => strip.copyTo(heap(), whole.at(0, STRIP * k), whole.rowStep))
    return whole.part(0, 0, this.size, this.size)
  }

  private flush(): void {
    for (const { start } of this.strips)
      this.pending.forEach(({ first, last }, k) => kernel().rotateStrip(start, first, last, this.turns.at(k, 0)))
    this.pending = []
  }
}

/** `Math.hypot` is slow, and needed only where the squares underflow. */
function hypotenuse(a: number, b: number): number {
  const squares = a * a + b * b
  return squares > 1e-280 ? Math.sqrt(squares) : Math.hypot(a, b)
}

/** One shifted QL sweep over the block from `first` to `last`. */
function qlSweep(d: Float64Array, e: Float64Array, first: number, last: number, turns?: Float64Array): void {
  const slope = (d[first + 1] - d[first]) / (2 * e[first])
  let g = d[last] - d[first] + e[first] / (slope + (slope < 0 ? -1 : 1) * hypotenuse(slope, 1))
  let [cos, sin, shift] = [1, 1, 0]
  for (let i = last - 1, at = 0; i >= first; i--) {
    const f = sin * e[i]
    const b = cos * e[i]
    const r = (e[i + 1] = hypotenuse(f, g))
    sin = r > 0 ? f / r : 0
    cos = r > 0 ? g / r : 1
    g = d[i + 1] - shift
    const t = (d[i] - g) * sin + 2 * cos * b
    shift = sin * t
    d[i + 1] = g + shift
    g = cos * t - b
    if (!turns) continue
    turns[at++] = cos
    turns[at++] = sin
  }
  d[first] -= shift
  e[first] = g
  e[last] = 0
}

function diagonalise(diagonal: Float64Array, offDiagonal: Float64Array, rotations?: Rotations): void {
  for (let first = 0; first < diagonal.length; first++)
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
      let last = first
      while (Math.abs(offDiagonal[last]) > Number.EPSILON) last++
      if (last === first) break
      qlSweep(diagonal, offDiagonal, first, last, rotations?.addSweep(first, last))
    }
}

/** Returns the eigenvalues of a positive semi-definite matrix, descending, and on request its eigenvectors as rows. */
export function eigenOf(matrix: number[][], { withVectors = false } = {}) {
  return withScratch(() => {
    const scale = Math.max(...matrix.map((row, i) => row[i])) || 1
    const scaled = Block.of(matrix, matrix.length)
    const memory = heap()
    for (let at = scaled.start, end = scaled.at(scaled.rows, 0); at < end; at++) memory[at] /= scale
    const { diagonal, offDiagonal, reflections } = tridiagonalise(scaled)
    const rotations = withVectors ? new Rotations(matrix.length) : undefined
    diagonalise(diagonal, offDiagonal, rotations)
    const vectors = rotations?.product()
    if (vectors) reflectRows(vectors.part(0, 1), reflections)
    const order = range(0, matrix.length - 1).sort((a, b) => diagonal[b] - diagonal[a])
    return {
      values: order.map((i) => Math.max(0, diagonal[i] * scale)),
      vectors: vectors ? order.map((i) => vectors.row(i).slice()) : [],
    }
  })
}
