import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { enter, keepProgress } from './memory'
import { type Settings, settingsSchema } from './settings'
import { spectral } from './spectral'
import { sweep } from './sweep'
import { train } from './train'

export default defineChapter<Settings>({
  id: 'learn',
  order: 8,
  name: { en: 'Learn it live', zh: '现场训练' },
  settings: settingsSchema,
  enter,
  keepProgress,
  ...withViews<Settings>({ train, spectral, sweep }, 'row'),
})
