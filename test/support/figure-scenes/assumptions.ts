import { sceneOf } from '../quick-scene'

export default {
  'assumptions-eigenfunctions': sceneOf('assumptions', { view: 'eigenfunctions' }),
  'assumptions-stuck': sceneOf('assumptions', { view: 'stuck' }),
  'assumptions-lqr-axis': sceneOf('assumptions', { view: 'lqr', oneAxis: true }),
  'assumptions-lqr': sceneOf('assumptions', { view: 'lqr' }),
}
