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
  /** Of z. */
  dimension: width,
  embeddingDimension: width,

  finding: v.picklist(['rotation', 'near', 'linear', 'readable', 'nonlinear', 'collapsed']),
  verdict: phrase,
  notes: upTo(MAX_NOTES, phrase),

  /** z from h. */
  r2: finite,
  /** h from z. */
  r2Forward: finite,
  orthogonalityError: finite,
  singularValues: upTo(dataLimits.width, finite),
  /** Needs equal widths. */
  procrustesError: v.nullable(finite),
  /** Needs equal widths, and an h that has not collapsed: a mirror fits a flat cloud as well as a rotation. */
  determinant: v.nullable(v.picklist([1, -1])),
  /** Only up to three dimensions. */
  q: v.nullable(upTo(3, upTo(3, finite))),

  /** Whether h is N(0, I). */
  lamps: v.object({ mean: lamp, covariance: lamp, shape: lamp }),

  /** Shares of the variance of h, so not defined for a constant h. They are unbiased, and so may be under 0. */
  spectrum: v.nullable(
    v.object({
      /** Every degree above 1, and noise. The linear share is the rest. */
      nonlinear: v.object(measurement),
      /** From degree 2 to `supportedDegree`. */
      degrees: upTo(MAX_DEGREE, v.object({ degree: integerBetween({ min: 2, max: MAX_DEGREE }), ...measurement })),
      supportedDegree: integerBetween({ min: 1, max: MAX_DEGREE }),
      /** Says why the degrees end there. */
      support: phrase,
      /** Where z is not N(0, I). */
      caveat: v.nullable(phrase),
    }),
  ),

  pairs: v.nullable(
    v.object({
      rho: v.object(measurement),
      loss: v.object(measurement),
      /** 2(1−ρ)n. */
      floor: finite,
      /** 2(1−ρ)·tr Cov h: the floor for an h of this size. */
      scaledFloor: finite,
      epsilon: finite,
      delta: finite,
      /** On the Procrustes error of a zero-mean h. Needs equal widths and 0 < ρ < 1. */
      bound: v.nullable(finite),
    }),
  ),

  sample: sampleSchema,
})

export type Report = v.InferOutput<typeof reportSchema>
