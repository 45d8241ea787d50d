import * as v from 'valibot'
import { field, numberBetween } from '@shared/base/validators'
import { pairings, release } from '@shared/engine/jobs/process'
import { noiseLimits, stiffnessLimits } from '@shared/engine/jobs/spring'
import { gainLimits } from '@shared/engine/jobs/stationarity'
import type { FigureContext } from '../../figure/context'

export const thetaLimits = { min: 0.1, max: 4.5 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['ou', 'spring', 'stationarity', 'range', 'code']), 'ou'),
  dimension: v.optional(field.dimension, 2),
  /** The spring's stiffness. With ρ it fixes Δt, and σ² = 2θ keeps the cloud standard. */
  theta: v.optional(numberBetween(thetaLimits), 1),
  start: v.optional(field.vector, [3.1, 1.5, 0.5]),
  pairing: v.optional(v.picklist(pairings), 'parent'),

  /** θ and σ of the figure that sets them apart. */
  stiffness: v.optional(numberBetween(stiffnessLimits), 1),
  noise: v.optional(numberBetween(noiseLimits), 1.8),

  /** The noise of a step, as a multiple of the √(1−ρ²) that keeps the cloud standard. */
  gain: v.optional(numberBetween(gainLimits), 1),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>

export const sigmaOf = ({ settings }: Context): number => Math.sqrt(2 * settings.theta)

/** The step on show, since a scene from another chapter can be further on than the simulation goes. */
export const stepOf = ({ scene }: Context): number => Math.min(scene.step, release.steps)

/** Δt, from ρ = e^(−θΔt). It is infinite at ρ = 0. */
export const timeStepOf = ({ scene, settings }: Context): number => Math.abs(Math.log(scene.rho)) / settings.theta
