import type * as v from 'valibot'
import type { Phrase } from '../base/phrase'
import type { Limits } from '../base/validators'
import type { Matrix3 } from '../math/matrix'
import type { Dimension, Points } from '../math/points'
import type { Spectrum } from '../math/spectrum'

/** A map z ↦ h(z), ready to compute with. Scenes and jobs hold its plain description, a `MapSpec`. */
export interface LatentMap {
  dimension: Dimension
  origin: 'constructed' | 'trained'
  /** The matrix A is present when h(z) = Az, so that the cloud can be drawn from z alone. */
  matrix?: Matrix3
  /** Whether a nonlinear h(z) is Gaussian, where its construction tells. */
  gaussian?: boolean
  /** How far rounding the typed numbers may have moved each component, in root mean square. */
  rounding?: number[]
  /** Writes h(z) for every point, into another array. */
  apply(z: Points, h: Points): void
  /**
   * Computes the Hermite weights, the covariance and A = E[h zᵀ]. It may be slow and may throw a `Problem`, so it
   * belongs in a job.
   */
  spectrum(): Spectrum
  /** The map with its part of each degree d ≥ 1 multiplied by r^(d−1), where that has a closed form. */
  damped?(r: number): LatentMap['apply']
  /** Throws a `Problem` if h cannot be measured. It takes milliseconds; a job calls it before it samples. */
  check?(): void
}

/** A number in a spec, `spec[key]`, and the slider that sets it. */
export interface MapParameter extends Limits {
  key: string
  label: Phrase
  step: number
}

/** The right-hand side of h(z) = …, in base and ams macros. */
export interface MapTex {
  /** A form short enough for a cloud's heading. A long formula has none. */
  short?: string
  /** The TeX of each component, however long. A network has none. */
  components?: string[]
}

export interface MapPreset<Spec> {
  name: Phrase
  spec: Spec
}

/** One kind of map. Everything here is cheap, and never throws for a spec that passed the schema. */
export interface MapKind<Schema extends v.GenericSchema, Spec = v.InferOutput<Schema>> {
  schema: Schema
  name: Phrase
  /** The name of one map, if the kind's would be wrong for it. */
  nameOf?(spec: Spec): Phrase
  presets: MapPreset<Spec>[]
  parameters: MapParameter[]
  /** The parameter that leads from a linear map through this one, if there is one. */
  family?: MapParameter
  tex(spec: Spec): MapTex
  build(spec: Spec): LatentMap
}

export const defineKind = <Schema extends v.GenericSchema>(kind: MapKind<Schema>) => kind

/** Makes a 2D and a 3D preset from one spec. */
export const inBothDimensions = <const Spec>(name: Phrase, spec: Spec) =>
  ([2, 3] as const).map((dimension) => ({ name, spec: { ...spec, dimension } }))
