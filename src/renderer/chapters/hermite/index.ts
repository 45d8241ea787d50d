import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { oneStep } from './one-step'
import { overTime } from './over-time'
import { type Settings, settingsSchema } from './settings'

export default defineChapter<Settings>({
  id: 'hermite',
  order: 3,
  name: { en: 'Hermite decay', zh: 'Hermite 衰减' },
  settings: settingsSchema,
  ...withViews<Settings>({ step: oneStep, time: overTime }, 'row'),
})
