const TURN = 2 * Math.PI

/** The same angle, from −π to π. */
export const wrapped = (angle: number): number => angle - TURN * Math.round(angle / TURN)

const NODES = 400
/** The Gaussian has no mass to speak of beyond this. */
const REACH = 9

/**
 * The best R² of z ~ N(0, 1) from the angle spread·z, known only up to whole turns. The best guess is the mean of all
 * the z that give that angle, and R² is its variance. The integrand is periodic, so equal steps converge fast.
 */
export function wrappedLimit(spread: number): number {
  const period = TURN / spread
  const turns = Math.ceil(REACH / period)
  let variance = 0
  for (let node = 0; node < NODES; node++) {
    let [density, moment] = [0, 0]
    for (let turn = -turns; turn <= turns; turn++) {
      const z = period * ((node + 0.5) / NODES - 0.5 + turn)
      const weight = Math.exp((-z * z) / 2) / Math.sqrt(TURN)
      density += weight
      moment += z * weight
    }
    if (density > 0) variance += ((moment * moment) / density) * (period / NODES)
  }
  return Math.min(1, variance)
}
