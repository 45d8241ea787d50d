import type { Phrase } from '@shared/base/phrase'
import { isAsking, type Scene } from '@shared/document/scene'
import { linkOrigin, returnFromLink } from './common/links'
import { ownStepNames, ownStepsTaken, takeOwnSteps, withAllLines } from './own-steps'
import { atEndOfReveal, revealOf, startingReveal, stepReveal, stillsOf } from './reveal'

// A talk goes through a slide's panels, then the lines of its text, and last the answer to its question.

export interface Clicks {
  /** The names of what appears at each step. The first step is what the slide arrives with. */
  steps: Phrase[][]
  taken: number
  /** Whether the figure's steps change it in place. */
  inPlace: boolean
}

/** Returns nothing for a scene that shows all at once. */
export function clicksOf(scene: Scene): Clicks | undefined {
  const [reveal, own] = [revealOf(scene), ownStepNames(scene)]
  if (own.length === 0) return reveal
  const { steps, taken, inPlace }: Clicks = reveal ?? { steps: [[]], taken: 1, inPlace: false }
  return { steps: [...steps, ...own.map((name) => [name])], taken: taken + ownStepsTaken(scene), inPlace }
}

/** The scene as a talk arrives at it, going forwards or back. */
export const atEndOfClicks = (scene: Scene, end: 'first' | 'last'): Scene =>
  takeOwnSteps(end === 'first' ? 0 : Infinity)(atEndOfReveal(scene, end))

/** The scene with which a talk starts. One that was stopped carries on, but an answer tried while editing is put away. */
export function startingClicks(scene: Scene): Scene {
  const started = startingReveal(scene)
  return scene.content?.revealed === undefined ? takeOwnSteps(0)(started) : started
}

/**
 * The scene after one click forwards or back, or nothing if that click leaves the scene. From a figure that a link led
 * to, either click returns to the link.
 */
export function click(scene: Scene, by: number, presenting: boolean): Scene | undefined {
  if (linkOrigin(scene)) return returnFromLink(scene)
  const [taken, inTalk] = [ownStepsTaken(scene), presenting || scene.content?.revealed !== undefined]
  if (by > 0) {
    const stepped = stepReveal(scene, by, presenting)
    if (stepped || taken === ownStepNames(scene).length) return stepped
    return inTalk ? takeOwnSteps(taken + 1)(scene) : withAllLines(scene, isAsking(scene))
  }
  if (inTalk && taken > 0) return takeOwnSteps(taken - 1)(scene)
  return scene.question?.answered ? withAllLines(scene) : stepReveal(scene, by, presenting)
}

/** The pictures that show all of a slide. A question is printed without its answer, and then with it. */
export function stillsWithAnswer(scene: Scene): Scene[] {
  const stills = stillsOf(scene)
  return scene.question ? [...stills, withAllLines(stills[stills.length - 1], true)] : stills
}
