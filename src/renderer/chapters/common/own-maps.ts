import * as v from 'valibot'
import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { same } from '@shared/document/glide'
import { buildMap, mapPresets, mapSchema, type MapSpec } from '@shared/document/map-spec'
import type { Edit, Scene } from '@shared/document/scene'
import { checkFormula, parseFormula } from '@shared/formula/parse'
import { type FormulaSpec, formulaSpec } from '@shared/maps/formula'
import { corner, embed } from '@shared/math/matrix'

// A typed or learned map is the user's work. When another map takes its place it is set aside under
// `settings.ownMaps`, which a saved scene leaves out: the last few learned maps, and one formula and one matrix
// for each dimension.

const MOST_LEARNED = 3

const listSchema = v.fallback(v.array(mapSchema), [])
const checked = memoize((list: unknown) => v.parse(listSchema, list), 2)

/** The maps that are set aside, the newest first. */
export const ownMapsOf = ({ settings }: Scene): MapSpec[] => checked(settings.ownMaps)

const broughtSchema = v.fallback(v.object({ map: v.optional(mapSchema) }), {})
const broughtBy = memoize((covered: unknown) => v.parse(broughtSchema, covered).map, 2)

/** The maps that can be had again: the user's, and then the one that the saved scene on show brought. */
function mapsAtHand(scene: Scene): MapSpec[] {
  const brought = broughtBy(scene.settings.covered)
  return [...ownMapsOf(scene), ...(brought ? [brought] : [])]
}

export const isTyped = ({ kind }: MapSpec): boolean => kind === 'formula' || kind === 'matrix'

/** The latest map of a kind, on show or at hand. */
export const latestOfKind = (scene: Scene, kind: MapSpec['kind']): MapSpec | undefined =>
  [scene.map, ...mapsAtHand(scene)].find((map) => map.kind === kind)

/** The learned maps, on show or at hand, the newest first. Choosing among them does not change their order. */
export function learnedMaps(scene: Scene): MapSpec[] {
  const atHand = mapsAtHand(setOwnMapAside(scene)).filter(({ kind }) => kind === 'learned')
  return atHand.filter((map, i) => atHand.findIndex((other) => same(other, map)) === i)
}

const slotOf = (map: MapSpec) => (isTyped(map) ? `${map.kind} ${buildMap(map).dimension}` : map.kind)

/** The formula with z₃ added as a third component, or with its last one dropped, if that is a formula. */
function resizedFormula({ text, values }: FormulaSpec, dimension: number): MapSpec | undefined {
  const cuts = [...text.matchAll(/[;,\n；，]/g)].map(({ index }) => text.slice(0, index))
  const added = range(parseFormula(text).length + 1, dimension).map((axis) => `z${axis}`)
  // A list in brackets keeps them.
  const fitting = [
    ...cuts.flatMap((cut) => [cut, `${cut})`]),
    text.replace(/[\s;,；，]*$/, ['', ...added].join('; ')),
    text.replace(/\)\s*$/, `${['', ...added].join(', ')})`),
  ].find((each) => !checkFormula(each) && parseFormula(each).length === dimension)
  return fitting === undefined ? undefined : formulaSpec(fitting, values)
}

/** A matrix gains the identity's third row and column, or loses its own. */
function resized(map: MapSpec, dimension: number): MapSpec | undefined {
  if (map.kind === 'matrix') return { ...map, rows: corner(embed(map.rows), dimension) }
  return map.kind === 'formula' ? resizedFormula(map, dimension) : undefined
}

const resizesTo = (from: MapSpec, to: MapSpec) =>
  slotOf(from) !== slotOf(to) && same(resized(from, buildMap(to).dimension), to)

/** A stock map, a saved scene's own map, or one that only resizes one at hand, can be had again. */
function isWork(scene: Scene): boolean {
  const { map } = scene
  if (same(map, broughtBy(scene.settings.covered))) return false
  if (map.kind === 'learned') return !ownMapsOf(scene).some((other) => same(other, map))
  return (
    isTyped(map) &&
    !mapPresets.some(({ spec }) => same(spec, map)) &&
    !mapsAtHand(scene).some((other) => resizesTo(other, map))
  )
}

export const setOwnMapAside: Edit = (scene) => {
  if (!isWork(scene)) return scene
  const aside = ownMapsOf(scene)
  const room = scene.map.kind === 'learned' ? MOST_LEARNED : 1
  const displaced = aside.filter((other) => slotOf(other) === slotOf(scene.map)).slice(room - 1)
  const ownMaps = [scene.map, ...aside.filter((other) => !displaced.includes(other))]
  return { ...scene, settings: { ...scene.settings, ownMaps } }
}

/** Shows another map, and keeps the user's own. */
export const replaceMap =
  (map: MapSpec): Edit =>
  (scene) => ({ ...setOwnMapAside(scene), map })

/** The user's map of the kind on show, for this dimension: one at hand, or else the one on show, resized. */
export function ownMapIn(scene: Scene, dimension: number): MapSpec | undefined {
  const fitting = [scene.map, ...mapsAtHand(scene)].filter((map) => slotOf(map) === `${scene.map.kind} ${dimension}`)
  const own = fitting.find((map) => resizesTo(map, scene.map)) ?? fitting.at(0)
  return own ?? resized(scene.map, dimension)
}
