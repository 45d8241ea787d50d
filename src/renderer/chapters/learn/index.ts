import { defineChapter } from '../../figure/chapter'
import { alignedTrait } from '../common/traits'
import { withViews } from '../common/views'
import { dimensions } from './dimensions'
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
  results: ['dimensionScores'],
  enter,
  keepProgress,
  comparing: {
    telling: ['h', 'loss', 'recovery', 'scores', 'ladder', 'error'],
    // The history is the clock, which the sides share.
    unlabelled: ['history'],
    follow: (_, { sweeping }) => ({ sweeping }),
    traits: ({ settings: { view, aligned } }) => [(view === 'train' || view === 'spectral') && alignedTrait(aligned)],
  },
  ...withViews<Settings>({ train, spectral, sweep, dimensions }, 'row'),
})
