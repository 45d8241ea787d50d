import { sceneOf } from './figures'

/** One grey pixel, which claims to be a picture of 4:3. */
export const picture = {
  data: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  width: 1600,
  height: 1200,
}

export const question = {
  text: 'Which map has the lowest loss?',
  choices: ['A rotation', 'A twist', 'They tie'],
  correct: [0],
  answer: 'Only degree 1 keeps all of $\\rho$.',
}

/** A scene with the lecturer's own content under this headline. */
export const slideScene = (content, changes = {}, choice = {}) =>
  sceneOf(
    'rotation',
    {},
    { content: { text: '', ...content }, panels: { rotation: { headline: 'Mine', ...choice } }, ...changes },
  )
