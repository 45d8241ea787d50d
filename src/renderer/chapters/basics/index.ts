import { defineChapter } from '../../figure/chapter'
import { listTrait } from '../common/traits'
import { withViews } from '../common/views'
import { hypothesesView } from './hypotheses-view'
import { lossView } from './loss-view'
import { problemView } from './problem-view'
import { type Settings, settingsSchema } from './settings'
import { theoremView } from './theorem-view'

export default defineChapter<Settings>({
  id: 'basics',
  order: 0,
  key: 'KeyF',
  name: { en: 'The idea', zh: '基本思想' },
  settings: settingsSchema,
  results: ['trained'],
  comparing: {
    telling: ['h', 'plan', 'images', 'loss', 'constraint', 'optimum', 'conclusion'],
    traits: ({ settings: { view, pose, point } }) => [
      view === 'problem' && listTrait('pose', { en: 'Pose', zh: '姿势' }, pose.slice(0, 2)),
      view === 'loss' && listTrait('point', { en: 'Marked z', zh: '标出的 z' }, point),
    ],
  },
  ...withViews<Settings>({ problem: problemView, loss: lossView, theorem: theoremView, hypotheses: hypothesesView }),
})
