import { range } from '../base/numbers'
import { meanOf, type Measurement } from './statistics'

/**
 * A tally accumulates many means at once, and the tallies of separate batches can be added. Each cell holds its count,
 * sum and sum of squares.
 */
export const newTally = (cells: number) => new Float64Array(3 * cells)

export function addSample(tally: Float64Array, cell: number, value: number): void {
  tally[3 * cell]++
  tally[3 * cell + 1] += value
  tally[3 * cell + 2] += value * value
}

/** The means of `count` cells from `first`. A cell with too few samples for an interval gives undefined. */
export const meansIn = (tally: Float64Array, first: number, count: number): (Measurement | undefined)[] =>
  range(first, first + count - 1).map((cell) =>
    tally[3 * cell] >= 20 ? meanOf(tally[3 * cell + 1], tally[3 * cell + 2], tally[3 * cell]) : undefined,
  )

/** Equal bins on a line. */
export interface Bins {
  min: number
  max: number
  bins: number
}

export const binWidth = ({ min, max, bins }: Bins): number => (max - min) / bins
export const binCentre = (bins: Bins, bin: number): number => bins.min + (bin + 0.5) * binWidth(bins)

export function binOf(bins: Bins, value: number): number | undefined {
  const bin = Math.floor((value - bins.min) / binWidth(bins))
  return bin >= 0 && bin < bins.bins ? bin : undefined
}

/** A bin's probability per unit length, from the share of the samples that fell in it. */
export function densityOf(share: number, samples: number, width: number): Measurement {
  return { measured: share / width, standardError: Math.sqrt(Math.max(0, share * (1 - share)) / samples) / width }
}

export const densitiesIn = (tally: Float64Array, first: number, bins: Bins, samples: number): Measurement[] =>
  range(first, first + bins.bins - 1).map((cell) => densityOf(tally[3 * cell] / samples, samples, binWidth(bins)))
