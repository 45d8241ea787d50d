import { sceneOf } from '../quick-scene'

export default {
  'ou-spring': sceneOf('ou', { view: 'spring' }, { step: 12 }),
  'ou-stationarity': sceneOf('ou', { view: 'stationarity' }, { step: 2 }),
  'ou-stationarity-growing': sceneOf('ou', { view: 'stationarity', gain: 1.6 }, { step: 12.5 }),
  'ou-range': sceneOf('ou', { view: 'range' }),
  'ou-code': sceneOf('ou', { view: 'code' }),
}
