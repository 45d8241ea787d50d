import type { Slide } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { asSlide, atEndOfReveal } from '../../chapters/reveal'
import { deepEqual } from '../../draw/deep-equal'

/** Whether a figure is no longer its slide's. Its clicks, and the clock of a slide that plays, are part of showing it. */
export function differsFrom({ scene: saved, plays }: Slide, scene: Scene): boolean {
  const atStart = (each: Scene) => asSlide(atEndOfReveal({ ...each, step: plays ? 0 : each.step }, 'first'))
  return !deepEqual(atStart(saved), atStart(scene))
}
