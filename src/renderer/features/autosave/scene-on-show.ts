import type { Slide } from '@shared/document/lecture'
import type { ViewState } from '@shared/document/saved-state'
import { defined, type Scene, setOptional, withPanelChoice } from '@shared/document/scene'
import { withAllLines } from '../../chapters/own-steps'
import { choiceOf, figureIdOf } from '../../chapters/scene-figure'
import { deepEqual } from '../../draw/deep-equal'
import { differsFrom } from '../lecture/differs'

// The lecture and the view state are two files, and a kill may come between their writes. So a slide's words, pictures and
// ink are written with the lecture alone, which also keeps the view state small.

type SceneOnShow = Pick<ViewState, 'scene' | 'ofSlide'>

function wordsOf(scene: Scene) {
  const { content, question, ink } = withAllLines(scene)
  return { content, question, ink, figure: figureIdOf(scene), headline: choiceOf(scene).headline }
}

/** The scene on show, less what the current slide holds of it. */
export function withoutSlide(scene: Scene, slide: Slide | undefined): SceneOnShow {
  if (!slide || !deepEqual(wordsOf(scene), wordsOf(slide.scene))) return { scene }
  const { content, question } = scene
  return {
    scene: setOptional({ content: undefined, question: undefined, ink: undefined })(scene),
    ofSlide: { changed: differsFrom(slide, scene), revealed: content?.revealed, answered: question?.answered },
  }
}

/** Puts the scene together again. Returns nothing if the slide has since become another, which is then the one to show. */
export function withSlide({ scene, ofSlide }: SceneOnShow, slide: Slide | undefined): Scene | undefined {
  if (!ofSlide || !slide) return scene
  const { content, question, ink, figure, headline } = wordsOf(slide.scene)
  if (figure !== figureIdOf(scene)) return undefined
  const whole = setOptional({
    content: content && defined({ ...content, revealed: ofSlide.revealed }),
    question: question && defined({ ...question, answered: ofSlide.answered }),
    ink,
  })(withPanelChoice(scene, figure, { headline }))
  return ofSlide.changed || !differsFrom(slide, whole) ? whole : undefined
}
