import { glide } from '@shared/document/glide'
import { set } from '@shared/document/scene'
import { standalone } from '../../chapters/scene-figure'
import { deepEqual } from '../../draw/deep-equal'
import { prefersReducedMotion } from '../common/reduced-motion'
import { useScene } from '../explore/scene-store'

const GLIDE_SECONDS = 1

/** Fires `cut` when the picture is about to jump, while the canvas still holds the old one. */
export const transitionEvents = new EventTarget()

/** Makes a change of scene smooth: what can glide glides, and any jump that remains is covered by a cross-fade. */
export function transition(change: () => void): void {
  const scenes = useScene()
  const from = standalone(scenes.scene)
  change()
  const path = prefersReducedMotion() ? undefined : glide(from, scenes.scene)
  if (path) {
    scenes.advance(set(path(0)))
    scenes.motion = { seconds: GLIDE_SECONDS, at: (progress) => set(path(progress)) }
  }
  if (!deepEqual(from, standalone(scenes.scene))) transitionEvents.dispatchEvent(new Event('cut'))
}
