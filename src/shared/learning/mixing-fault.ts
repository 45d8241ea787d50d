import { memoize } from '../base/memoize'
import { range } from '../base/numbers'
import { corner, determinant, embed, matrixOf } from '../math/matrix'
import { norm } from '../math/points'
import { normals } from '../math/random'
import { buildMixing, type MixingSpec } from './worlds/mixings'

/** How a mixing sends different z to one x: by pressing a region flat, or by folding one region over another. */
export type MixingFault = 'flattens' | 'folds'

const POINTS = 512
const STEP = 1e-4
/** A Jacobian whose rows, scaled to length 1, span less volume than this is singular. */
const SINGULAR = 1e-6
/** A fault counts when it touches this share of the points. */
const NOTICEABLE = 0.03

/** At each of some Gaussian points, the sign of the Jacobian's determinant, or 0 where it is singular. */
const jacobianSigns = memoize((text: string): number[] => {
  const { dimension, apply } = buildMixing({ kind: 'formula', text })
  const z = Float64Array.from(normals([0, 'jacobian'], 3 * POINTS))
  const moved = (axis: number, by: number) => {
    const x = new Float64Array(z.length)
    apply(
      z.map((value, i) => (i % 3 === axis ? value + by : value)),
      x,
    )
    return x
  }
  const differences = range(0, 2).map((axis) => {
    const before = moved(axis, -STEP)
    return moved(axis, STEP).map((after, i) => after - before[i])
  })
  return range(0, POINTS - 1).map((point) => {
    const slopes = matrixOf((row, axis) => differences[axis][3 * point + row])
    const jacobian = embed(corner(slopes, dimension))
    const volume = determinant(jacobian) / jacobian.reduce((product, row) => product * norm(row), 1)
    return Math.abs(volume) > SINGULAR ? Math.sign(volume) : 0
  })
})

/**
 * Why no encoder can undo a typed mixing, as far as its Jacobian shows. The named mixings all have inverses. A mixing
 * that only wraps around, as an angle does, goes unnoticed.
 */
export function mixingFault(spec: MixingSpec): MixingFault | undefined {
  if (spec.kind !== 'formula') return undefined
  const signs = jacobianSigns(spec.text)
  const isCommon = (sign: number) => signs.filter((each) => each === sign).length > NOTICEABLE * POINTS
  if (isCommon(0)) return 'flattens'
  return isCommon(1) && isCommon(-1) ? 'folds' : undefined
}
