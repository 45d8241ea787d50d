import { defineChapter } from '../../figure/chapter'
import { alignedTrait, listTrait } from '../common/traits'
import { withViews } from '../common/views'
import { armView } from './arm-view'
import { breakView } from './break-view'
import { keepProgress, resetClock } from './clock'
import { ownView } from './own-view'
import { planEnds, planView } from './plan-view'
import { type Settings, settingsSchema } from './settings'
import { trainView } from './train-view'

export default defineChapter<Settings>({
  id: 'pixels',
  order: 10,
  name: { en: 'From pixels', zh: '从像素学习' },
  settings: settingsSchema,
  results: ['trained', 'trials'],
  enter: resetClock,
  keepProgress,
  comparing: {
    telling: ['mosaic', 'h', 'x', 'scores', 'learned', 'paths'],
    // The history is the clock, which the sides share.
    unlabelled: ['history'],
    traits: ({ settings }) => [
      ['arm', 'train', 'break'].includes(settings.view) && alignedTrait(settings.aligned),
      settings.view === 'arm' && listTrait('pose', { en: 'Pose', zh: '姿势' }, settings.pose.slice(0, settings.links)),
      ...(['start', 'goal'] as const).map(
        (end) => settings.view === 'plan' && listTrait(end, planEnds[end], settings[end].slice(0, settings.links)),
      ),
    ],
  },
  ...withViews<Settings>({ arm: armView, train: trainView, plan: planView, break: breakView, own: ownView }),
})
