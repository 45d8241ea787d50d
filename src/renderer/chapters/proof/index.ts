import { type Edit, together, withPanelChoice } from '@shared/document/scene'
import { defineChapter } from '../../figure/chapter'
import { shareTrait } from '../common/traits'
import { withViews } from '../common/views'
import { floor } from './floor'
import { kinds } from './kinds'
import { lean } from './lean'
import { proofSteps, type Settings, settingsSchema } from './settings'
import { stepIds, steps } from './steps'

const STEPS_FIGURE = 'proof/steps'

/** A clicker walks through the proof from the start, unless the user has chosen otherwise. */
const revealingSteps: Edit = (scene) =>
  scene.panels?.[STEPS_FIGURE] ? scene : withPanelChoice(scene, STEPS_FIGURE, { reveal: stepIds.map((id) => [id]) })

/** The map may have changed in another chapter, and the constraint was imposed on the one before. */
const liftingConstraint: Edit = (scene) => {
  const settings = scene.settings.proof
  if (typeof settings !== 'object' || !settings) return scene
  return { ...scene, settings: { ...scene.settings, proof: { ...settings, whitened: 0 } } }
}

export default defineChapter<Settings>({
  id: 'proof',
  order: 6,
  name: { en: 'The proof', zh: '证明' },
  settings: settingsSchema,
  enter: together(revealingSteps, liftingConstraint),
  comparing: {
    telling: ['picture', 'curve', 'loss', 'rotation', 'nonlinear'],
    follow: (_, { proofStep, lemmas }) => ({ proofStep, lemmas }),
    traits: ({ settings: { view, proofStep, whitened } }) => [
      view === 'steps' &&
        proofStep === proofSteps.max &&
        shareTrait('whitened', { en: 'Constraint imposed', zh: '已施加约束' }, whitened),
    ],
  },
  ...withViews<Settings>({ steps, floor, kinds, lean }),
})
