import { sum } from '@shared/base/numbers'
import type { Share } from '../panel'

export interface Demand {
  min: number
  max: number
  share: Share
}

/** Grows every length to `factor` times its weight, within its limits, with the factor that uses up the total. */
function grown(total: number, lengths: number[], weights: number[], maxima: number[]): number[] {
  const at = (factor: number) => lengths.map((length, i) => Math.max(length, Math.min(factor * weights[i], maxima[i])))
  let [low, high] = [0, 1e6]
  for (let round = 0; round < 48; round++) {
    const middle = (low + high) / 2
    if (sum(at(middle)) > total) high = middle
    else low = middle
  }
  return at(low)
}

/**
 * Divides a length. Each item gets its minimum. The rest goes by shares, then to the items that asked only to fit, and
 * last, when all are at their maximum, to everyone.
 */
export function distribute(total: number, demands: Demand[]): number[] {
  const [minima, maxima] = [demands.map(({ min }) => min), demands.map(({ max }) => max)]
  const shared = grown(
    total,
    minima,
    demands.map(({ share }) => (share === 'fit' ? 0 : share)),
    maxima,
  )
  const fitted = grown(total, shared, minima, maxima)
  return fitted.map((length) => (length * total) / sum(fitted))
}
