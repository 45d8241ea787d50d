import type { Point } from '../geometry'
import { linePath, type Marks, math, shape } from '../marks'
import type { Ink } from '../theme'
import { numberTex } from './format'

/** `name = [ … ]`, centred. Its columns never move, so that changing numbers do not shake it. */
export function matrixMarks(
  name: string,
  entries: number[][],
  [x, y]: Point,
  { size = 23, ink = 'ink' as Ink, nameWidth = name ? 2.3 : 0, decimals = 2 } = {},
): Marks {
  const [cellWidth, rowHeight] = [(2.1 + decimals / 2) * size, 1.36 * size]
  const [width, height] = [entries[0].length * cellWidth + 0.5 * size, entries.length * rowHeight]
  const left = x - width / 2 + (nameWidth * size) / 2
  const top = y - height / 2
  const bracket = (edge: number, inward: number) =>
    linePath([
      [edge + inward, top],
      [edge, top],
      [edge, top + height],
      [edge + inward, top + height],
    ])
  return [
    !!name && math(`${name}=`, [left - 9, y], { size, ink, align: 'right' }),
    shape(bracket(left, 7) + bracket(left + width, -7), { stroke: ink, width: 1.8 }),
    entries.map((row, i) =>
      row.map((entry, j) =>
        math(
          Math.abs(entry) < 1e3 ? numberTex(entry, Math.abs(entry) < 9.99 ? decimals : 0) : '\\cdots',
          [left + (j + 1) * cellWidth, top + (i + 0.5) * rowHeight],
          { size, ink, align: 'right' },
        ),
      ),
    ),
  ]
}
