import { set } from '@shared/document/scene'
import { defineChapter } from '../../figure/chapter'
import { listTrait } from '../common/traits'
import { withViews } from '../common/views'
import { codeView } from './code-view'
import { controls } from './controls'
import { figure } from './figure'
import { rangeView } from './range-view'
import { type Settings, settingsSchema } from './settings'
import { springView } from './spring-view'
import { stationarityView } from './stationarity-view'

const enter = set({ step: 2 })

export default defineChapter<Settings>({
  id: 'ou',
  order: 2,
  name: { en: 'OU process', zh: 'OU 过程' },
  settings: settingsSchema,
  enter,
  autoplay: true,
  comparing: {
    telling: [
      'cluster',
      'step',
      'paths',
      'cloud',
      'steps',
      'variance',
      'margin',
      'siblings',
      'parent',
      'covariance',
      'residual',
    ],
    // These follow from ρ and θ.
    unlabelled: ['sigma', 'time-step'],
    traits: ({ settings: { view, start, dimension } }) => [
      view === 'ou' && {
        ...listTrait(`start-${dimension}`, { en: 'Starting point', zh: '起点' }, start.slice(0, dimension)),
        isMinor: true,
      },
    ],
  },
  ...withViews<Settings>({
    ou: { label: { en: 'Positive pairs', zh: '正样本对' }, figure, controls, enter },
    spring: { ...springView, enter },
    stationarity: { ...stationarityView, enter },
    range: rangeView,
    code: codeView,
  }),
})
