import { openingScene } from '@shared/document/scene'

/** A scene that is quick to compute. */
export const sceneOf = (chapter, settings = {}, changes = {}) => ({
  ...openingScene,
  samples: 4000,
  points: 500,
  chapter,
  settings: { [chapter]: settings },
  ...changes,
})
