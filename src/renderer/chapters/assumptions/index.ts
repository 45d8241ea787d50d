import { defineChapter } from '../../figure/chapter'
import { listTrait } from '../common/traits'
import { withViews } from '../common/views'
import { constraint } from './constraint'
import { eigenfunctions } from './eigenfunctions'
import { lqr } from './lqr'
import { optimum } from './optimum'
import { planning } from './planning'
import { type Settings, settingsSchema } from './settings'
import { stuck } from './stuck'
import { transition } from './transition'
import { world } from './world'

const ends = { start: { en: 'Start', zh: '起点' }, goal: { en: 'Goal', zh: '终点' } }

export default defineChapter<Settings>({
  id: 'assumptions',
  order: 7,
  name: { en: 'Assumptions', zh: '假设条件' },
  settings: settingsSchema,
  comparing: {
    telling: [
      'h',
      'bent',
      'loss',
      'losses',
      'terms',
      'curve',
      'kept',
      'bound',
      'first',
      'curves',
      'paths',
      'costs',
      'slowest',
      'next',
    ],
    follow: (_, { played }) => ({ played }),
    traits: ({ settings }) => [
      ...(['start', 'goal'] as const).map(
        (end) =>
          settings.view === 'planning' && {
            ...listTrait(`${end}-${settings.dimension}`, ends[end], settings[end].slice(0, settings.dimension)),
            isMinor: true,
          },
      ),
      settings.view === 'lqr' && listTrait('launch', ends.start, settings.launch.slice(0, 2)),
    ],
  },
  ...withViews<Settings>({ constraint, world, eigenfunctions, transition, optimum, stuck, planning, lqr }),
})
