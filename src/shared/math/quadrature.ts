import { Arena } from '../kernels/arena'
import { lazyKernel } from '../kernels/instantiate'
import binary from '../kernels/spectrum/transform.as.ts?wasm'
import { hermiteValues } from './hermite'

/** A quadrature rule for E f(x), x ~ N(0, 1), symmetric about 0. */
export interface QuadratureRule {
  nodes: Float64Array
  weights: Float64Array
}

/**
 * The midpoint rule in t, for x = core·sinh t over ±reach. It converges exponentially on smooth functions, as
 * Gauss–Hermite does, but crowds its nodes within ±core, where a kink or a jump costs the most. `count` is even, so no
 * node is 0.
 */
export function gaussianRule(count: number, reach: number, core: number): QuadratureRule {
  const step = (2 * Math.asinh(reach / core)) / count
  const nodes = new Float64Array(count).map((_, i) => core * Math.sinh((i + 0.5 - count / 2) * step))
  const weights = nodes.map(
    (x) => (step * Math.sqrt(core * core + x * x) * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI),
  )
  return { nodes, weights }
}

const kernel = lazyKernel<{
  heapStart(): number
  transform(
    values: number,
    columns: number,
    basis: number,
    half: number,
    terms: number,
    folded: number,
    result: number,
  ): void
}>(binary)
const arena = new Arena(kernel)

/**
 * Returns a function that takes the first axis of a grid from values at the rule's nodes to the coefficients of `terms`
 * polynomials, a multiple of 12, and makes it the last axis. Its result is a view of the kernel's memory, valid until
 * any such function is called again.
 */
export function axisTransform(
  { nodes, weights }: QuadratureRule,
  terms: number,
): (values: Float64Array) => Float64Array {
  const half = nodes.length / 2
  const basis = new Float64Array(half * terms)
  const polynomials = new Float64Array(terms)
  for (let i = 0; i < half; i++) {
    hermiteValues(nodes[half + i], polynomials)
    for (let d = 0; d < terms; d++) basis[i * terms + d] = weights[half + i] * polynomials[d]
  }
  return (values) => {
    const columns = values.length / nodes.length
    const sizes = [basis.byteLength, values.byteLength, nodes.byteLength, 8 * columns * terms]
    arena.reset()
    // The input may be the last result, which growing would detach and the basis could overwrite, so it is copied
    // first.
    const input = arena.fits(sizes) ? values : values.slice()
    const [basisAt, inputAt, foldedAt, resultAt] = arena.allocate(sizes)
    const { buffer } = arena
    new Float64Array(buffer, inputAt).set(input)
    new Float64Array(buffer, basisAt).set(basis)
    kernel().transform(inputAt, columns, basisAt, half, terms, foldedAt, resultAt)
    return new Float64Array(buffer, resultAt, columns * terms)
  }
}
