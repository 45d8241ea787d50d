import { type Edit, withPanelChoice } from '@shared/document/scene'
import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { floor } from './floor'
import { kinds } from './kinds'
import { lean } from './lean'
import { type Settings, settingsSchema } from './settings'
import { stepIds, steps } from './steps'

const STEPS_FIGURE = 'proof/steps'

/** A clicker walks through the proof from the start, unless the user has chosen otherwise. */
const revealingSteps: Edit = (scene) =>
  scene.panels?.[STEPS_FIGURE] ? scene : withPanelChoice(scene, STEPS_FIGURE, { reveal: stepIds.map((id) => [id]) })

export default defineChapter<Settings>({
  id: 'proof',
  order: 6,
  name: { en: 'The proof', zh: '证明' },
  settings: settingsSchema,
  enter: revealingSteps,
  ...withViews<Settings>({ steps, floor, kinds, lean }),
})
