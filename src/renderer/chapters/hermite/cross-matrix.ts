import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import { crossDegreeJob } from '@shared/engine/jobs/hermite'
import type { Measurement } from '@shared/math/statistics'
import { roundedHalfWidth, share } from '../../figure/charts/format'
import { belowHeading, caption, heading } from '../../figure/charts/plot'
import type { FigureContext } from '../../figure/context'
import { bottom, type Box, centre, columns, inset, rows, units } from '../../figure/geometry'
import { type Marks, math, rect, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { DEGREES } from './settings'

/** The measured E[he_j(z)·he_k(z′)], over its exact diagonal. */
function crossMatrix(box: Box, rho: number, entries: (Measurement | undefined)[][] | undefined): Marks {
  const cells = inset(box, { left: 66, top: 34, bottom: 40 })
  const equal = DEGREES.map(() => 1)
  const [across, down] = [columns(cells, equal, 4), rows(cells, equal, 4)]
  const label = { size: sizes.small, ink: 'muted', align: 'centre' } as const
  return [
    DEGREES.map((d, i) => [
      math(i === 0 ? 'k=1' : `${d}`, [centre(across[i])[0], box.y + 12], label),
      math(i === 0 ? 'j=1' : `${d}`, [cells.x - 10, centre(down[i])[1]], { ...label, align: 'right' }),
      math(share(rho ** d), [centre(across[i])[0], bottom(box) - 16], { ...label, ink: 'accent' }),
    ]),
    math('\\rho^k', [cells.x - 10, bottom(box) - 16], { ...label, ink: 'accent', align: 'right' }),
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

export function crossMatrixPanel({ scene: { rho, seed, samples }, ask }: FigureContext): Panel {
  const measured = lazy(() => ask(crossDegreeJob, { rho, seed, samples }).value)
  return {
    id: 'matrix',
    name: { en: 'Degrees never mix', zh: '各阶互不混合' },
    shape: atLeast(NARROW, 500, { maxHeightPerWidth: 1.25 }),
    draw(box) {
      const entries = measured()?.entries
      const widest = share(
        Math.max(0, ...(entries?.flat().map((entry) => (entry ? roundedHalfWidth(entry) : 0)) ?? [])),
      )
      const [matrix, note] = rows(belowHeading(box), [1, units(66)], 8)
      return [
        heading(
          {
            en: "Degrees never mix: $\\mathbb E[\\mathrm{he}_j(z)\\,\\mathrm{he}_k(z')]$",
            zh: "各阶互不混合：$\\mathbb E[\\mathrm{he}_j(z)\\,\\mathrm{he}_k(z')]$",
          },
          box,
        ),
        crossMatrix(matrix, rho, entries),
        entries &&
          caption(
            {
              en: `Each cell is measured, at worst to ±${widest} (95%). The exact matrix has $\\rho^k$ on its diagonal and 0 elsewhere.`,
              zh: `每格均为实测值，95% 区间最宽为 ±${widest}。精确矩阵的对角线为 $\\rho^k$，其余为 0。`,
            },
            note,
          ),
      ]
    },
    tables() {
      const rows = measured()?.entries.flatMap((row, j) =>
        row.flatMap((entry, k) =>
          entry ? [[j + 1, k + 1, j === k ? rho ** (j + 1) : 0, entry.measured, entry.standardError]] : [],
        ),
      )
      return [rows && { name: 'cross degrees', columns: ['j', 'k', 'exact', 'measured', 'standardError'], rows }]
    },
    samples: () => measured()?.samples,
  }
}
