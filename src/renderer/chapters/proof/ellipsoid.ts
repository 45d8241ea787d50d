import type { MapSpec } from '@shared/document/map-spec'
import type { LatentMap } from '@shared/maps/map'
import { corner, embed, matrixOf, product, transpose } from '@shared/math/matrix'
import { norm, type Vector } from '@shared/math/points'
import { procrustes } from '@shared/math/procrustes'
import { cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { lineEntry } from '../../figure/charts/estimates'
import { type Carry, carryBy, carryThrough, spacePath } from '../../figure/charts/landmarks'
import { matrixMarks } from '../../figure/charts/matrix'
import { belowHeading, heading, roundUp } from '../../figure/charts/plot'
import { globe } from '../../figure/charts/shapes'
import { streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import { centre, columns, rows, units } from '../../figure/geometry'
import { circle, type Dots, legend, type Words } from '../../figure/marks'
import { canImpose } from './finding'
import type { Known, Picture } from './pictures'
import type { Context } from './settings'

/** More dots than this would hide the ellipsoid. */
const POINTS = 1200

const LEAST_REACH = 1.7

/** The view holds the whole outline, and moves seldom. The unit sphere beside it shows the scale. */
function reachFor(outline: Vector[][]): number {
  const needed = 1.05 * Math.max(0, ...outline.flat().map(norm).filter(Number.isFinite))
  return needed <= LEAST_REACH ? LEAST_REACH : roundUp(needed)
}

/** What the picture shows of a map. */
interface Content {
  title: Words
  outlineName: Words
  /** The map as it is, which sets the scale, and as it is drawn. */
  whole: Carry
  carry: Carry
  dots?: Dots
  matrixName: string
  matrix: number[][]
}

const clouds = (context: Context, { dimension }: LatentMap, map?: MapSpec) =>
  streamClouds({ ...context, scene: { ...context.scene, points: POINTS } }, dimension, map)

/** A linear map's matrix A, on its way to the nearest orthogonal matrix. */
function linearContent(context: Context, { study, spectrum, assessment }: Known): Content {
  const imposed = canImpose(assessment) ? context.settings.whitened : 0
  const [linear, nearest] = [embed(spectrum.linear), embed(procrustes(spectrum.linear))]
  const a = matrixOf((i, j) => (1 - imposed) * linear[i][j] + imposed * nearest[i][j])
  const frames = clouds(context, study.map)
  return {
    title:
      imposed > 0
        ? { en: 'The cloud $Az$, with $A$ pressed to $AA^\\top=I$', zh: '把 $A$ 压向 $AA^\\top=I$ 时的点云 $Az$' }
        : { en: 'The cloud $Az$ and the ellipsoid of $AA^\\top$', zh: '点云 $Az$ 与 $AA^\\top$ 的椭球' },
    outlineName: { en: 'the ellipsoid', zh: '椭球' },
    whole: carryThrough(linear),
    carry: carryThrough(a),
    dots: frames && colouredBy(frames.z, frames.z, a),
    matrixName: 'AA^\\top',
    matrix: corner(product(a, transpose(a)), study.map.dimension),
  }
}

/** No matrix describes a nonlinear map, so it is drawn as it is. */
function nonlinearContent(context: Context, { study: { map }, spectrum }: Known): Content {
  const frames = clouds(context, map, context.scene.map)
  return {
    title: { en: 'The cloud $h(z)$, which is not $Az$ for any $A$', zh: '点云 $h(z)$：它不是任何 $Az$' },
    outlineName: { en: 'its image under $h$', zh: '它在 $h$ 下的像' },
    whole: carryBy(map),
    carry: carryBy(map),
    dots: frames && colouredBy(frames.z, frames.h),
    matrixName: '\\mathrm{Cov}\\,h',
    matrix: spectrum.covariance,
  }
}

/** What the map makes of the unit sphere. */
export const ellipsoid: Picture = (context, box, known) => {
  const { dimension } = known.study.map
  const content = (known.assessment.linear ? linearContent : nonlinearContent)(context, known)
  const { title, outlineName, whole, carry, dots, matrixName, matrix } = content
  const isWide = box.width > 1.5 * box.height
  const [picture, below] = isWide ? columns(box, [1, units(420)]) : rows(box, [1, units(130)], 10)
  const [above, key] = rows(picture, [1, units(30)], 10)
  const sphere = globe(dimension)
  const view = viewOf(belowHeading(above), context.scene.camera, dimension, reachFor(sphere.map(whole)))
  return [
    heading(title, above),
    cloudMarks('ellipsoid', view, undefined, dots && { ...dots, radius: 2.6 }),
    circle(view.origin, view.unit, { stroke: 'ink', dashed: true, width: 2.5, clip: view.box }),
    sphere.map((points) => spacePath(view, carry(points), { stroke: 'accent', width: 3 })),
    legend(
      [lineEntry({ en: 'the unit sphere', zh: '单位球面' }, { stroke: 'ink', dashed: true }), lineEntry(outlineName)],
      centre(key),
      { align: 'centre' },
    ),
    matrixMarks(matrixName, matrix, centre(below), { size: 28, nameWidth: 3.4 }),
  ]
}
