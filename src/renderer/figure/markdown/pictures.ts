import { sum } from '@shared/base/numbers'
import { pictureFaults } from './faults'
import { ASCENT, wrap } from './lines'
import { type Column, type Sheet, SMALL } from './sheet'
import type { BlockOf } from './tree'

const EMS = { between: 0.6, aboveCaption: 0.25 }
/** A small picture is enlarged no further than this, or it would blur. */
const MOST_ZOOM = 2

/** The pictures of one line side by side, at one height, each over its caption. */
export function setPictures(sheet: Sheet, { line, pictures }: BlockOf<'pictures'>, column: Column): void {
  const known = pictures.flatMap(({ name, caption }) => {
    const size = sheet.pictureSizes.get(name)
    return size ? [{ name, caption, aspect: size[0] / size[1], pixels: size[1] }] : []
  })
  const [top, gap] = [sheet.y, Math.min(EMS.between * column.size, column.width / (4 * pictures.length))]
  const [aspects, gaps] = [sum(known.map(({ aspect }) => aspect)), gap * (known.length - 1)]
  const sharpest = MOST_ZOOM * Math.max(...known.map(({ pixels }) => pixels))
  const height = Math.min(sheet.tallestPicture, sharpest, (column.width - gaps) / aspects)
  let left = column.left + (column.width - gaps - height * aspects) / 2
  const bottoms = [top]
  for (const { name, caption, aspect } of known) {
    const box = { x: left, y: top, width: height * aspect, height }
    sheet.y = top + height
    sheet.rows.push({
      line,
      baseline: top + Math.min(height, ASCENT * column.size),
      bottom: sheet.y,
      right: left + box.width,
      draw: ([x, y], held) => ({ type: 'image', box: { ...box, x: x + box.x, y: y + top }, picture: held[name] }),
    })
    if (caption.length > 0) {
      const strip = known.length > 1 ? { ...column, left, width: box.width } : column
      const [size, words] = [SMALL * column.size, sheet.wordsOf({ line, inlines: caption }, { isSmall: true })]
      sheet.y += EMS.aboveCaption * size
      sheet.write(line, wrap(words, strip.width / size, sheet.ruler), { ...strip, size, align: 'centre', ink: 'muted' })
    }
    bottoms.push(sheet.y)
    left += box.width + gap
  }
  sheet.y = Math.max(...bottoms)

  for (const picture of pictures.filter(({ name }) => !sheet.pictureSizes.has(name))) {
    const words = sheet.wordsOf({ line, inlines: [picture] }, { pictureFault: pictureFaults.unknown })
    sheet.write(line, wrap(words, column.width / column.size, sheet.ruler), column)
  }
}
