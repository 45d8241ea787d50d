import type { Slide } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { chapterOf } from '../../chapters/registry'
import { asSlide, atEndOfReveal } from '../../chapters/reveal'
import { figureIdOf } from '../../chapters/scene-figure'
import { deepEqual } from '../../draw/deep-equal'

function withoutResults(scene: Scene): Scene {
  const { id, results = [] } = chapterOf(scene)
  const strip = (settings: Scene['settings']) => ({
    [id]: Object.fromEntries(Object.entries(settings[id] ?? {}).filter(([name]) => !results.includes(name))),
  })
  const { settings, pinned } = scene
  return { ...scene, settings: strip(settings), pinned: pinned && { ...pinned, settings: strip(pinned.settings) } }
}

/** Whether a figure is no longer its slide's. Its clicks, and the clock of a slide that plays, are part of showing it. */
export function differsFrom({ scene: saved, plays }: Slide, scene: Scene): boolean {
  const atStart = (each: Scene) =>
    withoutResults(asSlide(atEndOfReveal({ ...each, step: plays ? 0 : each.step }, 'first')))
  return !deepEqual(atStart(saved), atStart(scene))
}

/** Whether a scene is this slide, though perhaps with other settings. */
export function showsSlide({ scene: saved }: Slide, scene: Scene): boolean {
  const wordsOf = ({ content }: Scene) => content && [content.layout, content.text, content.picture]
  return saved.content
    ? deepEqual(wordsOf(saved), wordsOf(scene))
    : !scene.content && figureIdOf(saved) === figureIdOf(scene)
}

/** Whether two versions of a slide differ at most in words and ink, which leave every other field the same object. */
export const sameFigure = (a: Slide | undefined, b: Slide | undefined): boolean =>
  (['settings', 'map', 'camera', 'rho', 'step', 'pinned'] as const).every(
    (field) => a?.scene[field] === b?.scene[field],
  )
