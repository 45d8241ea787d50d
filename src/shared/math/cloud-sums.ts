import { range } from '../base/numbers'
import { shapeSums, shapeTestCount } from './gaussian-shape'
import { fourthMomentOf, evaluateLamps } from './lamps'
import { type Moments, momentsOf } from './moments'
import type { Points } from './points'
import { binOf, binWidth } from './tally'

/**
 * The histogram's range is the same for every map, so that a collapse shows. An odd count puts 0 in the middle of a
 * bin.
 */
export const histogramRange = { min: -4.1, max: 4.1, bins: 41 }

const { bins } = histogramRange

function binCounts(h: Points, component: number, centre: number): number[] {
  const counts = new Array<number>(bins).fill(0)
  for (let i = component; i < h.length; i += 3) {
    const bin = binOf(histogramRange, h[i] + centre)
    if (bin !== undefined) counts[bin]++
  }
  return counts
}

/**
 * What one batch of points z and h tells about the cloud, as numbers that add up over batches. `centre` has been taken
 * out of h. The sums for the shape test are the costly part, so `withShape` can skip them.
 */
export function cloudSums(z: Points, h: Points, centre: number[], withShape: boolean): number[] {
  const width = centre.length
  const hRows = { values: h, width, stride: 3 }
  const { rows, meanZ, meanH, covarianceZ, covarianceH, cross } = momentsOf({ ...hRows, values: z }, hRows)
  const uncentred = (matrix: number[][], a: number[], b: number[]) =>
    matrix.flatMap((row, i) => row.map((entry, j) => entry + a[i] * b[j]))
  const means = [
    ...centre,
    ...meanZ,
    ...meanH,
    ...uncentred(covarianceZ, meanZ, meanZ),
    ...uncentred(covarianceH, meanH, meanH),
    ...uncentred(cross, meanH, meanZ),
    fourthMomentOf(hRows, meanH),
  ]
  return [
    ...means.map((mean) => mean * rows),
    ...centre.flatMap((offset, component) => binCounts(h, component, offset)),
    ...(withShape ? [rows, ...shapeSums(hRows, covarianceH)] : new Array<number>(1 + shapeTestCount(width)).fill(0)),
  ]
}

export function readCloudSums(sums: Float64Array, rows: number, width: number) {
  const left = [...sums]
  const means = (count: number) => left.splice(0, count).map((total) => total / rows)
  const centred = (a: number[], b: number[]) => a.map((x) => means(width).map((moment, j) => moment - x * b[j]))

  const [centre, meanZ, offset] = [means(width), means(width), means(width)]
  const [covarianceZ, covarianceH, cross] = [centred(meanZ, meanZ), centred(offset, offset), centred(offset, meanZ)]
  const meanH = offset.map((mean, i) => mean + centre[i])
  const [fourthMoment] = means(1)
  const histograms = range(1, width).map(() => ({
    /** Probability per unit length in each bin of `histogramRange`. */
    density: left.splice(0, bins).map((count) => count / rows / binWidth(histogramRange)),
  }))
  const [shapeRows, ...shape] = left
  return {
    moments: { rows, meanZ, meanH, covarianceZ, covarianceH, cross } satisfies Moments,
    histograms,
    lamps: evaluateLamps({ rows, mean: meanH, covariance: covarianceH, fourthMoment, shape, shapeRows }),
  }
}
