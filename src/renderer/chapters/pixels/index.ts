import { defineChapter } from '../../figure/chapter'
import { rowOf } from '../../figure/panel'
import { withViews } from '../common/views'
import { type Settings, settingsSchema } from './settings'

const name = { en: 'From pixels', zh: '从像素学习' }

export default defineChapter<Settings>({
  id: 'pixels',
  order: 10,
  name,
  settings: settingsSchema,
  ...withViews<Settings>({
    arm: {
      label: name,
      figure: () => ({
        finding: () => ({ id: 'pending', headline: name }),
        panels: rowOf([]),
        facts: [],
        explanation: name,
      }),
      controls: () => ({ main: [] }),
    },
  }),
})
