import type { Scene } from '@shared/document/scene'
import { type PictureOptions, previewOf } from '../../draw/png'
import { useFigure } from '../explore/figure-store'

const PAUSE_MS = 120
const LONGEST_PAUSE_MS = 2000

const drawn = new WeakMap<Scene, { look: string; picture: Blob }>()
let queue: Promise<unknown> = Promise.resolve()

/** Leaves the window a few frames of its own between two pictures, and more while its figure is unfinished. */
async function pause(): Promise<void> {
  for (let waited = 0; waited < LONGEST_PAUSE_MS; waited += PAUSE_MS) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    if (useFigure().shown?.settled) return
  }
}

/** A small picture of a scene. Pictures are drawn one at a time, and not at all once `signal` has given them up. */
export async function thumbnail(scene: Scene, options: PictureOptions, signal: AbortSignal): Promise<Blob> {
  const look = JSON.stringify(options)
  const known = drawn.get(scene)
  if (known?.look === look) return known.picture
  const turn = queue.then(async () => {
    signal.throwIfAborted()
    await pause()
    return previewOf(scene, options, signal, { type: 'image/jpeg', quality: 0.9 })
  })
  queue = turn.catch(() => {})
  const picture = await turn
  drawn.set(scene, { look, picture })
  return picture
}
