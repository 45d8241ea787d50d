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
  comparing: {
    telling: ['mean', 'degree-3', 'by-degree', 'matrix', 'by-time'],
    follow: (_, { logAxis }) => ({ logAxis }),
  },
  ...withViews<Settings>({ step: oneStep, time: overTime }, 'row'),
})
