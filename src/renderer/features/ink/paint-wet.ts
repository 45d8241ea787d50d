import { isOnPicture, picturesIn } from '../../figure/layout/ink'
import { boundsOf, marksOf, outlineOf } from '../../figure/layout/ink-outline'
import { colourOf, type Theme } from '../../figure/theme'
import type { Shown } from '../explore/figure-store'
import type { WetStroke } from './store'

/** Paints the stroke being drawn, on a canvas that lies over the figure or its mirror. */
export function paintWet(canvas: HTMLCanvasElement, wet: WetStroke | undefined, shown: Shown, theme: Theme): void {
  const pen = canvas.getContext('2d')
  if (!pen) return
  pen.resetTransform()
  pen.clearRect(0, 0, canvas.width, canvas.height)
  if (!wet) return

  const { framing, size, layers } = shown
  // The presenter's display may have another pixel ratio than the projector.
  const width = Math.round(canvas.clientWidth * (canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1))
  const zoom = width / size.width
  const height = Math.round(zoom * size.height)
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  pen.transform(zoom * framing.scale, 0, 0, zoom * framing.scale, zoom * framing.left, zoom * framing.top)
  pen.lineJoin = pen.lineCap = 'round'

  const marks = marksOf(wet, outlineOf(wet.tool, wet.points), 1, isOnPicture(boundsOf(wet.points), picturesIn(layers)))
  for (const { path, fill, stroke, width: lineWidth = 1, opacity = 1 } of marks) {
    Object.assign(pen, { lineWidth, globalAlpha: opacity })
    pen.fillStyle = pen.strokeStyle = colourOf(fill ?? stroke ?? 'ink', theme)
    pen[fill ? 'fill' : 'stroke'](new Path2D(path))
  }
}
