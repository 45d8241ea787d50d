import type { Language } from '@shared/base/phrase'
import { same } from '@shared/document/glide'
import type { Slide } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { inLanguage, type Wording } from '@shared/document/wording'
import { choiceOf } from '../../chapters/scene-figure'
import { spoken } from '../../figure/spoken'

/** The headline that the lecturer has typed, if the scene has one. */
export function ownHeadline(scene: Scene): Wording | undefined {
  const { headline } = choiceOf(scene)
  return typeof headline === 'boolean' ? undefined : headline
}

/** The changes that give a slide another scene. A headline that the lecturer has just typed there is its title too. */
export function withScene(slide: Slide, scene: Scene): Partial<Slide> {
  const title = ownHeadline(scene)
  const isNew = title !== undefined && !same(title, ownHeadline(slide.scene))
  return isNew ? { scene, title, autoTitle: undefined } : { scene }
}

/** The title as plain text. Only one that is the headline has TeX in it. */
export function plainTitle({ title, scene }: Slide, language: Language): string {
  const text = inLanguage(title, language)
  return ownHeadline(scene) === undefined ? text : spoken(text)
}

/** What a slide may be called where the room can see it. The title of a question could be its answer. */
export function publicTitle(slide: Slide, language: Language): string {
  const { scene } = slide
  if (!scene.question) return plainTitle(slide, language)
  return spoken(inLanguage(ownHeadline(scene) || scene.question.text, language))
}
