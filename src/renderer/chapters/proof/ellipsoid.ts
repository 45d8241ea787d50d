import { range } from '@shared/base/numbers'
import { corner, embed, type Matrix3, matrixOf, product, times, transpose } from '@shared/math/matrix'
import type { Vector } from '@shared/math/points'
import { procrustes } from '@shared/math/procrustes'
import { cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { lineEntry } from '../../figure/charts/estimates'
import { spacePath } from '../../figure/charts/landmarks'
import { matrixMarks } from '../../figure/charts/matrix'
import { belowHeading, heading } from '../../figure/charts/plot'
import { streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import { centre, columns, rows, units } from '../../figure/geometry'
import { circle, legend } from '../../figure/marks'
import type { Picture } from './pictures'

/** More dots than this would hide the ellipsoid. */
const POINTS = 1200

const ring = (place: (cos: number, sin: number) => Vector): Vector[] =>
  range(0, 64).map((i) => place(Math.cos((i * Math.PI) / 32), Math.sin((i * Math.PI) / 32)))

/** Parallels and meridians of the unit sphere, or the unit circle. */
function globe(dimension: number): Vector[][] {
  if (dimension < 3) return [ring((x, y) => [x, dimension === 2 ? y : 0, 0])]
  const parallels = [-0.7, 0, 0.7].map((y) => ring((x, z) => [x * Math.sqrt(1 - y * y), y, z * Math.sqrt(1 - y * y)]))
  const meridians = range(0, 3).map((k) =>
    ring((r, y) => [r * Math.cos((k * Math.PI) / 4), y, r * Math.sin((k * Math.PI) / 4)]),
  )
  return [...parallels, ...meridians]
}

/** The map's linear part A, on its way to the nearest orthogonal matrix. */
export const ellipsoid: Picture = (context, box, { spectrum, map: { dimension } }) => {
  const { scene, settings } = context
  const [linear, nearest] = [embed(spectrum.linear), embed(procrustes(spectrum.linear))]
  const a: Matrix3 = matrixOf((i, j) => (1 - settings.whitened) * linear[i][j] + settings.whitened * nearest[i][j])
  const isWide = box.width > 1.5 * box.height
  const [picture, below] = isWide ? columns(box, [1, units(420)]) : rows(box, [1, units(130)], 10)
  const [above, key] = rows(picture, [1, units(30)], 10)
  const view = viewOf(belowHeading(above), scene.camera, dimension, 1.7)
  const frames = streamClouds({ ...context, scene: { ...scene, points: POINTS } }, dimension)
  return [
    heading({ en: 'The cloud $Az$ and the ellipsoid of $AA^\\top$', zh: '点云 $Az$ 与 $AA^\\top$ 的椭球' }, above),
    cloudMarks('ellipsoid', view, undefined, frames && { ...colouredBy(frames.z, frames.z, a), radius: 2.6 }),
    circle(view.origin, view.unit, { stroke: 'ink', dashed: true, width: 2.5, clip: view.box }),
    globe(dimension).map((points) =>
      spacePath(
        view,
        points.map((point) => times(a, point)),
        { stroke: 'accent', width: 3 },
      ),
    ),
    legend(
      [
        lineEntry({ en: 'the ellipsoid', zh: '椭球' }),
        lineEntry({ en: 'the unit sphere', zh: '单位球面' }, { stroke: 'ink', dashed: true }),
      ],
      centre(key),
      { align: 'centre' },
    ),
    matrixMarks('AA^\\top', corner(product(a, transpose(a)), dimension), centre(below), { size: 28, nameWidth: 3.4 }),
  ]
}
