import { openingScene } from '@shared/document/scene'
import { defaultTraining } from '@shared/learning/settings'

/** A scene that settles quickly. */
export const light = (changes = {}) => ({ ...openingScene, points: 500, samples: 2000, ...changes })

/** Few dots and no landmarks over them, so that each can be found. */
export const sparse = { ...openingScene, points: 100, samples: 4000, step: 5, settings: { rotation: { quiz: true } } }

export const learning = (training = {}, changes = {}) => ({
  ...openingScene,
  chapter: 'learn',
  points: 1500,
  settings: { learn: { training: { ...defaultTraining, ...training } } },
  ...changes,
})

export const lastStepsOfProof = {
  chapter: 'proof',
  settings: { proof: { proofStep: 5 } },
  panels: { 'proof/steps': { reveal: [['step-5'], ['step-6']] } },
}
