import type { Placed } from '../figure/place'

/** Fewer shapes than this are quicker to paint than a sheet is to copy. */
const FEWEST_SHAPES = 40

const sheets = new WeakMap<object, OffscreenCanvas>()

/**
 * While only the clouds change, the many shapes on top of a picture, which are its ink, are painted once on a clear
 * sheet. Returns that sheet and the marks beneath it. Any other painting of the canvas drops the sheet.
 */
export function withInkSheet(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  marks: Placed[],
  onlyCloudsChanged: boolean,
  paintOn: (pen: OffscreenCanvasRenderingContext2D, shapes: Placed[]) => void,
): { beneath: Placed[]; sheet?: OffscreenCanvas } {
  const first = 1 + marks.findLastIndex(({ type }) => type !== 'shape')
  if (!onlyCloudsChanged || marks.length - first < FEWEST_SHAPES) {
    sheets.delete(canvas)
    return { beneath: marks }
  }
  let sheet = sheets.get(canvas)
  if (!sheet) {
    sheets.set(canvas, (sheet = new OffscreenCanvas(canvas.width, canvas.height)))
    paintOn(sheet.getContext('2d') as OffscreenCanvasRenderingContext2D, marks.slice(first))
  }
  return { beneath: marks.slice(0, first), sheet }
}
