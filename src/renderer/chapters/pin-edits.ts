import * as v from 'valibot'
import { same } from '@shared/document/glide'
import { isChosen, isVisible, panelIdsSchema } from '@shared/document/panels'
import { defined, type Edit, hasFigure, type Scene, withPanelChoice } from '@shared/document/scene'
import { askNothing } from '../engine/ask'
import { DESIGN_WIDTHS } from '../figure/framing'
import { halve, isLegible } from '../figure/layout/halves'
import { panelsIn } from '../figure/panel'
import { setOwnMapAside } from './common/own-maps'
import { comparedFigure } from './comparison'
import { swapped } from './pinned'
import { chapterOf, settingsOf } from './registry'
import { choiceOf, figureIdOf } from './scene-figure'

/** The least room that a comparison is made for: the narrowest window, or a slide with text, over a long footer. */
const ROOM = { x: 0, y: 0, width: DESIGN_WIDTHS.min - 96, height: 874 }

/** `settings.beforeComparing` is undone and autosaved with the scene, but left out of every file. */
const memorySchema = v.fallback(
  v.record(v.string(), v.object({ before: v.optional(panelIdsSchema), chosen: v.optional(panelIdsSchema) })),
  {},
)

/** For each figure, the panels that it showed before the comparison, and those that were chosen for it. */
const memoryOf = ({ settings }: Scene) => v.parse(memorySchema, settings.beforeComparing)

const remember = (scene: Scene, beforeComparing: ReturnType<typeof memoryOf> | undefined): Scene => ({
  ...scene,
  settings: defined({ ...scene.settings, beforeComparing }),
})

/** The chosen panels if they are legible twice over, or else the most telling of them that are. */
function legiblePanels(scene: Scene): string[] | undefined {
  const [choice, { panels }] = [choiceOf(scene), comparedFigure(scene, askNothing)]
  const chosen = panelsIn(panels).flatMap(({ id }) => (isChosen(choice, id) ? id : []))
  const fits = (ids: string[]) => isLegible(halve(panels, ids, ROOM).cells)
  if (fits(chosen)) return choice.shown
  const telling = chapterOf(scene).comparing?.telling.filter((id) => chosen.includes(id)) ?? []
  // Something that is in view stays in view, be it enlarged or all that a talk has revealed so far.
  const first = [...telling, ...chosen].find((id) => isVisible(choice, id)) ?? chosen[0]
  const kept = (telling.length > 0 ? telling : chosen).reduce(
    (ids, id) => (!ids.includes(id) && fits([...ids, id]) ? [...ids, id] : ids),
    [first],
  )
  return chosen.filter((id) => kept.includes(id))
}

/** Hides panels until both sides are legible. Ending the comparison brings them back. */
export const fitPanels: Edit = (scene) => {
  const [figure, memory, { shown }] = [figureIdOf(scene), memoryOf(scene), choiceOf(scene)]
  const chosen = legiblePanels(scene)
  const remembered = remember(scene, { ...memory, [figure]: defined({ before: shown, chosen }) })
  return withPanelChoice(remembered, figure, { shown: chosen })
}

/** Pins the scene as A. */
export const pin: Edit = (scene) => {
  if (scene.pinned || !hasFigure(scene)) return scene
  const { rho, map, chapter } = scene
  return fitPanels({ ...remember(scene, undefined), pinned: { rho, map, settings: { [chapter]: settingsOf(scene) } } })
}

/** Leaves B alone. A typed or learned map of A's stays in the Map menu. */
export const unpin: Edit = (scene) => {
  if (!scene.pinned) return scene
  const { settings } = setOwnMapAside({ ...scene, map: scene.pinned.map })
  const alone = remember(defined({ ...scene, settings, pinned: undefined }), undefined)
  return Object.entries(memoryOf(scene)).reduce(
    (restored, [figure, { before, chosen }]) =>
      same(scene.panels?.[figure]?.shown, chosen) ? withPanelChoice(restored, figure, { shown: before }) : restored,
    alone,
  )
}

const fitOnce: Edit = (scene) => (figureIdOf(scene) in memoryOf(scene) ? scene : fitPanels(scene))

/** Puts A where the controls reach it. Two sets of data may make different figures. */
export const swap: Edit = (scene) => {
  const next = swapped(scene)
  return figureIdOf(next) === figureIdOf(scene) ? next : fitOnce(next)
}

/**
 * Takes a comparison along when an edit leads to another figure. A keeps its ρ and its map, and in a chapter that is new
 * to it starts with B's settings. A saved scene brings a comparison of its own, which is left as it was saved.
 */
export function carryComparison(before: Scene, after: Scene): Scene {
  const { pinned, chapter } = after
  if (!pinned || pinned.settings !== before.pinned?.settings || figureIdOf(after) === figureIdOf(before)) return after
  const settings =
    chapter === before.chapter ? { ...pinned.settings } : { [chapter]: settingsOf(after), ...pinned.settings }
  return fitOnce({ ...after, pinned: { ...pinned, settings } })
}
