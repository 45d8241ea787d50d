import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { functionsView } from './functions-view'
import { kernelView } from './kernel-view'
import { type Settings, settingsSchema } from './settings'

export default defineChapter<Settings>({
  id: 'mehler',
  order: 4,
  name: { en: 'Mehler kernel', zh: 'Mehler 核' },
  settings: settingsSchema,
  comparing: {
    telling: ['partial', 'slice', 'exact', 'gap', 'terms', 'sum', 'functions'],
    follow: (_, { form }) => ({ form }),
    unlabelled: ['example'],
  },
  ...withViews<Settings>({ mehler: kernelView, functions: functionsView }, 'row'),
})
