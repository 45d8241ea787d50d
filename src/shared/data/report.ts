import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { dataLimits, MAX_DEGREE } from './common/limits'
import { roles } from './common/roles'
import { finite } from './quantised'
import { embeddingSampleSchema, sampleSchema } from './sample'

export const MAX_NOTES = 12

const text = v.pipe(v.string(), v.maxLength(600))
const phrase = v.object({ en: text, zh: text })
const width = integerBetween({ min: 1, max: dataLimits.width })
const rows = integerBetween({ min: 1, max: dataLimits.rows })
const degree = integerBetween({ min: 1, max: MAX_DEGREE })
const measurement = { measured: finite, standardError: finite }
const lamp = v.object({ statistic: finite, tolerance: finite, pass: v.boolean() })
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) => v.pipe(v.array(item), v.maxLength(most))
const byAxis = upTo(dataLimits.width, finite)
/** A latent that does not vary has no score. */
const byLatent = upTo(dataLimits.width, v.nullable(finite))
const determinant = v.nullable(v.picklist([1, -1]))
const q = v.nullable(upTo(3, upTo(3, finite)))
/** Whether a hypothesis holds, or null if it could not be checked. */
const hypothesis = v.nullable(v.boolean())

/** What was taken as z, h, z′ or h′. `part` names its array or columns, unless it is the whole file. */
const inputSchema = v.object({ role: v.picklist(roles), file: text, part: text, width, byOrder: v.boolean() })
export type DataInput = v.InferOutput<typeof inputSchema>

const finding = v.picklist([
  'rotation',
  'near',
  'linear',
  'elementwise',
  'readable',
  'noisy',
  'nonlinear',
  'lost',
  'unrelated',
  'collapsed',
  'undecided',
])

/** What the linear fit from z leaves of h. */
const restSchema = v.picklist(['noise', 'curvature', 'both'])
export type Rest = v.InferOutput<typeof restSchema>

const checkpointScores = v.object({
  finding,
  r2HeldOut: finite,
  weakestR2: finite,
  mcc: finite,
  /** The held-out Procrustes error as a share of the variance of z, if the widths agree. */
  leftOver: v.nullable(finite),
})
export type CheckpointScores = v.InferOutput<typeof checkpointScores>

const common = {
  inputs: upTo(roles.length, inputSchema),
  rows,
  /** How many independent rows they are worth. */
  effectiveRows: v.optional(rows),
  /** How many rows apart the pairs are, if they come from trajectories. */
  lag: v.optional(v.nullable(rows)),
  embeddingDimension: width,
  verdict: phrase,
  notes: upTo(MAX_NOTES, phrase),
  /** The three tests of whether h is N(0, I). */
  lamps: v.object({ mean: lamp, covariance: lamp, shape: lamp }),
}

/** What the verdict rests on. z is in the units that it is judged in. */
const heldOutSchema = v.object({
  rows,
  by: v.picklist(['episode', 'block']),
  /** Whether the mean of z was subtracted, and whether its axes were also divided by their spreads. */
  centred: v.boolean(),
  standardised: v.boolean(),
  procrustesError: v.nullable(finite),
  orthogonalityError: finite,
  singularValues: byAxis,
  determinant,
  q,
  mccByLatent: byLatent,
  /** The numbers of the latents, from 1, that cannot be read from h. */
  lost: upTo(dataLimits.width, width),
  rest: v.nullable(restSchema),
})

