import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { expansionView } from './expansion-view'
import { indicesView } from './indices-view'
import { oneStep } from './one-step'
import { overTime } from './over-time'
import { polynomialsView } from './polynomials-view'
import { type Settings, settingsSchema } from './settings'

export default defineChapter<Settings>({
  id: 'hermite',
  order: 3,
  name: { en: 'Hermite decay', zh: 'Hermite 衰减' },
  settings: settingsSchema,
  comparing: {
    telling: ['mean', 'degree-3', 'by-degree', 'matrix', 'by-time', 'product', 'function', 'weights', 'chosen', 'norm'],
    follow: (_, { logAxis }) => ({ logAxis }),
    unlabelled: ['example'],
  },
  ...withViews<Settings>({
    polynomials: polynomialsView,
    expansion: expansionView,
    indices: indicesView,
    step: oneStep,
    time: overTime,
  }),
})
