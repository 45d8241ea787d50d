import { clamp } from '@shared/base/numbers'
import type { Measurement } from '@shared/math/statistics'
import { share } from '../../figure/charts/format'
import { bottom, type Box, centre, columns, inset, rows } from '../../figure/geometry'
import { type Marks, math, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { DEGREES } from './settings'

/** The measured E[he_j(z)·he_k(z′)], over its exact diagonal. */
export function crossMatrix(box: Box, rho: number, entries: (Measurement | undefined)[][] | undefined): Marks {
  const grid = inset(box, { left: 66, top: 34, bottom: 40 })
  const equal = DEGREES.map(() => 1)
  const [across, down] = [columns(grid, equal, 4), rows(grid, equal, 4)]
  const label = { size: sizes.small, ink: 'muted', align: 'centre' } as const
  return [
    DEGREES.map((d, i) => [
      math(i === 0 ? 'k=1' : `${d}`, [centre(across[i])[0], box.y + 12], label),
      math(i === 0 ? 'j=1' : `${d}`, [grid.x - 10, centre(down[i])[1]], { ...label, align: 'right' }),
      math(share(rho ** d), [centre(across[i])[0], bottom(box) - 16], { ...label, ink: 'accent' }),
    ]),
    math('\\rho^k', [grid.x - 10, bottom(box) - 16], { ...label, ink: 'accent', align: 'right' }),
    down.map(({ y, height }, j) =>
      across.map(({ x, width }, k) => {
        const [cell, value] = [{ x, y, width, height }, entries?.[j][k]?.measured]
        return [
          rect(cell, { fill: 'panel', stroke: j === k ? 'accent' : undefined }, 6),
          value !== undefined && [
            rect(cell, { fill: 'accent', opacity: 0.38 * clamp(Math.abs(value), 0, 1) }, 6),
            text(share(value), centre(cell), {
              size: sizes.small,
              align: 'centre',
              ink: j === k ? 'ink' : 'muted',
              bold: j === k,
            }),
          ],
        ]
      }),
    ),
  ]
}
