import type { Phrase } from '@shared/base/phrase'
import { enlargedPanel, isChosen, movedInOrder, revealSteps } from '@shared/document/panels'
import { type Edit, hasFigure, type Scene } from '@shared/document/scene'
import { panelsIn } from '../figure/panel'
import { withAllLines } from './own-steps'
import { choose } from './panel-edits'
import { choiceOf, figureOf, standalone } from './scene-figure'

/** A scene's reveal order, and how far it has come. */
export interface Reveal {
  /** The names of what appears at each step. */
  steps: Phrase[][]
  /** How many steps have been taken. */
  taken: number
  /** Whether the steps are the figure's own, which change it in place, and not its panels. */
  inPlace: boolean
  goTo(taken: number): Edit
}

/** Returns nothing for a scene that shows all at once. A figure with steps of its own keeps its place in its settings. */
export function revealOf(scene: Scene): Reveal | undefined {
  const choice = choiceOf(scene)
  if (!choice.reveal || !hasFigure(scene)) return undefined
  const { panels, steps: own } = figureOf(scene)
  const named = own?.list ?? panelsIn(panels)
  const order = own ? choice.reveal.filter((step) => step.length > 0) : revealSteps(choice)
  if (order.length === 0) return undefined
  const steps = order.map((step) => named.filter(({ id }) => step.includes(id)).map(({ name }) => name))
  if (!own) {
    const counts = choice.reveal.flatMap((step, i) => (step.some((id) => isChosen(choice, id)) ? i + 1 : []))
    const taken = counts.filter((count) => count <= (choice.revealed ?? Infinity)).length
    return { steps, taken, inPlace: false, goTo: (to) => choose({ revealed: counts[to - 1], enlarged: undefined }) }
  }
  const places = order.map((step) => own.list.findLastIndex(({ id }) => step.includes(id)))
  const taken = places.includes(own.current)
    ? places.indexOf(own.current) + 1
    : places.filter((place) => place < own.current).length
  return { steps, taken, inPlace: true, goTo: (to) => own.goTo(places[to - 1]) }
}

/** Switches revealing on, with one panel or step a click in reading order, or off. */
export const setRevealing =
  (on: boolean): Edit =>
  (scene) => {
    const { panels, steps } = figureOf(scene)
    const reveal = on ? (steps?.list ?? panelsIn(panels)).map(({ id }) => [id]) : undefined
    return choose({ reveal, revealed: undefined })(on && steps ? steps.goTo(0)(scene) : scene)
  }

export const moveInReveal =
  (id: string, by: -1 | 1): Edit =>
  (scene) =>
    choose({ reveal: movedInOrder(revealSteps(choiceOf(scene)), id, by), revealed: undefined })(scene)

/**
 * The scene at the first or the last step of its order, as a talk arrives at it going forwards or back. A slide that
 * was saved with one panel enlarged has no others to reveal.
 */
export function atEndOfReveal(scene: Scene, end: 'first' | 'last'): Scene {
  const reveal = revealOf(scene)
  if (!reveal || (!reveal.inPlace && enlargedPanel(choiceOf(scene)))) return scene
  return reveal.goTo(end === 'first' ? 1 : reveal.steps.length)(scene)
}

/** The scene with which a talk starts: at its first step, unless a talk was stopped part of the way through it. */
export const startingReveal: Edit = (scene) =>
  revealOf(scene)?.inPlace || choiceOf(scene).revealed ? scene : atEndOfReveal(scene, 'first')

/** The scene after one click forwards or back within its order, or nothing if that click leaves the scene. */
export function stepReveal(scene: Scene, by: number, presenting: boolean): Scene | undefined {
  const reveal = revealOf(scene)
  if (!reveal || !(reveal.inPlace ? presenting : choiceOf(scene).revealed)) return undefined
  const to = reveal.taken + by
  return to >= 1 && to <= reveal.steps.length ? reveal.goTo(to)(scene) : undefined
}

/** The scene as a slide keeps it: with all revealed but an answer, and its own steps running on from the current one. */
export function asSlide(scene: Scene): Scene {
  const { steps } = figureOf(scene)
  const { reveal } = choiceOf(scene)
  const remaining = reveal && steps?.list.slice(steps.current).map(({ id }) => [id])
  return standalone(choose({ revealed: undefined, reveal: remaining ?? reveal })(withAllLines(scene)))
}

/** The pictures that show all of a slide: one with every panel, or one for each step that changes it in place. */
export function stillsOf(scene: Scene): Scene[] {
  const reveal = revealOf(scene)
  return reveal?.inPlace ? reveal.steps.map((_, i) => reveal.goTo(i + 1)(scene)) : [scene]
}
