import { lazy } from '../base/memoize'

/** From here on, erf rounds to 1. */
const REACH = 6
const [NODES_PER_UNIT, TERMS] = [16, 11]

const slopeAt = (x: number) => (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x)

/** The series Σ 2ⁿx²ⁿ⁺¹/(2n+1)!! has no cancellation, but takes up to a hundred terms. */
function bySeries(x: number): number {
  let total = 0
  for (let term = x, n = 1; total + term !== total; term *= (2 * x * x) / (2 * n++ + 1)) total += term
  return total * slopeAt(x)
}

/** The Taylor coefficients at each node. The slope's follow from y′ = −2xy. */
const coefficients = lazy(() => {
  const table = new Float64Array((REACH * NODES_PER_UNIT + 1) * TERMS)
  for (let node = 0; node * TERMS < table.length; node++) {
    const x = node / NODES_PER_UNIT
    let [before, slope] = [0, slopeAt(x)]
    table[node * TERMS] = bySeries(x)
    for (let k = 1; k < TERMS; k++) {
      table[node * TERMS + k] = slope / k
      ;[before, slope] = [slope, (-2 * (x * slope + before)) / k]
    }
  }
  return table
})

/** The error function, to within 2e-15. */
export function erf(x: number): number {
  const size = Math.abs(x)
  if (!(size < REACH)) return Math.sign(x)
  const table = coefficients()
  const node = Math.round(size * NODES_PER_UNIT)
  const offset = size - node / NODES_PER_UNIT
  let value = 0
  for (let k = TERMS - 1; k >= 0; k--) value = value * offset + table[node * TERMS + k]
  return Math.sign(x) * Math.min(1, value)
}
