import { sceneOf } from '../quick-scene'

export default {
  'hermite-polynomials': sceneOf('hermite', { view: 'polynomials' }),
  'hermite-expansion': sceneOf('hermite', { view: 'expansion', terms: 5 }),
  'hermite-indices': sceneOf('hermite', { view: 'indices' }),
  'mehler-both-forms': sceneOf('mehler', { form: 'both' }),
  'mehler-functions': sceneOf('mehler', { view: 'functions' }),
}
