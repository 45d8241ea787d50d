import { Matrix, QrDecomposition } from 'ml-matrix'
import { memoize } from '../../base/memoize'
import { range } from '../../base/numbers'
import type { Points } from '../../math/points'
import { normals } from '../../math/random'
import { block, kernel, withBlocks } from '../common/blocks'
import { couple, COUPLING_LAYERS, halvesFor, join, split } from '../common/halves'
import { strideFor } from '../common/observations'
import { multiplyPacked, packColumns, packedRoom, packedSide, packRows } from '../common/packed'
import type { World } from './world'

/** Saved maps depend on every bit of x up to this dimension, so it is computed in double precision, as they were. */
const MAX_NARROW = 8
const POINTS_AT_ONCE = 256

const layers = range(0, COUPLING_LAYERS - 1)

function narrowMatrix(noise: Float32Array, half: number): number[] {
  const { orthogonalMatrix, upperTriangularMatrix } = new QrDecomposition(Matrix.from1DArray(half, half, noise))
  return orthogonalMatrix.mulRowVector(upperTriangularMatrix.diag().map(Math.sign)).to1DArray()
}

/** The same Q by Gram–Schmidt on the columns. A second pass mends what single precision lost in the first. */
function wideMatrix(noise: Float32Array, half: number): number[] {
  return withBlocks(() => {
    const side = packedSide(half)
    const { address, values } = block(side, side)
    const across = (at: number) => (at % half) * side + Math.floor(at / half)
    noise.forEach((entry, at) => (values[across(at)] = entry))
    for (let pass = 0; pass < 2; pass++) kernel().orthonormalise(address, side)
    return Array.from(noise, (_, at) => values[across(at)])
  })
}

/** Each layer's orthogonal W, row after row. */
export function couplingMatrices(dimension: number): number[][] {
  const half = Math.ceil(dimension / 2)
  const orthogonalise = dimension > MAX_NARROW ? wideMatrix : narrowMatrix
  return layers.map((layer) => orthogonalise(normals([0, 'coupling', layer], half * half), half))
}

function narrowMixing(dimension: number): World['apply'] {
  const [stride, half] = [strideFor(dimension), Math.ceil(dimension / 2)]
  const halves = [range(0, half - 1), range(half, dimension - 1)]
  const steps = couplingMatrices(dimension).map((w, layer) => ({
    from: halves[layer % 2],
    to: halves[1 - (layer % 2)],
    w,
  }))
  return (z, x) => {
    x.set(z)
    for (const { from, to, w } of steps)
      for (let at = 0; at < x.length; at += stride)
        for (let i = 0; i < to.length; i++) {
          let total = 0
          for (let j = 0; j < from.length; j++) total += w[i * half + j] * x[at + from[j]]
          x[at + to[i]] += 1 - 2 / (1 + Math.exp(4 * total))
        }
  }
}

function wideMixing(dimension: number): World['apply'] {
  const [half, side] = [dimension / 2, packedSide(dimension / 2)]
  const packedMatrices = couplingMatrices(dimension).map((w) =>
    withBlocks(() => {
      const [transposed, room] = [block(side, side), packedRoom(side, side)]
      w.forEach((entry, at) => (transposed.values[(at % half) * side + Math.floor(at / half)] = entry))
      packColumns(room, transposed)
      return room.values.slice()
    }),
  )
  function mix(z: Points, x: Points): void {
    const points = packedSide(z.length / dimension)
    const [whole, halves, products] = [block(points, dimension), halvesFor(points, dimension), block(points, side)]
    const [u, w] = [packedRoom(points, side), packedRoom(side, side)]
    whole.values.set(z)
    split(halves, whole, dimension)
    for (const layer of layers) {
      const changed = halves[1 - (layer % 2)]
      w.values.set(packedMatrices[layer])
      packRows(u, halves[layer % 2])
      multiplyPacked(products, u, w)
      couple(changed, changed, products, 1)
    }
    join(whole, halves, dimension)
    x.set(whole.values.subarray(0, x.length))
  }
  return (z, x) => {
    for (let at = 0, size = POINTS_AT_ONCE * dimension; at < z.length; at += size)
      withBlocks(() => mix(z.subarray(at, at + size), x.subarray(at, at + size)))
  }
}

const mixingIn = memoize((dimension: number) => (dimension > MAX_NARROW ? wideMixing : narrowMixing)(dimension), 4)

/**
 * The halves of the coordinates take turns: each gains tanh(2·W·u) of the other. W is the same for every seed. Past
 * eight, the dimension must be even.
 */
export const coupling = (dimension: number): World => ({ dimension, apply: (z, x) => mixingIn(dimension)(z, x) })