/** A report on z and h. The optional entries are missing only from one that a version 1 file holds. */
const latentReportSchema = v.object({
  ...common,
  /** The dimension of z; `embeddingDimension` is that of h. */
  dimension: width,
  finding,

  /** The mean of `r2ByLatent`. */
  r2HeldOut: v.optional(finite),
  r2ByLatent: v.optional(byLatent),
  /** The mean held-out rank correlation of each latent with the column of h that is matched to it. */
  mcc: v.optional(finite),
  heldOut: v.optional(heldOutSchema),
  hypotheses: v.optional(v.object({ gaussianZ: hypothesis, oneRho: hypothesis, centredH: hypothesis })),

  // The entries down to `q` are fitted and scored on all the rows, with z as the file gives it.
  /** R² of the linear fit of z from h. */
  r2: finite,
  /** R² of the linear fit of h from z. */
  r2Forward: finite,
  orthogonalityError: finite,
  singularValues: byAxis,
  /** The mean of ‖h − Qz‖². It is null unless z and h have the same width. */
  procrustesError: v.nullable(finite),
  /**
   * The determinant of Q. It is null if the widths differ or a cloud is flat, since a mirror fits a flat cloud as well
   * as a rotation does.
   */
  determinant,
  /** The best orthogonal Q. It is null if the widths differ, or are above three. */
  q,

  /**
   * The shares of h's variance by degree. It is null for a constant h, and for a z wide enough to fit any h. The
   * estimates are unbiased, and so may be under 0.
   */
  spectrum: v.nullable(
    v.object({
      /** The share of every degree above 1, together with noise. The linear share is the rest. */
      nonlinear: v.object(measurement),
      /** The share of each degree from 2 to `supportedDegree`. */
      degrees: upTo(MAX_DEGREE, v.object({ degree: v.pipe(degree, v.minValue(2)), ...measurement })),
      supportedDegree: degree,
      /** A sentence that says why no higher degree is measured. */
      support: phrase,
      /** A warning that the shares are rough, given when z is not N(0, I). */
      caveat: v.nullable(phrase),
    }),
  ),

  pairs: v.nullable(
    v.object({
      count: v.optional(rows),
      rho: v.object(measurement),
      rhoByLatent: v.optional(byLatent),
      /** Whether ρ differs between the directions of z by more than chance. */
      rhoDiffers: v.optional(v.boolean()),
      loss: v.object(measurement),
      /** The least loss of any h with zero mean and unit covariance, 2(1−ρ)n, if the hypotheses hold. */
      floor: finite,
      /** 2(1−ρ)·tr Cov h: the floor for an h of this size. */
      scaledFloor: finite,
      epsilon: finite,
      delta: finite,
      /** The bound on the Procrustes error. It is null unless the widths agree and every hypothesis holds. */
      bound: v.nullable(finite),
    }),
  ),

  /** In the order of training. The rest of the report is about the last. */
  checkpoints: v.optional(
    v.nullable(
      v.pipe(
        upTo(dataLimits.columns, v.object({ name: text, step: v.nullable(finite), ...checkpointScores.entries })),
        v.minLength(2),
      ),
    ),
  ),

  sample: sampleSchema,
})

/** A report on h and its next step alone. */
const embeddingReportSchema = v.object({
  ...common,
  dimension: v.null(),
  finding: v.picklist(['consistent', 'inconsistent', 'collapsed', 'undecided']),
  ...v.entriesFromList(
    ['r2', 'r2HeldOut', 'r2ByLatent', 'mcc', 'orthogonalityError', 'procrustesError', 'determinant'],
    v.null(),
  ),
  checks: v.object(v.entriesFromList(['mean', 'covariance', 'shape', 'oneRho', 'gaussianStep', 'decay'], v.boolean())),
  pairs: v.object({
    count: rows,
    rho: v.object(measurement),
    rhoByLatent: v.null(),
    loss: v.object(measurement),
    bound: v.null(),
    /** The correlation of h′ with h along each of its principal directions, descending. */
    correlations: byAxis,
    /** The least and the most of them that chance would give, if there were one ρ. */
    band: v.pipe(v.array(finite), v.length(2)),
    /** The correlation of he_d(h′) with he_d(h), pooled over the axes, beside the d-th power of that at degree 1. */
    decay: upTo(MAX_DEGREE, v.object({ degree, expected: finite, ...measurement })),
  }),
  sample: embeddingSampleSchema,
})

/**
 * All that is known of a user's data. It lives in the scene, so it is small, is plain JSON, and needs no file. Null
 * stands for what is not defined.
 */
export const reportSchema = v.variant('dimension', [latentReportSchema, embeddingReportSchema])

export type LatentReport = v.InferOutput<typeof latentReportSchema>
export type EmbeddingReport = v.InferOutput<typeof embeddingReportSchema>
export type Report = LatentReport | EmbeddingReport
