import { bottom, type Box, centre, centredIn, inset } from '../../figure/geometry'
import { type Marks, text, type Words } from '../../figure/marks'
import { sizes } from '../../figure/theme'

const MARGINS = { top: 44, bottom: 68 }

/** The height that the title and the caption take. */
export const WORDS_HEIGHT = MARGINS.top + MARGINS.bottom

/** The largest square picture that fits between its title and its caption. */
export function captionedSquare(box: Box, title: Words, draw: (square: Box) => [Marks, caption?: Words]): Marks {
  const room = inset(box, MARGINS)
  const side = Math.min(room.width, room.height)
  const square = centredIn(room, { width: side, height: side })
  const [marks, caption] = draw(square)
  const [x, centred] = [centre(box)[0], { align: 'centre', width: box.width } as const]
  return [
    text(title, [x, square.y - 26], { ...centred, size: sizes.heading, bold: true }),
    marks,
    !!caption && text(caption, [x, bottom(square) + 22], { ...centred, size: sizes.small, ink: 'muted', lines: 2 }),
  ]
}
