import { clamp } from '@shared/base/numbers'
import { corner, determinant, embed, product, transpose } from '@shared/math/matrix'
import { type Dimension, scale, type Vector } from '@shared/math/points'
import type { SingularValues } from '@shared/math/singular-values'
import { lineEntry } from '../../figure/charts/estimates'
import { nonzeroTex } from '../../figure/charts/format'
import { carryThrough, segment } from '../../figure/charts/landmarks'
import { matrixMarks } from '../../figure/charts/matrix'
import { globe, shapeLayers } from '../../figure/charts/shapes'
import { project } from '../../figure/charts/view'
import { wires } from '../../figure/charts/wires'
import { bottom, type Box, centre, grid, inset } from '../../figure/geometry'
import { circle, legend, type Marks, math, text, type Words } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { singularValueTex } from './matrix-finding'
import type { Context } from './settings'
import { spaceMarks, spaceView, thinCloud, thinDots } from './space'

/** A matrix as it is drawn, with its decomposition. */
export interface ShownMatrix extends SingularValues {
  rows: number[][]
}

const LEAST_REACH = 2
/** Inside the unit sphere, so that the ellipsoid holds the shape. */
const SHAPE_SIZE = 0.55

/** The view holds the whole ellipsoid of the typed matrix, and moves seldom. The unit sphere shows the scale. */
const reachFor = ({ values }: SingularValues) =>
  Math.max(LEAST_REACH, 2 ** (Math.ceil(3 * Math.log2(1.1 * values[0])) / 3))

/** On the way to Q the figure's A is no longer the matrix in the cells, so the heading says so. */
function headingAt(pressed: number): Words {
  if (pressed === 0) return '$h(z)=Az$'
  const share = `${pressed === 1 ? 100 : clamp(Math.round(100 * pressed), 1, 99)}%`
  return { en: `$Az$, with $A$ moved ${share} of the way to $Q$`, zh: `$Az$：$A$ 已向 $Q$ 移动 ${share}` }
}

export function ellipsoidPanel(context: Context, typed: SingularValues, shown: ShownMatrix): Panel {
  const [a, dimension] = [embed(shown.rows), shown.rows.length as Dimension]
  const { shape, pressed } = context.settings
  const semiAxes = shown.directions.map(([x, y = 0, z = 0], i): Vector => {
    // Either end of an axis will do, and the one that is chosen must not jump as the matrix moves.
    return scale([x, y, z], shown.values[i] * (x + 1.1 * y + 1.2 * z < 0 ? -1 : 1))
  })
  return {
    id: 'ellipsoid',
    name: { en: 'The ellipsoid', zh: '椭球' },
    shape: atLeast(440, 520, { maxHeightPerWidth: 1.4 }),
    draw(box) {
      const view = spaceView(context, inset(box, { bottom: 36 }), dimension, reachFor(typed))
      const [z, carry] = [thinCloud(context, dimension), carryThrough(a)]
      const origin: Vector = [0, 0, 0]
      const marks = spaceMarks('ellipsoid', view, headingAt(pressed), [
        {
          layers: [
            ...(z ? [thinDots(z, z, a)] : []),
            ...(shape === 'auto' || shape === 'sphere' ? [] : shapeLayers(shape, view, carry, SHAPE_SIZE)),
            wires(view, globe(dimension).map(carry), 'accent', 1.7),
            wires(
              view,
              semiAxes.map((end) => segment(origin, end)),
              'ink',
              2.6,
            ),
          ],
          inFront: circle(view.origin, view.unit, { stroke: 'ink', dashed: true, width: 2.5, clip: view.box }),
          labels: semiAxes.flatMap((end, i) =>
            shown.values[i] > 0 ? { tex: `\\sigma_${i + 1}`, at: project(view, end) } : [],
          ),
        },
      ])
      const key = [
        lineEntry({ en: 'length 1', zh: '长度为 1 的点' }, { stroke: 'ink', dashed: true }),
        lineEntry({ en: 'its image under $A$', zh: '它们在 $A$ 下的像' }),
      ]
      return [marks, legend(key, [centre(box)[0], bottom(box) - 14], { align: 'centre' })]
    },
  }
}

function titled(title: Words, box: Box, content: (x: number, y: number) => Marks): Marks {
  const [x, y] = centre(box)
  return [text(title, [x, y - 70], { align: 'centre', width: box.width }), content(x, y + 6)]
}

export function numbersPanel({ rows, values, rank, nearestOrthogonal }: ShownMatrix): Panel {
  const a = embed(rows)
  const gram = corner(product(a, transpose(a)), rows.length)
  const det = rank < rows.length ? '0' : nonzeroTex(determinant(a), 2)
  return {
    id: 'numbers',
    name: { en: 'The matrix and its singular values', zh: '矩阵及其奇异值' },
    shape: atLeast(NARROW, 370, { maxWidth: 600, maxHeight: 500 }),
    draw(box) {
      const [own, covariance, singular, nearest] = grid(inset(box, { top: 6 }), 2, 2, 8)
      const matrix = (entries: number[][]) => (x: number, y: number) => matrixMarks('', entries, [x, y])
      const middle = (rows.length - 1) / 2
      return [
        titled(`$A,\\ \\det A=${det}$`, own, matrix(rows)),
        titled('$AA^\\top=\\mathrm{Cov}\\,h$', covariance, matrix(gram)),
        titled({ en: 'singular values', zh: '奇异值' }, singular, (x, y) =>
          values.map((value, i) =>
            math(`\\sigma_${i + 1}=${singularValueTex(value)}`, [x - 72, y + 32 * (i - middle)], {
              size: sizes.body,
              width: singular.width / 2 + 72,
            }),
          ),
        ),
        titled(
          rank < rows.length
            ? { en: 'a nearest $Q$', zh: '一个最近的 $Q$' }
            : { en: 'the nearest $Q$', zh: '最近的 $Q$' },
          nearest,
          matrix(nearestOrthogonal),
        ),
      ]
    },
    tables: () => [
      { name: 'matrix', columns: rows.map((_, j) => `column${j + 1}`), rows },
      { name: 'singular values', columns: ['index', 'value'], rows: values.map((value, i) => [i + 1, value]) },
      { name: 'nearest orthogonal', columns: rows.map((_, j) => `column${j + 1}`), rows: nearestOrthogonal },
    ],
  }
}
