import { hasFigure, isAsking, type Scene } from '@shared/document/scene'
import type { Ask } from '../engine/ask'
import type { Controls } from '../figure/chapter'
import type { FigureContext } from '../figure/context'
import type { Framing } from '../figure/framing'
import { compose, type ComposeOptions, type Composition } from '../figure/layout/compose'
import { comparedFigure } from './comparison'
import { chapterOf } from './registry'
import { choiceOf, contextOf, figureOf } from './scene-figure'

interface SceneOptions extends Omit<ComposeOptions, 'finalSamples' | 'slide'> {
  ask: Ask
  live?: FigureContext['live']
}

/** Draws all that a scene shows, on a page. */
export function composeScene(scene: Scene, page: Framing, { ask, live: given, ...options }: SceneOptions): Composition {
  // A hint under the pointer could give an answer away.
  const live = given && isAsking(scene) ? { ...given, hover: undefined } : given
  const figure = (scene.pinned && hasFigure(scene) ? comparedFigure : figureOf)(scene, ask, live)
  return compose(figure, choiceOf(scene), page, { ...options, finalSamples: scene.samples, slide: scene })
}

export const controlsOf = (scene: Scene, ask: Ask, live?: FigureContext['live']): Controls =>
  hasFigure(scene) ? chapterOf(scene).controls(contextOf(scene, ask, live)) : { main: [] }
