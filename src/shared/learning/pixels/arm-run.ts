import * as v from 'valibot'
import { field } from '../../base/validators'
import { objectives } from '../settings'
import { armSchema } from '../worlds/arm'

/** All that a run on the arm's pictures depends on. */
export const armRunSchema = v.pipe(
  v.object({
    arm: armSchema,
    /** Each joint's ρ. */
    rhos: v.array(field.rho),
    objective: v.picklist(objectives),
    seed: field.seed,
  }),
  v.check(({ arm, rhos }) => rhos.length === arm.links, 'must have one ρ for each joint'),
)
export type ArmRun = v.InferOutput<typeof armRunSchema>
