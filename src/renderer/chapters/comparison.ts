import type { Scene } from '@shared/document/scene'
import type { Ask } from '../engine/ask'
import type { Figure } from '../figure/chapter'
import type { FigureContext } from '../figure/context'
import { figureOf } from './scene-figure'

/** The figure of a scene that has another pinned beside it. */
export const comparedFigure = (scene: Scene, ask: Ask, live?: FigureContext['live']): Figure =>
  figureOf(scene, ask, live)
