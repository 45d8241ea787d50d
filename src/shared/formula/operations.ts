import { hermiteValues } from '../math/hermite'
import { type FunctionName, functions, type Operator } from './tree'

// Each operation has its own loop, which leaves its result in `x`. One shared loop that called them would be several
// times slower.

export const binary: Record<Operator, (x: Float64Array, y: Float64Array) => void> = {
  '+'(x, y) {
    for (let i = 0; i < x.length; i++) x[i] += y[i]
  },
  '-'(x, y) {
    for (let i = 0; i < x.length; i++) x[i] -= y[i]
  },
  '*'(x, y) {
    for (let i = 0; i < x.length; i++) x[i] *= y[i]
  },
  '/'(x, y) {
    for (let i = 0; i < x.length; i++) x[i] /= y[i]
  },
  '^'(x, y) {
    for (let i = 0; i < x.length; i++) x[i] = power(x[i], y[i])
  },
  min(x, y) {
    for (let i = 0; i < x.length; i++) x[i] = Math.min(x[i], y[i])
  },
  max(x, y) {
    for (let i = 0; i < x.length; i++) x[i] = Math.max(x[i], y[i])
  },
  atan2(x, y) {
    for (let i = 0; i < x.length; i++) x[i] = Math.atan2(x[i], y[i])
  },
}

/** Small whole powers are computed by squaring, which is much quicker than `**`. */
function power(base: number, exponent: number): number {
  if ((exponent & 63) !== exponent) return base ** exponent
  let result = 1
  for (let bits = exponent | 0; bits > 0; bits >>= 1, base *= base) if (bits & 1) result *= base
  return result
}

export function unary(op: FunctionName | 'negate', x: Float64Array): void {
  if (op === 'negate') for (let i = 0; i < x.length; i++) x[i] = -x[i]
  else if (op === 'abs') for (let i = 0; i < x.length; i++) x[i] = Math.abs(x[i])
  else if (op === 'sign') for (let i = 0; i < x.length; i++) x[i] = Math.sign(x[i])
  else if (op === 'relu') for (let i = 0; i < x.length; i++) x[i] = Math.max(x[i], 0)
  else if (op === 'sqrt') for (let i = 0; i < x.length; i++) x[i] = Math.sqrt(x[i])
  else if (op === 'exp') for (let i = 0; i < x.length; i++) x[i] = Math.exp(x[i])
  else if (op === 'sin') for (let i = 0; i < x.length; i++) x[i] = Math.sin(x[i])
  else if (op === 'cos') for (let i = 0; i < x.length; i++) x[i] = Math.cos(x[i])
  else if (op === 'tanh') for (let i = 0; i < x.length; i++) x[i] = Math.tanh(x[i])
  else for (let i = 0, rare = functions[op]; i < x.length; i++) x[i] = rare(x[i])
}

export function hermitePolynomial(op: 'he' | 'He', degree: number, x: Float64Array): void {
  const polynomials = new Float64Array(degree + 1)
  let factor = 1
  if (op === 'He') for (let d = 2; d <= degree; d++) factor *= Math.sqrt(d)
  for (let i = 0; i < x.length; i++) x[i] = factor * hermiteValues(x[i], polynomials)[degree]
}
