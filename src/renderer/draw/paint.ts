import { memoize } from '@shared/base/memoize'
import type { Framing } from '../figure/framing'
import { apart, type Box } from '../figure/geometry'
import { type CloudMark, type HeatMark, type ShapeMark, STROKE_WIDTH } from '../figure/marks'
import type { Placed, PlacedText } from '../figure/place'
import { colourOf, hasHalo, type Theme } from '../figure/theme'
import type { Formula } from '../figure/typeset/formula'
import { drawClouds, type Purpose } from './clouds'
import { heatImage } from './heat'
import { paintImage } from './images'
import { withInkSheet } from './ink-sheet'
import { pixelBox, type Tile } from './passes'
import { paintPixels } from './pixels'
import { fontOf } from './text-metrics'

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

export const HALO_WIDTH = 6
export const DASHES = [9, 8]

const glyphOutline = memoize((path: string) => new Path2D(path), 1000)

const outlines = new WeakMap<Formula, Path2D>()

function outlineOf(formula: Formula): Path2D {
  let outline = outlines.get(formula)
  if (outline) return outline
  outlines.set(formula, (outline = new Path2D()))
  for (const {
    path,
    transform: [a, d, e, f],
  } of formula.glyphs)
    outline.addPath(glyphOutline(path), { a, d, e, f })
  return outline
}

/** Ink keeps its marks from frame to frame, so its long paths are parsed only once. */
const paths = new WeakMap<ShapeMark, Path2D>()

function paintShape(pen: Pen, mark: ShapeMark, theme: Theme) {
  const { path, fill, stroke, width = STROKE_WIDTH, dashed, opacity = 1, halo, clip } = mark
  const outline = paths.get(mark) ?? new Path2D(path)
  paths.set(mark, outline)
  if (clip) {
    pen.beginPath()
    pen.rect(clip.x, clip.y, clip.width, clip.height)
    pen.clip()
  }
  pen.globalAlpha *= opacity
  if (hasHalo(halo, theme)) {
    pen.strokeStyle = theme.ground
    pen.lineWidth = (stroke ? width : 0) + HALO_WIDTH - 2
    pen.stroke(outline)
  }
  if (fill) {
    pen.fillStyle = colourOf(fill, theme)
    pen.fill(outline)
  }
  if (stroke) {
    pen.strokeStyle = colourOf(stroke, theme)
    pen.lineWidth = width
    if (dashed) pen.setLineDash(DASHES)
    pen.stroke(outline)
  }
}

function paintText(pen: Pen, { runs, size, bold, ink = 'ink', halo }: PlacedText, theme: Theme) {
  pen.strokeStyle = theme.ground
  pen.lineWidth = HALO_WIDTH + 2
  for (const pass of halo ? (['stroke', 'fill'] as const) : (['fill'] as const))
    for (const { run, x, y, scale = 1, ink: own = ink } of runs) {
      const em = scale * size
      pen.fillStyle = colourOf(own, theme)
      if ('text' in run) {
        pen.font = fontOf(em, run.font ?? { bold })
        pen[`${pass}Text`](run.text, x, y)
        continue
      }
      pen.save()
      pen.transform(em, 0, 0, em, x, y)
      pen.lineWidth /= em
      pen[pass](outlineOf(run.formula))
      pen.restore()
    }
}

function paintHeat(pen: Pen, mark: HeatMark, theme: Theme) {
  pen.drawImage(heatImage(mark, theme), mark.box.x, mark.box.y, mark.box.width, mark.box.height)
}

function paintTile(pen: Pen, { image, source: from, target: to }: Tile) {
  pen.resetTransform()
  pen.drawImage(image, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height)
}

function paintMark(pen: Pen, mark: Placed, theme: Theme, tileOf: (cloud: CloudMark) => Tile): void {
  switch (mark.type) {
    case 'shape':
      return paintShape(pen, mark, theme)
    case 'text':
      return paintText(pen, mark, theme)
    case 'heat':
      return paintHeat(pen, mark, theme)
    case 'pixels':
      return paintPixels(pen, mark, pen.getTransform().a)
    case 'image':
      return paintImage(pen, mark, theme)
    case 'cloud':
      return paintTile(pen, tileOf(mark))
    case 'grip':
      return
    default:
      return mark satisfies never
  }
}

interface PaintOptions {
  purpose: Purpose
  transparent?: boolean
  /** Only these boxes are painted, since the rest of the canvas already shows this picture. */
  within?: Box[]
}

/** Paints a picture: the same code serves the window and every exported pixel. */
export function paint(
  pen: Pen,
  marks: Placed[],
  framing: Framing,
  theme: Theme,
  { purpose, transparent, within }: PaintOptions,
): void {
  const { beneath, sheet } = withInkSheet(pen.canvas, marks, !!within, (clear, shapes) =>
    paint(clear, shapes, framing, theme, { purpose, transparent: true }),
  )
  const clouds = marks.filter((mark) => mark.type === 'cloud')
  const tiles = drawClouds(clouds, framing, theme, purpose)

  // Safari has `reset` only from 17.2.
  if (!within) pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height)
  pen.save()
  if (within) {
    pen.beginPath()
    for (const { x, y, width, height } of within.map((box) => pixelBox(box, framing))) pen.rect(x, y, width, height)
    pen.clip()
  }
  pen.fillStyle = theme.ground
  if (!transparent) pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height)
  pen.setTransform(framing.scale, 0, 0, framing.scale, framing.left, framing.top)
  pen.lineJoin = pen.lineCap = 'round'
  pen.textRendering = 'geometricPrecision'
  for (const mark of beneath) {
    if (mark.type === 'text' && within?.every((box) => apart(box, mark.box, mark.size))) continue
    pen.save()
    pen.globalAlpha = mark.fade ?? 1
    paintMark(pen, mark, theme, (cloud) => tiles[clouds.indexOf(cloud)])
    pen.restore()
  }
  pen.resetTransform()
  if (sheet) pen.drawImage(sheet, 0, 0)
  pen.restore()
}
