import { trainJob } from '@shared/engine/jobs/learning/train'
import { defaultTraining } from '@shared/learning/settings'
import { compute } from '../../support/engine'

export const runOf = (settings = {}, rest = {}) => ({
  settings: { ...defaultTraining, ...settings },
  rho: 0.9,
  seed: 7,
  ...rest,
})

/** Settings for tests in which the result need not be good. */
export const brief = { steps: 100, width: 12, depth: 2 }

export const train = (settings?, rest?) => compute(trainJob, runOf(settings, rest))
export const lastOf = async (settings?, rest?) => (await train(settings, rest)).checkpoints.at(-1)
