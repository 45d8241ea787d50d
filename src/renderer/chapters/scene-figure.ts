import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { isVisible, type PanelChoice } from '@shared/document/panels'
import { defined, hasFigure, type Scene, withPanelChoice } from '@shared/document/scene'
import { type Ask, askNothing } from '../engine/ask'
import type { Figure } from '../figure/chapter'
import type { FigureContext } from '../figure/context'
import { type Panel, panelsIn, rowOf } from '../figure/panel'
import { withCheckedPinned } from './pinned'
import { changeSettings, chapterOf, settingsOf } from './registry'

/**
 * The key under which a scene keeps its choice of panels: the chapter, and the view if the chapter has several. A view
 * that is named after its chapter has the chapter's own key.
 */
export function figureIdOf(scene: Scene): string {
  const settings = settingsOf(scene)
  const view = 'view' in settings ? settings.view : chapterOf(scene).variant?.(settings)
  return view && view !== scene.chapter ? `${scene.chapter}/${view}` : scene.chapter
}

const EVERYTHING: PanelChoice = {}

export const choiceOf = (scene: Scene): PanelChoice => scene.panels?.[figureIdOf(scene)] ?? EVERYTHING

/** A headline belongs to its figure, but over the lecturer's text it stays when the figure beside that text changes. */
export function keepingHeadline(before: Scene, after: Scene): Scene {
  if (!after.content || after.content !== before.content || figureIdOf(after) === figureIdOf(before)) return after
  const cleared = withPanelChoice(after, figureIdOf(before), { headline: undefined })
  return withPanelChoice(cleared, figureIdOf(after), { headline: choiceOf(before).headline })
}

export const contextOf = (scene: Scene, ask: Ask, live?: FigureContext['live']): FigureContext => ({
  scene,
  settings: scene.question?.answered
    ? { ...settingsOf(scene), ...(chapterOf(scene).answered as object) }
    : settingsOf(scene),
  ask,
  shows: (id) => isVisible(choiceOf(scene), id),
  change: changeSettings,
  live,
})

/** Stands in on a slide whose layout has no place for its chapter's figure. */
const NO_FIGURE: Figure = {
  finding: () => ({ id: 'none', headline: '' }),
  panels: rowOf([]),
  facts: [],
  explanation: verbatim(''),
}

/** The scene's figure. With no `ask`, it serves to list the panels, and computes nothing. */
export const figureOf = (scene: Scene, ask = askNothing, live?: FigureContext['live']): Figure =>
  hasFigure(scene) ? chapterOf(scene).figure(contextOf(scene, ask, live)) : NO_FIGURE

export const panelsOf = (scene: Scene): Panel[] => panelsIn(figureOf(scene).panels)

/** Throws a `Problem` unless each of `ids` is one of the `known`. */
export function checkPanelIds(ids: string[], known: { id: string }[]): void {
  const unknown = ids.find((id) => !known.some((panel) => panel.id === id))
  if (unknown === undefined) return
  const list = known.map(({ id }) => id).join(', ')
  throw new Problem({
    en: `This figure has no panel “${unknown}”. It has ${list}.`,
    zh: `这张图没有“${unknown}”面板，只有 ${list}。`,
  })
}

/**
 * The scene as it is saved and opened: its own figure's settings and panels alone, with every default written out so
 * that it looks the same when defaults change. Throws a `Problem` if the chapter, a setting or a panel is wrong.
 */
export function standalone(scene: Scene): Scene {
  const alone = withCheckedPinned({ ...scene, settings: { [scene.chapter]: settingsOf(scene) } })
  const choice = choiceOf(scene)
  const panels = Object.keys(choice).length > 0 ? { [figureIdOf(scene)]: choice } : undefined
  if (hasFigure(scene) && panels) {
    const { shown = [], enlarged = [], reveal = [] } = choice
    const figure = figureOf(scene)
    checkPanelIds([shown, enlarged].flat(), panelsIn(figure.panels))
    checkPanelIds(reveal.flat(), figure.steps?.list ?? panelsIn(figure.panels))
  }
  return defined({ ...alone, panels })
}
