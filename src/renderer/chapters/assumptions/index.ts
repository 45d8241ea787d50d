import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { constraint } from './constraint'
import { optimum } from './optimum'
import { planning } from './planning'
import { type Settings, settingsSchema } from './settings'
import { transition } from './transition'
import { world } from './world'

export default defineChapter<Settings>({
  id: 'assumptions',
  order: 7,
  name: { en: 'Assumptions', zh: '假设条件' },
  settings: settingsSchema,
  ...withViews<Settings>({ constraint, world, transition, optimum, planning }, 'list'),
})
