import { clamp } from '@shared/base/numbers'
import { showsPicture } from '@shared/document/content'
import type { Picture } from '@shared/document/picture'
import { type Framing, FULL_HD } from '../framing'
import { type Box, centredIn, columns, inset, type Size, units } from '../geometry'
import type { TextSetting } from '../place'
import type { Part } from './part'
import { type Authored, hasTextColumn, textColumn, type TextFit } from './text-column'

const SIZES = { alone: 48, beside: 40, narrow: 34, column: 28 }
const NARROW_TEXT = 640
/** Text with no neighbour is set in from the margins, which keeps its lines short. */
const INDENT = 64
/** The share of the spare height that goes above short text. */
const ABOVE = { alone: 0.3, beside: 0.4 }
const GAP = 48
const COLUMN_GAP = 32
/** The share of the width that a picture or a figure takes beside text. The widest holds any whole figure. */
const SHARE = { least: 0.52, picture: 0.66, most: 0.71 }
const PICTURE_NAME = { en: 'Picture', zh: '图片' }

/**
 * A slide of the lecturer's own is 16:9 in a picture of any shape, so its lines break on the projector as they did
 * while it was written. A phone's column reflows it.
 */
export function widescreen(page: Framing): Framing {
  if (page.isColumn) return page
  const [width, height] = [page.width * page.scale, page.height * page.scale]
  const scale = Math.min(width / FULL_HD.width, height / FULL_HD.height)
  return { ...FULL_HD, scale, left: (width - scale * FULL_HD.width) / 2, top: (height - scale * FULL_HD.height) / 2 }
}

function fitted({ width, height }: Size, room: Box): Box {
  const scale = Math.min(room.width / width, room.height / height)
  return centredIn(room, { width: scale * width, height: scale * height })
}

export function picturePart(picture: Picture, room: Box): Part {
  const box = fitted(picture, room)
  return { id: 'picture', name: PICTURE_NAME, box, zoom: 1, marks: { type: 'image', box, picture } }
}

export interface SlideBody extends TextFit {
  parts: Part[]
  /** What is left for the figure. In a column it may have no height, or less than none. */
  room: Box
}

interface BodyOptions extends TextSetting {
  isColumn?: boolean
  /** The width that the figure's panels need, given at least this room, if the slide has a figure. */
  figureWidth?(least: Size): number
}

function stackedBody(slide: Authored, picture: Picture | undefined, room: Box, setting: TextSetting): SlideBody {
  const text = textColumn(slide, { ...room, height: Infinity }, { size: SIZES.column }, setting)
  const below = inset(room, { top: text.height > 0 ? text.height + COLUMN_GAP : 0 })
  const height = picture ? (room.width * picture.height) / picture.width : 0
  const parts = [...text.parts(room.y), ...(picture ? [picturePart(picture, { ...below, height })] : [])]
  return { ...text, parts, room: inset(below, { top: height }) }
}

/** Places the lecturer's text, question and picture under the headline. */
export function layOutBody(slide: Authored, room: Box, options: BodyOptions): SlideBody {
  const { content } = slide
  const hasPlaceForPicture = !!content && showsPicture(content)
  const picture = hasPlaceForPicture ? content.picture : undefined
  if (options.isColumn) return stackedBody(slide, picture, room, options)
  if (!hasTextColumn(slide))
    return { parts: picture ? [picturePart(picture, room)] : [], room, overflows: false, faults: [] }

  const padded = inset(room, { top: 20, bottom: 12 })
  const { figureWidth } = options
  if (figureWidth === undefined && !hasPlaceForPicture) {
    const text = textColumn(slide, inset(padded, { left: INDENT, right: INDENT }), { size: SIZES.alone }, options)
    return { ...text, parts: text.parts(padded.y + ABOVE.alone * (padded.height - text.height)), room }
  }
  const least = { width: SHARE.least * room.width, height: room.height }
  const wanted = figureWidth?.(least) ?? (content?.layout === 'picture' ? SHARE.picture * room.width : 0)
  const [left, right] = columns(room, [1, units(room.width * clamp(wanted / room.width, SHARE.least, SHARE.most))], GAP)
  const size = left.width < NARROW_TEXT ? SIZES.narrow : SIZES.beside
  const text = textColumn(slide, { ...padded, width: left.width }, { size }, options)
  const parts = text.parts(padded.y + ABOVE.beside * (padded.height - text.height))
  return {
    ...text,
    parts: picture ? [...parts, picturePart(picture, { ...padded, x: right.x, width: right.width })] : parts,
    room: right,
  }
}
