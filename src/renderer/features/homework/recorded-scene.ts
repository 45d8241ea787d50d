import { defined, type Edit, type Scene } from '@shared/document/scene'
import { changeSettings, chapterOf } from '../../chapters/registry'
import { figureIdOf, standalone } from '../../chapters/scene-figure'
import { deepEqual } from '../../draw/deep-equal'

/** The whole figure alone, without the slide's words, pictures, ink, question or choice of panels. */
export function recordedScene(scene: Scene): Scene {
  const { answered } = chapterOf(scene)
  const told = scene.question?.answered && answered ? changeSettings(answered)(scene) : scene
  return standalone(defined({ ...told, content: undefined, ink: undefined, question: undefined, panels: undefined }))
}

/** Brings a recorded figure back, within all that `recordedScene` left out if the slide still shows that figure. */
export const withRecorded =
  (recorded: Scene): Edit =>
  (scene) => {
    const slide = figureIdOf(scene) === figureIdOf(recorded) && scene
    const settings = { ...scene.settings, ...recorded.settings }
    return defined({ ...slide, ...recorded, pinned: recorded.pinned, settings })
  }

/** Whether two recorded scenes differ in no more than the clock and the camera. */
export const isSameFigure = (a: Scene, b: Scene): boolean => deepEqual(a, { ...b, step: a.step, camera: a.camera })
