import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { beatRho } from './beat-rho'
import { currentMap } from './current-map'
import { type Settings, settingsSchema } from './settings'

export default defineChapter<Settings>({
  id: 'spectrum',
  order: 5,
  name: { en: 'Spectrum', zh: 'Hermite 谱' },
  settings: settingsSchema,
  ...withViews<Settings>({ map: currentMap, beat: beatRho }, 'row'),
})
