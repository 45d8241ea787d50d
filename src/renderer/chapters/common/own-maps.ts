import * as v from 'valibot'
import { memoize } from '@shared/base/memoize'
import { same } from '@shared/document/glide'
import { buildMap, mapPresets, mapSchema, type MapSpec } from '@shared/document/map-spec'
import type { Edit, Scene } from '@shared/document/scene'
import { checkFormula, parseFormula } from '@shared/formula/parse'

// A typed or learned map is the user's work. When another map takes its place it is set aside under
// `settings.ownMaps`, which a saved scene leaves out: one learned map, and one formula for each dimension.

const listSchema = v.fallback(v.array(mapSchema), [])
const checked = memoize((list: unknown) => v.parse(listSchema, list), 2)

/** The maps that are set aside, the newest first. */
export const ownMapsOf = ({ settings }: Scene): MapSpec[] => checked(settings.ownMaps)

const slotOf = (map: MapSpec) => (map.kind === 'formula' ? buildMap(map).dimension : map.kind)

/** The formula with z₃ added as a third component, or with its last one dropped, if that is a formula. */
function resized(text: string, dimension: number): MapSpec | undefined {
  const shorter = [...text.matchAll(/[;,\n；，]/g)].map(({ index }) => text.slice(0, index))
  const longer = ['; z2', '; z3', '; z2; z3'].map((more) => text.replace(/[\s;,；，]*$/, more))
  const fitting = [...shorter, ...longer.slice(parseFormula(text).length - 1)].find(
    (each) => !checkFormula(each) && parseFormula(each).length === dimension,
  )
  return fitting === undefined ? undefined : { kind: 'formula', text: fitting }
}

/** A stock formula, or one that only resizes a formula that is set aside, can be made again. */
const isWork = (map: MapSpec, aside: MapSpec[]) =>
  map.kind === 'learned' ||
  (map.kind === 'formula' &&
    !mapPresets.some(({ spec }) => same(spec, map)) &&
    !aside.some((other) => other.kind === 'formula' && same(resized(other.text, buildMap(map).dimension), map)))

export const setOwnMapAside: Edit = (scene) => {
  const aside = ownMapsOf(scene)
  if (!isWork(scene.map, aside)) return scene
  const ownMaps = [scene.map, ...aside.filter((other) => slotOf(other) !== slotOf(scene.map))]
  return { ...scene, settings: { ...scene.settings, ownMaps } }
}

/** Shows another map, and keeps the user's own. */
export const replaceMap =
  (map: MapSpec): Edit =>
  (scene) => ({ ...setOwnMapAside(scene), map })

/** The user's formula for this dimension: the one set aside, or else the one on show, resized. */
export function ownFormulaIn(scene: Scene, dimension: number): MapSpec | undefined {
  const own = [scene.map, ...ownMapsOf(scene)].find((map) => slotOf(map) === dimension)
  return own ?? (scene.map.kind === 'formula' ? resized(scene.map.text, dimension) : undefined)
}
