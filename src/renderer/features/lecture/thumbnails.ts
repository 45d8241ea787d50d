import { hasFigure, type Scene } from '@shared/document/scene'
import { type PictureOptions, previewOf } from '../../draw/png'
import { useFigure } from '../explore/figure-store'

const PAUSE_MS = 120
const LONGEST_PAUSE_MS = 2000
/** The key or click that brought a thumbnail into view shows first, and a slide that is scrolled past is never drawn. */
const FIRST_WAIT_MS = 60
/** A slide that is being edited is drawn again when it has rested for this long. */
const REDRAW_WAIT_MS = 500

const drawn = new WeakMap<Scene, { look: string; picture: Blob }>()

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** Leaves the window a few frames of its own between two pictures, and more while its figure is unfinished. */
async function pause(): Promise<void> {
  for (let waited = 0; waited < LONGEST_PAUSE_MS; waited += PAUSE_MS) {
    await wait(PAUSE_MS)
    if (useFigure().shown?.settled) return
  }
}

/** Runs work in `count` lines, each after a `rest`, unless it has been given up by then. */
function queue(count: number, rest: () => Promise<unknown>) {
  const lines = Array<Promise<unknown>>(count).fill(Promise.resolve())
  let turns = 0
  return <Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> => {
    const line = turns++ % count
    const turn = lines[line].then(async () => {
      signal.throwIfAborted()
      await rest()
      signal.throwIfAborted()
      return work()
    })
    lines[line] = turn.catch(() => {})
    return turn
  }
}

/** Figures need the workers. Words and pictures do not, and mostly wait for pictures to be decoded. */
const queues = { figures: queue(1, pause), plain: queue(3, () => wait(0)) }

/** A small picture of a scene. It is not drawn once `signal` has given it up, and later if it only `replaces` another. */
export async function thumbnail(
  scene: Scene,
  options: PictureOptions,
  signal: AbortSignal,
  replaces = false,
): Promise<Blob> {
  const look = JSON.stringify(options)
  const cached = () => (drawn.get(scene)?.look === look ? drawn.get(scene)?.picture : undefined)
  const known = cached()
  if (known) return known
  await wait(replaces ? REDRAW_WAIT_MS : FIRST_WAIT_MS)
  const picture = await queues[hasFigure(scene) ? 'figures' : 'plain'](
    signal,
    async () => cached() ?? previewOf(scene, options, signal, { type: 'image/jpeg', quality: 0.9 }),
  )
  drawn.set(scene, { look, picture })
  return picture
}
