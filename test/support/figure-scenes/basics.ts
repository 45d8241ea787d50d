import { sceneOf } from '../quick-scene'

const spiral = { kind: 'spiral', a: 1.5 }
const shear = { kind: 'shear', dimension: 3, scale: 1.3, shear: 0.7 }

export default {
  'basics-problem-trained': sceneOf('basics', { encoder: 'trained' }),
  'basics-problem-scrambled': sceneOf('basics', { encoder: 'scrambled' }),
  'basics-problem-untrained': sceneOf('basics', { encoder: 'untrained' }),
  'basics-problem': sceneOf('basics'),
  'basics-loss-shear': sceneOf('basics', { view: 'loss' }, { map: shear }),
  'basics-loss': sceneOf('basics', { view: 'loss' }, { map: spiral }),
  'basics-theorem-spiral': sceneOf('basics', { view: 'theorem' }, { map: spiral }),
  'basics-theorem': sceneOf('basics', { view: 'theorem' }),
  'basics-hypotheses': sceneOf('basics', { view: 'hypotheses' }),
  'proof-lean-lemmas': sceneOf('proof', { view: 'lean', lemmas: true }),
}
