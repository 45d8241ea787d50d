import { type Box, columns, right } from '../geometry'
import { line, type Marks, text, type TextStyle, type Words } from '../marks'
import { sizes } from '../theme'

export interface Row extends Pick<TextStyle, 'ink' | 'bold' | 'literal'> {
  cells: (Words | undefined)[]
}

/** A ruled table that fills its box: names at the left, values aligned to the right. */
export function table(
  box: Box,
  shares: number[],
  header: Words[] | undefined,
  body: Row[],
  size: number = sizes.body,
): Marks {
  const all: Row[] = header ? [{ cells: header, ink: 'muted' }, ...body] : body
  const height = box.height / all.length
  const cells = columns(box, shares, 14)
  return all.map(({ cells: words, ...style }, i) => {
    const y = box.y + height * (i + 0.5)
    return [
      i > 0 &&
        line(
          [
            [box.x, y - height / 2],
            [right(box), y - height / 2],
          ],
          { stroke: 'grid', width: 1.5 },
        ),
      words.map(
        (cell, j) =>
          !!cell &&
          text(cell, [j === 0 ? box.x : right(cells[j]), y], {
            ...style,
            size: header && i === 0 ? sizes.small : size,
            width: cells[j].width,
            align: j === 0 ? 'left' : 'right',
          }),
      ),
    ]
  })
}
