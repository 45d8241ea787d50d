import type { Dimension } from './points'
import { gaussianRule } from './quadrature'
import type { ComponentSpectrum, Spectrum } from './spectrum'
import { type BatchFunction, gridSpectrum } from './spectrum-grid'

export type { BatchFunction }

interface Quality {
  /** How far from the origin the grid goes. */
  reach: number
  /** The grid is densest within this distance of the origin. */
  core: number
  /** The number of nodes along an axis for each of the grids, which are tried in turn until two agree. */
  counts: Record<Dimension, number[]>
  /** Degrees below this, a multiple of 12, are computed. */
  terms: Record<Dimension, number>
}

const terms = { 1: 132, 2: 96, 3: 48 }

const qualities = {
  /** This suits smooth, costly functions such as a network. It takes about 5,000 points in 2D and 25,000 in 3D. */
  coarse: { reach: 5.6, core: 5, counts: { 1: [96, 128], 2: [44, 60], 3: [24, 30] }, terms: { 1: 36, 2: 36, 3: 36 } },
  smooth: {
    reach: 8,
    core: 2.5,
    counts: { 1: [300, 500, 8000, 12000], 2: [80, 110, 240, 340], 3: [40, 54, 80] },
    terms,
  },
  /** This suits functions with kinks or jumps. */
  rough: { reach: 6, core: 1.3, counts: { 1: [10000, 20000], 2: [220, 340], 3: [60, 92] }, terms },
} satisfies Record<string, Quality>

export interface SpectrumOptions {
  quality?: keyof typeof qualities
  /** How much further than usual the grid must go, for a function that grows fast. */
  extraReach?: number
}

/** Each axis gets its own spacing. Were they alike, a symmetric function would repeat each error on every axis. */
const rulesFor = ({ dimension }: BatchFunction, count: number, reach: number, core: number) =>
  [1, 0.87, 1.14].slice(0, dimension).map((factor) => gaussianRule(count, reach, factor * core))

const TOLERANCE = 3e-7

/**
 * The largest difference in the mean, the variance or the weight up to any degree; the last bounds that in Σ w_d·ρ^d.
 */
function disagreement(a: ComponentSpectrum, b: ComponentSpectrum): number {
  const variance = Math.max(a.variance, b.variance)
  if (variance === 0) return 0
  let running = 0
  return Math.max(
    Math.abs(a.mean - b.mean) / Math.sqrt(variance),
    Math.abs(a.variance - b.variance) / variance,
    ...a.weights.map((weight, degree) => Math.abs((running += weight - b.weights[degree]))),
  )
}

/**
 * The Hermite spectrum of any function, by quadrature. Each component's `error` is how far the last two grids differ.
 */
export function numericSpectrum(
  f: BatchFunction,
  { quality = 'smooth', extraReach = 0 }: SpectrumOptions = {},
): Spectrum {
  const { reach, core, counts, terms } = qualities[quality]
  const onGrid = (count: number) => gridSpectrum(f, rulesFor(f, count, reach + extraReach, core), terms[f.dimension])
  const [first, ...finer] = counts[f.dimension]
  let spectrum = onGrid(first)
  for (const count of finer) {
    const before = spectrum.components
    spectrum = onGrid(count)
    for (const [i, component] of spectrum.components.entries()) component.error = disagreement(component, before[i])
    if (spectrum.components.every(({ error }) => error < TOLERANCE)) break
  }
  // Comparing grids cannot reveal the mass beyond their reach, so an estimate of it is added to the error.
  const beyond = reach ** 2 * Math.exp(-(reach ** 2) / 2)
  for (const component of spectrum.components) component.error += beyond
  return spectrum
}

/** Computes only the covariance, on the second finest grid. */
export function numericCovariance(
  f: BatchFunction,
  { quality = 'smooth', extraReach = 0 }: SpectrumOptions,
): number[][] {
  const { reach, core, counts } = qualities[quality]
  const [count] = counts[f.dimension].slice(-2)
  return gridSpectrum(f, rulesFor(f, count, reach + extraReach, core), 12).covariance
}
