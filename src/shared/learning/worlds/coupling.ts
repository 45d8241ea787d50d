import { Matrix, QrDecomposition } from 'ml-matrix'
import { range } from '../../base/numbers'
import { normals } from '../../math/random'
import { strideFor } from '../common/observations'
import type { World } from './world'

const COUPLING_LAYERS = 4

/** The halves of the coordinates take turns: each gains tanh(2·W·u) of the other. W is the same for every seed. */
export function coupling(dimension: number): World {
  const [stride, half] = [strideFor(dimension), Math.ceil(dimension / 2)]
  const halves = [range(0, half - 1), range(half, dimension - 1)]
  const layers = range(0, COUPLING_LAYERS - 1).map((layer) => {
    const noise = Matrix.from1DArray(half, half, normals([0, 'coupling', layer], half * half))
    const { orthogonalMatrix, upperTriangularMatrix } = new QrDecomposition(noise)
    const w = orthogonalMatrix.mulRowVector(upperTriangularMatrix.diag().map(Math.sign)).to1DArray()
    return { from: halves[layer % 2], to: halves[1 - (layer % 2)], w }
  })
  return {
    dimension,
    apply(z, x) {
      x.set(z)
      for (const { from, to, w } of layers)
        for (let at = 0; at < x.length; at += stride)
          for (let i = 0; i < to.length; i++) {
            let total = 0
            for (let j = 0; j < from.length; j++) total += w[i * half + j] * x[at + from[j]]
            x[at + to[i]] += 1 - 2 / (1 + Math.exp(4 * total))
          }
    },
  }
}
