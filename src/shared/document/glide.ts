import { parseFormula } from '../formula/parse'
import { assessMap } from '../maps/assessment'
import { type FormulaSpec, formulaSpec } from '../maps/formula'
import type { MatrixSpec } from '../maps/matrix'
import { rotationMatrix } from '../maps/rotation'
import { corner, embed, type Matrix3, product, transpose } from '../math/matrix'
import { axisAngleMatrix, axisAngleOf, inPlane, rotationAbout } from '../math/orthogonal'
import { buildMap, mapParameters, type MapSpec, parameterValue, withParameter } from './map-spec'
import { type Camera, hasFigure, isAsking, type Scene } from './scene'

type Path<Value> = (progress: number) => Value
export type Glided = Pick<Scene, 'rho' | 'camera' | 'map' | 'pinned'>
type Side = Pick<Scene, 'rho' | 'map'>

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

const line = (from: number, to: number, progress: number) => from + (to - from) * progress

/** Returns its ends themselves, so that rounding never changes a saved scene. */
const withExactEnds =
  <Value>(from: Value, to: Value, path: Path<Value>): Path<Value> =>
  (progress) =>
    progress === 1 || same(from, to) ? to : progress === 0 ? from : path(progress)

/** Interpolates between two rotations by the shortest way round. */
function arc(from: Matrix3, to: Matrix3, progress: number) {
  const { axis, angle } = axisAngleOf(product(to, transpose(from)))
  return axisAngleOf(product(rotationAbout(axis, angle * progress), from))
}

const cameraPath = (from: Camera, to: Camera) =>
  withExactEnds(from, to, (progress) => {
    const { axis, angle } = arc(rotationAbout(from.axis, from.angle), rotationAbout(to.axis, to.angle), progress)
    return { axis, angle, zoom: line(from.zoom, to.zoom, progress) }
  })

function orthogonalKind(spec: MapSpec) {
  const map = buildMap(spec)
  return assessMap(map, map.spectrum(), 0).orthogonal
}

/** Matrices glide entry by entry, except that the way between two orthogonal ones stays orthogonal. */
function matrixPath(from: MatrixSpec, to: MatrixSpec): Path<MapSpec> {
  const [start, end] = [from, to].map(orthogonalKind)
  const turns = start && end
  if (from.rows.length !== to.rows.length || (turns && start !== end)) return () => to
  return withExactEnds(from, to, (progress) => ({
    ...to,
    rows: turns
      ? corner(axisAngleMatrix(arc(embed(from.rows), embed(to.rows), progress)), to.rows.length)
      : from.rows.map((row, i) => row.map((entry, j) => line(entry, to.rows[i][j], progress))),
  }))
}

/** One formula glides by its sliders. */
function formulaPath(from: FormulaSpec, to: FormulaSpec): Path<MapSpec> {
  if (!same(parseFormula(from.text), parseFormula(to.text))) return () => to
  return withExactEnds(from, to, (progress) => {
    const between = Object.entries(to.values ?? {}).map(([letter, end]) => [
      letter,
      line(from.values?.[letter] ?? end, end, progress),
    ])
    return formulaSpec(to.text, Object.fromEntries(between))
  })
}

/** Maps that no path joins, such as a rotation and a mirror, change at once. */
function mapPath(from: MapSpec, to: MapSpec): Path<MapSpec> {
  if (from.kind === 'rotation' && to.kind === 'rotation') {
    if (from.dimension !== to.dimension || from.mirror !== to.mirror) return () => to
    return withExactEnds(from, to, (progress) => {
      const turn = arc(rotationMatrix(from), rotationMatrix(to), progress)
      return { ...to, ...(to.dimension === 2 ? inPlane(turn) : turn) }
    })
  }
  if (from.kind === 'matrix' && to.kind === 'matrix') return matrixPath(from, to)
  if (from.kind === 'formula' && to.kind === 'formula') return formulaPath(from, to)
  if (from.kind !== to.kind) return () => to
  const at = (progress: number) =>
    mapParameters(to).reduce(
      (map, parameter) =>
        withParameter(map, parameter, line(parameterValue(from, parameter), parameterValue(to, parameter), progress)),
      to,
    )
  return same(at(0), from) ? withExactEnds(from, to, at) : () => to
}

/** The way of one side's ρ and map. */
function sidePath(from: Side, to: Side): Path<Side> {
  const rho = withExactEnds(from.rho, to.rho, (progress) => line(from.rho, to.rho, progress))
  const map = mapPath(from.map, to.map)
  return (progress) => ({ rho: rho(progress), map: map(progress) })
}

/** The way from one scene's ρ, camera and map to another's; nothing, if no part of the way can be glided. */
export function glide(from: Scene, to: Scene): Path<Glided> | undefined {
  // The way from a known map could tell which one a question hides.
  if (from.chapter !== to.chapter || !hasFigure(from) || !hasFigure(to) || isAsking(to)) return undefined
  const [camera, b, { pinned }] = [cameraPath(from.camera, to.camera), sidePath(from, to), to]
  // A side that is new sets out from the one scene that was on show.
  const a = pinned && sidePath(from.pinned ?? from, pinned)
  const path: Path<Glided> = (progress) => ({
    ...b(progress),
    camera: camera(progress),
    ...(pinned && a && { pinned: { ...pinned, ...a(progress) } }),
  })
  return same(path(0), path(1)) ? undefined : path
}
