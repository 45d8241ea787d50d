import type { Framing } from '../figure/framing'
import type { CloudMark } from '../figure/marks'
import type { Theme } from '../figure/theme'
import { deepEqual } from './deep-equal'
import { type Cloud, inPixels, type Tile } from './passes'
import { drawInSoftware } from './software'
import type { WebGlClouds } from './webgl'

/** The screen must be quick, so it takes WebGL only from a GPU. An export takes any, so that it is the same everywhere. */
export type Purpose = 'screen' | 'export'

const RESTART_MS = 1000

let webGl: { stage: WebGlClouds; hasGpu: boolean } | undefined
let drawn: { from: unknown; tiles: Tile[] } | undefined

/** Fires `change` when the clouds should be drawn again. */
export const cloudEvents = new EventTarget()

const newContext = (needsGpu: boolean) =>
  document.createElement('canvas').getContext('webgl2', {
    antialias: false,
    preserveDrawingBuffer: true,
    powerPreference: 'low-power',
    failIfMajorPerformanceCaveat: needsGpu,
  })

function changeTo(next: typeof webGl): void {
  webGl = next
  drawn = undefined
  cloudEvents.dispatchEvent(new Event('change'))
}

/** Starts WebGL if it can serve. Until then, and whenever it fails, clouds are drawn in software. */
export async function prepareWebGl(purpose: Purpose): Promise<void> {
  if (webGl) return
  const onGpu = newContext(true)
  const gl = onGpu ?? (purpose === 'export' && newContext(false))
  if (!gl) return
  const { WebGlClouds } = await import('./webgl')
  if (webGl || gl.isContextLost()) return
  // A lost context is not nursed back: the stage holds nothing that the scene cannot make again.
  gl.canvas.addEventListener('webglcontextlost', () => {
    changeTo(undefined)
    setTimeout(() => prepareWebGl('screen'), RESTART_MS)
  })
  changeTo({ stage: new WebGlClouds(gl), hasGpu: !!onGpu })
}

function drawWithWebGl(stage: WebGlClouds, clouds: Cloud[], purpose: Purpose) {
  const tiles = stage.draw(clouds)
  // Waits for the drawing, since a context lost meanwhile would leave an export without its clouds.
  if (purpose === 'export') stage.gl.getError()
  return stage.gl.isContextLost() ? undefined : tiles
}

/** Clouds cost far more than the rest of a figure, so they are not drawn again when only the rest has changed. */
export function drawClouds(marks: CloudMark[], framing: Framing, theme: Theme, purpose: Purpose): Tile[] {
  if (marks.length === 0) return []
  const clouds = marks.map((mark) => inPixels(mark, framing, theme))
  const from = [clouds, purpose]
  if (drawn && deepEqual(drawn.from, from)) return drawn.tiles
  const stage = webGl && (webGl.hasGpu || purpose === 'export') ? webGl.stage : undefined
  drawn = { from, tiles: (stage && drawWithWebGl(stage, clouds, purpose)) ?? drawInSoftware(clouds) }
  return drawn.tiles
}
