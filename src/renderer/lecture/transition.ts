import { glide, same } from '@shared/lecture/glide'
import { set } from '@shared/scene/scene'
import { standalone } from '../chapters'
import { prefersStillness } from '../stillness'
import { useScene } from '../stores/scene'

const GLIDE_SECONDS = 1

/** Fires `cut` when the picture is about to jump, while the canvas still holds the old one. */
export const transitionEvents = new EventTarget()

/** Makes a change of scene smooth: what can glide glides, and any jump that remains is covered by a cross-fade. */
export function transition(change: () => void): void {
  const scenes = useScene()
  const from = standalone(scenes.scene)
  change()
  const path = prefersStillness() ? undefined : glide(from, scenes.scene)
  if (path) {
    scenes.advance(set(path(0)))
    scenes.motion = { seconds: GLIDE_SECONDS, at: (progress) => set(path(progress)) }
  }
  if (!same(from, standalone(scenes.scene))) transitionEvents.dispatchEvent(new Event('cut'))
}
