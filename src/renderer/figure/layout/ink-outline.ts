import { getStroke } from 'perfect-freehand'
import type { DrawingTool, InkColour, InkPoint } from '@shared/document/ink'
import type { Box, Point } from '../geometry'
import { shape, type ShapeMark } from '../marks'
import { type Ink, themes } from '../theme'

export const NIB_WIDTH = { pen: 5.5, highlighter: 38 }

const HIGHLIGHTER_OPACITY = 0.32

const YELLOW = '#ffcf00'

export const paints: Record<DrawingTool, Record<InkColour, Ink>> = {
  pen: { red: 'bad', blue: 'accent', green: 'good', plain: 'ink', yellow: YELLOW },
  highlighter: { yellow: YELLOW, green: '#2fd866', blue: '#35b5ff', red: '#ff5c8a', plain: 'outline' },
}

/** A picture keeps its colours in either theme, so a pen over it has tones that show on both white and black. */
export const paintsOnPicture: Record<InkColour, Ink> = {
  red: '#e5342b',
  blue: '#2b6fe3',
  green: '#12934f',
  yellow: YELLOW,
  plain: themes.light.ink as Ink,
}

/** Cuts each corner once, since a quick mouse reports few points. */
function rounded(points: readonly InkPoint[]): InkPoint[] {
  const near = (a: InkPoint, b: InkPoint): InkPoint => [0.75 * a[0] + 0.25 * b[0], 0.75 * a[1] + 0.25 * b[1], a[2]]
  const inner = points.slice(1).flatMap((point, i) => [near(points[i], point), near(point, points[i])])
  return points.length > 2 ? [points[0], ...inner, points[points.length - 1]] : [...points]
}

/** The polygon round a pen's stroke, or the middle of a highlighter's, which has one width. */
export function outlineOf(tool: DrawingTool, points: readonly InkPoint[], scale = 1): Point[] {
  if (tool === 'highlighter') return [points[0], ...points].map(([x, y]) => [x, y])
  const thinning = points[0][2] === undefined ? 0 : 0.6
  const size = scale * NIB_WIDTH.pen
  const input = rounded(points).map(([x, y, pressure = 0.5]) => [x, y, pressure])
  return getStroke(input, {
    size,
    thinning,
    smoothing: 0.4,
    streamline: 0.35,
    simulatePressure: false,
    last: true,
  }).map(([x, y]) => [x, y])
}

export function boundsOf(points: readonly InkPoint[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const [x, y] of points) {
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

const tenths = (value: number) => Math.round(10 * value) / 10

export function marksOf(
  { tool, colour }: { tool: DrawingTool; colour: InkColour },
  outline: Point[],
  scale: number,
  isOnPicture: boolean,
): ShapeMark[] {
  const path = `M${outline.map(([x, y]) => `${tenths(x)} ${tenths(y)}`).join('L')}`
  if (tool === 'highlighter') {
    const width = tenths(scale * NIB_WIDTH.highlighter)
    return [shape(path, { stroke: paints.highlighter[colour], width, opacity: HIGHLIGHTER_OPACITY })]
  }
  const body = shape(`${path}Z`, { fill: (isOnPicture ? paintsOnPicture : paints.pen)[colour] })
  return isOnPicture && colour === 'plain' ? [shape(body.path, { stroke: '#ffffff', width: 2 * scale }), body] : [body]
}
