import { defineChapter } from '../../figure/chapter'
import { listTrait } from '../common/traits'
import { withViews } from '../common/views'
import { beatRho } from './beat-rho'
import { currentMap } from './current-map'
import { type Settings, settingsSchema } from './settings'

export default defineChapter<Settings>({
  id: 'spectrum',
  order: 5,
  name: { en: 'Spectrum', zh: 'Hermite 谱' },
  settings: settingsSchema,
  comparing: {
    telling: ['weights', 'correlation', 'product', 'function', 'decay'],
    unlabelled: ['linear-weight', 'preset'],
    traits: ({ settings: { view, weights } }) => [
      view === 'beat' && listTrait('weights', { en: 'Weights', zh: '权重' }, weights),
    ],
  },
  ...withViews<Settings>({ map: currentMap, beat: beatRho }, 'row'),
})
