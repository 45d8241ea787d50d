/** A value estimated from samples, with its standard error. */
export interface Measurement {
  measured: number
  standardError: number
}

/** A measurement beside the value that theory gives. */
export interface Estimate extends Measurement {
  exact: number
}

/** A Gaussian has 95% of its mass within this many deviations. */
export const WITHIN_95 = 1.959964

/** Half the width of the pointwise 95% interval. */
export const halfWidth = ({ standardError }: Measurement): number => WITHIN_95 * standardError

/** The mean of independent samples, from their sum and the sum of their squares. */
export function meanOf(total: number, squares: number, count: number): Measurement {
  const measured = total / count
  return { measured, standardError: Math.sqrt(Math.max(0, squares / count - measured ** 2) / (count - 1)) }
}

/** ΣP/ΣS over independent samples of (P, S), with the delta method's error. */
export function ratioOf(sums: { p: number; s: number; pp: number; ps: number; ss: number }): Measurement {
  const measured = sums.p / sums.s
  const residual = sums.pp - 2 * measured * sums.ps + measured ** 2 * sums.ss
  return { measured, standardError: Math.sqrt(Math.max(0, residual)) / sums.s }
}

/** The number of array entries that `addRatio` uses for one ratio. */
export const RATIO_SUMS = 5

export function addRatio(sums: Float64Array, at: number, p: number, s: number): void {
  sums[at] += p
  sums[at + 1] += s
  sums[at + 2] += p * p
  sums[at + 3] += p * s
  sums[at + 4] += s * s
}

/** The ratio that `addRatio` has accumulated at index `at`. `offset` is first subtracted from ΣP and ΣS. */
export function ratioAt(sums: Float64Array, at: number, offset = 0): Measurement {
  const [p, s, pp, ps, ss] = sums.subarray(at)
  return ratioOf({ p: p - offset, s: s - offset, pp, ps, ss })
}

/**
 * A polynomial's variance lies far out, so a standard normal `x` is stretched by `width`, and the sample is weighted
 * back by this ratio of densities.
 */
export const importanceWeight = (x: number, width: number): number =>
  width * Math.exp((x * x * (1 - width * width)) / 2)
