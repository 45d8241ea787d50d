import * as v from 'valibot'
import { range } from '@shared/base/numbers'
import { field, numberBetween } from '@shared/base/validators'
import { ownResultSchema } from '@shared/data/observations/result'
import { same } from '@shared/document/glide'
import type { Scene } from '@shared/document/scene'
import type { ArmRun } from '@shared/learning/pixels/arm-run'
import { objectives } from '@shared/learning/settings'
import { armSchema } from '@shared/learning/worlds/arm'
import type { FigureContext } from '../../figure/context'
import { trainedSchema, trialsSchema } from './trained'

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['arm', 'train', 'plan', 'break', 'own']), 'arm'),
  links: v.optional(armSchema.entries.links, 2),
  spread: v.optional(armSchema.entries.spread, 0.6),
  /** The last joint's ρ, if it is not the scene's. */
  lastRho: v.optional(v.nullable(field.rho), null),
  objective: v.optional(v.picklist(objectives), 'sigreg'),
  /** How much of the fitted Q has been undone. */
  aligned: v.optional(numberBetween({ min: 0, max: 1 }), 0),
  /** The arm's z at step 0. */
  pose: v.optional(field.vector, [0.9, -1.3, 0.7]),
  start: v.optional(field.vector, [-1.6, -1, 0.8]),
  goal: v.optional(field.vector, [1.3, 1.4, -0.9]),
  trained: v.optional(v.nullable(trainedSchema), null),
  trials: v.optional(trialsSchema, []),
  /** What was learned from the user's own pairs. */
  own: v.optional(v.nullable(ownResultSchema), null),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>

type Described = { scene: Pick<Scene, 'rho' | 'seed'>; settings: Settings }

export const runOf = ({
  scene: { rho, seed },
  settings: { links, spread, lastRho, objective },
}: Described): ArmRun => ({
  arm: { links, spread },
  rhos: range(1, links).map((joint) => (joint === links ? (lastRho ?? rho) : rho)),
  objective,
  seed,
})

/** The scene's encoder, unless it was trained under other settings. */
export function trainedIn(described: Described) {
  const { trained } = described.settings
  return trained && same(trained.run, runOf(described)) ? trained : undefined
}
