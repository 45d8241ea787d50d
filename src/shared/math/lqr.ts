import { Matrix, solve } from 'ml-matrix'

/** The linear dynamics x⁺ = Ax + Bu, and a cost xᵀWx + r‖u‖² at each step. The last state costs xᵀWx too. */
export interface LinearQuadratic {
  a: Matrix
  b: Matrix
  w: Matrix
  r: number
}

/**
 * The Riccati recursion, from the last step back. Under the feedback u = −gains[t]·x, a start x costs xᵀPx, and no other
 * controls cost less.
 */
export function riccati({ a, b, w, r }: LinearQuadratic, steps: number): { gains: Matrix[]; p: Matrix } {
  const gains: Matrix[] = []
  let p = w
  while (gains.length < steps) {
    const btp = b.transpose().mmul(p)
    const gain = solve(Matrix.eye(b.columns).mul(r).add(btp.mmul(b)), btp.mmul(a))
    gains.unshift(gain)
    p = Matrix.add(
      w,
      a
        .transpose()
        .mmul(p)
        .mmul(Matrix.sub(a, b.mmul(gain))),
    )
  }
  return { gains, p }
}

export interface Trajectory {
  /** One more than the controls: the start, and the state after each. */
  states: number[][]
  controls: number[][]
  stateCost: number
  controlCost: number
}

/** Runs the feedback u = −gains[t]·see(x) in a world, and adds up that world's own cost. */
export function rollOut(
  { a, b, w, r }: LinearQuadratic,
  gains: Matrix[],
  start: number[],
  see = (state: number[]) => state,
): Trajectory {
  const [states, controls] = [[Matrix.columnVector(start)], [] as Matrix[]]
  for (const [t, gain] of gains.entries()) {
    controls.push(gain.mmul(Matrix.columnVector(see(states[t].to1DArray()))).neg())
    states.push(a.mmul(states[t]).add(b.mmul(controls[t])))
  }
  return {
    states: states.map((x) => x.to1DArray()),
    controls: controls.map((u) => u.to1DArray()),
    stateCost: states.reduce((total, x) => total + x.dot(w.mmul(x)), 0),
    controlCost: controls.reduce((total, u) => total + r * u.dot(u), 0),
  }
}
