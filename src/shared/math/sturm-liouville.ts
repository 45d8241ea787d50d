import { range } from '../base/numbers'

interface Eigenfunction {
  /** λ: in the diffusion, the function's correlation with its past decays as e^(−λt). */
  rate: number
  /** Its values at the nodes. It has mean 0 and variance 1 under p, and is positive at the right end. */
  values: Float64Array
}

const CELLS = 2000
/** Each iteration shrinks a function's error by λₖ/λₖ₊₂, since the powers that it starts from are even or odd. */
const ITERATIONS = 80

/**
 * The slowest non-constant solutions of −(pφ′)′ = λpφ on [−reach, reach], with no flux through the ends, for an even
 * density p that need not be normalised. It uses inverse iteration: the equation is solved for φ by integrating twice.
 */
export function slowestEigenfunctions(density: (z: number) => number, reach: number, count: number) {
  const width = (2 * reach) / CELLS
  const nodes = new Float64Array(CELLS).map((_, i) => (i + 0.5) * width - reach)
  const total = nodes.reduce((sum, z) => sum + density(z), 0)
  const masses = nodes.map((z) => density(z) / total)
  /** The rise of φ from each node to the next, for each unit of flux between them. */
  const resistances = nodes.map((z) => (width * width * total) / density(z + width / 2))

  function inner(f: Float64Array, g: Float64Array): number {
    let sum = 0
    for (let i = 0; i < CELLS; i++) sum += masses[i] * f[i] * g[i]
    return sum
  }

  /** The flux is summed inwards from each end, which keeps its relative accuracy in the tails. */
  function invert(source: Float64Array): Float64Array {
    const [fluxes, solution] = [new Float64Array(CELLS), new Float64Array(CELLS)]
    for (let i = 0, flux = 0; i < CELLS / 2; i++) fluxes[i] = flux -= masses[i] * source[i]
    for (let i = CELLS - 1, flux = 0; i > CELLS / 2; i--) fluxes[i - 1] = flux += masses[i] * source[i]
    for (let i = 1; i < CELLS; i++) solution[i] = solution[i - 1] + fluxes[i - 1] * resistances[i - 1]
    return solution
  }

  const found: Eigenfunction[] = [{ rate: 0, values: new Float64Array(CELLS).fill(1) }]

  /** Takes the slower functions out of f and scales it to unit variance. Returns the length that it had. */
  function orthonormalise(f: Float64Array): number {
    for (const { values } of found) {
      const overlap = inner(f, values)
      for (let i = 0; i < CELLS; i++) f[i] -= overlap * values[i]
    }
    const length = Math.sqrt(inner(f, f))
    const factor = Math.sign(f[CELLS - 1]) / length
    for (let i = 0; i < CELLS; i++) f[i] *= factor
    return length
  }

  for (const power of range(1, count)) {
    let [values, length]: [Float64Array, number] = [nodes.map((z) => z ** power), 1]
    orthonormalise(values)
    for (let i = 0; i < ITERATIONS; i++) length = orthonormalise((values = invert(values)))
    found.push({ rate: 1 / length, values })
  }
  const functions = found.slice(1)
  /** The share of the slowest function's variance that a straight line explains. */
  const linearShare = inner(nodes, functions[0].values) ** 2 / inner(nodes, nodes)
  return { nodes, functions, linearShare }
}
