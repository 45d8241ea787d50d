import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { floor } from './floor'
import { kinds } from './kinds'
import { lean } from './lean'
import { type Settings, settingsSchema } from './settings'
import { steps } from './steps'

export default defineChapter<Settings>({
  id: 'proof',
  order: 6,
  name: { en: 'The proof', zh: '证明' },
  settings: settingsSchema,
  ...withViews<Settings>({ steps, floor, kinds, lean }),
})
