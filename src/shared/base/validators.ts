import * as v from 'valibot'

export interface Limits {
  min: number
  max: number
}

/** The limits that the window, saved files and the command line all keep to. */
export const limits = {
  rho: { min: 0, max: 1 },
  seed: { min: 0, max: 2 ** 32 - 1 },
  step: { min: 0, max: 1e9 },
  points: { min: 100, max: 1_000_000 },
  samples: { min: 1000, max: 1e9 },
  speed: { min: 0.1, max: 8 },
  zoom: { min: 0.4, max: 4 },
  entry: { min: -1e6, max: 1e6 },
  workers: { min: 1, max: 64 },
  imageSide: { min: 240, max: 7680 },
} satisfies Record<string, Limits>

export function numberBetween({ min, max }: Limits) {
  const message = `must be a number from ${min} to ${max}`
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message))
}

export const integerBetween = (range: Limits) => v.pipe(numberBetween(range), v.integer('must be a whole number'))

const coordinate = numberBetween({ min: -1e6, max: 1e6 })
const vector = v.pipe(v.strictTuple([coordinate, coordinate, coordinate]), v.readonly())

/** Schemas for the values that scenes and jobs have in common. */
export const field = {
  rho: numberBetween(limits.rho),
  seed: integerBetween(limits.seed),
  step: numberBetween(limits.step),
  points: integerBetween(limits.points),
  samples: integerBetween(limits.samples),
  dimension: v.picklist([2, 3]),
  vector,
  axis: v.pipe(
    vector,
    v.check((axis) => Math.hypot(...axis) > 1e-9, 'must not be zero'),
  ),
}
