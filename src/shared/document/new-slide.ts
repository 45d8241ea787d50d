import type { Content } from './content'
import type { Slide } from './lecture'
import { openingScene, withPanelChoice } from './scene'
import type { Wording } from './wording'

/** A slide of the lecturer's own, whose title is its headline. Its scene is still to be made standalone. */
export const newSlide = (content: Content, title: Wording = ''): Slide => ({
  title,
  notes: '',
  plays: false,
  scene: withPanelChoice({ ...openingScene, content }, openingScene.chapter, { headline: title }),
})
