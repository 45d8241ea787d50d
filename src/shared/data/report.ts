import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { dataLimits, MAX_DEGREE } from './common/limits'
import { roles } from './common/roles'
import { finite } from './quantised'
import { sampleSchema } from './sample'

export const MAX_NOTES = 12

const text = v.pipe(v.string(), v.maxLength(600))
const phrase = v.object({ en: text, zh: text })
const width = integerBetween({ min: 1, max: dataLimits.width })
const measurement = { measured: finite, standardError: finite }
const lamp = v.object({ statistic: finite, tolerance: finite, pass: v.boolean() })
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) => v.pipe(v.array(item), v.maxLength(most))

/** What was taken as z, h, z′ or h′. `part` names its array or columns, unless it is the whole file. */
const inputSchema = v.object({ role: v.picklist(roles), file: text, part: text, width, byOrder: v.boolean() })
export type DataInput = v.InferOutput<typeof inputSchema>

/**
 * All that is known of a user's data. It lives in the scene, so it is small, is plain JSON, and needs no file. Null
 * stands for what is not defined.
 */
export const reportSchema = v.object({
  inputs: upTo(roles.length, inputSchema),
  rows: integerBetween({ min: 1, max: dataLimits.rows }),
  /** The dimension of z; `embeddingDimension` is that of h. */
  dimension: width,
  embeddingDimension: width,

  finding: v.picklist(['rotation', 'near', 'linear', 'readable', 'nonlinear', 'collapsed']),
  verdict: phrase,
  notes: upTo(MAX_NOTES, phrase),

  /** R² of the linear fit of z from h. */
  r2: finite,
  /** R² of the linear fit of h from z. */
  r2Forward: finite,
  orthogonalityError: finite,
  singularValues: upTo(dataLimits.width, finite),
  /** The mean of ‖h − Qz‖². It is null unless z and h have the same width. */
  procrustesError: v.nullable(finite),
  /**
   * The determinant of Q. It is null if the widths differ or a cloud is flat, since a mirror fits a flat cloud as well
   * as a rotation does.
   */
  determinant: v.nullable(v.picklist([1, -1])),
  /** The best orthogonal Q. It is null if the widths differ, or are above three. */
  q: v.nullable(upTo(3, upTo(3, finite))),

  /** The three tests of whether h is N(0, I). */
  lamps: v.object({ mean: lamp, covariance: lamp, shape: lamp }),

  /**
   * The shares of h's variance by degree, or null for a constant h. The estimates are unbiased, and so may be under 0.
   */
  spectrum: v.nullable(
    v.object({
      /** The share of every degree above 1, together with noise. The linear share is the rest. */
      nonlinear: v.object(measurement),
      /** The share of each degree from 2 to `supportedDegree`. */
      degrees: upTo(MAX_DEGREE, v.object({ degree: integerBetween({ min: 2, max: MAX_DEGREE }), ...measurement })),
      supportedDegree: integerBetween({ min: 1, max: MAX_DEGREE }),
      /** A sentence that says why no higher degree is measured. */
      support: phrase,
      /** A warning that the shares are rough, given when z is not N(0, I). */
      caveat: v.nullable(phrase),
    }),
  ),

  pairs: v.nullable(
    v.object({
      rho: v.object(measurement),
      loss: v.object(measurement),
      /** The least loss of any h with zero mean and unit covariance, 2(1−ρ)n. */
      floor: finite,
      /** 2(1−ρ)·tr Cov h: the floor for an h of this size. */
      scaledFloor: finite,
      epsilon: finite,
      delta: finite,
      /** The bound on the Procrustes error. It is null unless the widths agree, z is N(0, I) and 0 < ρ < 1. */
      bound: v.nullable(finite),
    }),
  ),

  sample: sampleSchema,
})

export type Report = v.InferOutput<typeof reportSchema>
