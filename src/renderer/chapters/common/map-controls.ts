import { range } from '@shared/base/numbers'
import { type Phrase, verbatim } from '@shared/base/phrase'
import { same } from '@shared/document/glide'
import {
  buildMap,
  mapFamily,
  mapName,
  mapParameters,
  mapPresets,
  type MapSpec,
  parameterValue,
  withParameter,
} from '@shared/document/map-spec'
import { type Edit, type Scene, set, together } from '@shared/document/scene'
import { lettersIn } from '@shared/formula/parameters'
import type { MapParameter } from '@shared/maps/map'
import { inPlane } from '@shared/math/orthogonal'
import type { FigureContext } from '../../figure/context'
import {
  type Button,
  choice,
  type ChoiceControl,
  type ControlList,
  type Motion,
  type NumberControl,
  tween,
} from '../../figure/controls'
import { dimensionChoice } from './controls'
import { formulaSettings, sliderFilms, sliderId } from './formula-sliders'
import { matrixControl } from './matrix-control'
import { isTyped, latestOfKind, learnedMaps, ownMapIn, setOwnMapAside } from './own-maps'

export type SetMap = (map: MapSpec) => Edit

const setMap: SetMap = (map) => set({ map })

/** Chooses a map that is not an edit of the one on show, and so keeps the user's own. */
const replacing =
  (choose: SetMap): SetMap =>
  (map) =>
    together(setOwnMapAside, choose(map))

/** The presets to offer: those of this dimension, and those that have no version in it. */
function presetsFor(dimension: number) {
  const wanted = Math.max(2, dimension)
  const hasOwn = (name: string) => mapPresets.some((preset) => preset.name.en === name && preset.dimension === wanted)
  return mapPresets.filter((preset) => preset.dimension === wanted || !hasOwn(preset.name.en))
}

/** The preset that a map came from: the one of its kind that it differs from least. */
function nearestPreset(map: MapSpec) {
  const differences = (spec: MapSpec) =>
    Object.entries(spec).reduce((total, [key, value]) => {
      const differs = JSON.stringify(value) !== JSON.stringify(Reflect.get(map, key))
      return total + (differs ? (typeof value === 'boolean' ? 10 : 1) : 0)
    }, 0)
  return presetsFor(buildMap(map).dimension)
    .filter(({ spec }) => spec.kind === map.kind)
    .sort((a, b) => differences(a.spec) - differences(b.spec))
    .at(0)
}

function learnedName(map: MapSpec, age: number): Phrase {
  const { en, zh } = mapName(map)
  return age === 0 ? { en, zh } : { en: `${en}, ${age} earlier`, zh: `较早学得的 ${age}` }
}

/** The presets, with the user's own formula and matrix in place of the stock ones, and any learned maps after them. */
export function mapMenu(scene: Scene, choose = setMap): ChoiceControl {
  const { map } = scene
  const { dimension } = buildMap(map)
  const learned = learnedMaps(scene).map((spec, age) => ({ name: learnedName(spec, age), spec }))
  const maps = [
    ...presetsFor(dimension).map(({ name, spec }) => ({
      name,
      spec: (isTyped(spec) && latestOfKind(scene, spec.kind)) || spec,
    })),
    ...learned,
  ]
  return {
    type: 'choice',
    id: 'map',
    label: { en: 'Map', zh: '映射' },
    value: ((nearestPreset(map) ?? learned.find(({ spec }) => same(spec, map)))?.name ?? mapName(map)).en,
    options: maps.map(({ name, spec }) => ({ id: name.en, label: name, edit: replacing(choose)(spec) })),
  }
}

function parameterControl(map: MapSpec, parameter: MapParameter, choose = setMap): NumberControl {
  const { key, label, min, max, step } = parameter
  return {
    type: 'number',
    id: key,
    label,
    min,
    max,
    decimals: Math.max(0, Math.round(-Math.log10(step))),
    unit: key === 'angle' ? '°' : undefined,
    value: parameterValue(map, parameter),
    set: (value) => choose(withParameter(map, parameter, value)),
  }
}

/** The map's sliders, or the text box of its formula or matrix. A formula's sliders come with its box, in one item. */
export function mapSettings({ map }: Scene, choose = setMap): ControlList[] {
  if (map.kind === 'matrix') return [matrixControl(map.rows, (rows) => choose({ ...map, rows }))]
  if (map.kind !== 'formula') return mapParameters(map).map((parameter) => parameterControl(map, parameter, choose))
  return [formulaSettings(map, choose)]
}

/** The same map in the other dimension, or else the nearest thing to it there. */
function inDimension(scene: Scene, dimension: 2 | 3): MapSpec {
  const { map } = scene
  if (map.kind === 'rotation' && dimension === 2) return { ...map, ...inPlane(map), dimension }
  if ('dimension' in map) return { ...map, dimension }
  if (map.kind === 'twist' || map.kind === 'spiral') return { kind: dimension === 3 ? 'twist' : 'spiral', a: map.a }
  const own = isTyped(map) ? ownMapIn(scene, dimension) : undefined
  const presets = mapPresets.filter((preset) => preset.dimension === dimension)
  return own ?? (presets.find(({ spec }) => spec.kind === map.kind) ?? presets[0]).spec
}

/** A learned map has no version in another dimension, and so no switch. */
export const dimensionSwitch = (scene: Scene, choose = setMap): ControlList =>
  scene.map.kind !== 'learned' &&
  dimensionChoice(buildMap(scene.map).dimension, (dimension) => replacing(choose)(inDimension(scene, dimension)))

/** The id of the control that changes the map most tellingly, for presenting. */
export function keyOfMap({ map }: Scene): string {
  if (map.kind === 'formula') return lettersIn(map.text).map(sliderId).at(0) ?? 'formula'
  return map.kind === 'matrix' ? 'matrix' : (mapParameters(map).at(0)?.key ?? 'rho')
}

/** A film for each way that a formula's sliders can run. Any other map has none. */
export const parameterFilms = ({ map }: Scene, choose = setMap): (Motion & { label: Phrase })[] =>
  map.kind === 'formula' ? sliderFilms(map, choose) : []

/** Slides a family's parameter to where the map is linear. */
export function untwisting({ map }: Scene, seconds: number, choose = setMap): (Motion & { label: Phrase }) | undefined {
  const family = mapFamily(map)
  return (
    family && {
      label: { en: `Slide ${family.key} to 0`, zh: `把 ${family.key} 滑到 0` },
      ...tween(seconds, parameterValue(map, family), 0, (value) => choose(withParameter(map, family, value))),
    }
  )
}

export function untwistButtons(scene: Scene, choose = setMap): Button[] {
  const action = untwisting(scene, 3, choose)
  return action ? [{ id: 'untwist', label: action.label, key: 'KeyU', action }] : []
}

/** Chooses which coordinate of h a figure shows. */
export const componentChoice = <Settings extends { component: number }>(
  context: FigureContext<Settings>,
): ControlList => {
  const { dimension } = buildMap(context.scene.map)
  const labels = Object.fromEntries(range(1, dimension).map((i) => [i, verbatim(`h${'₁₂₃'[i - 1]}`)]))
  const value = String(Math.min(context.settings.component, dimension))
  const control = { id: 'component', label: { en: 'Component', zh: '分量' }, layout: 'row', value } as const
  return dimension > 1 && choice(control, labels, (i) => context.change({ component: Number(i) } as Partial<Settings>))
}

/** From a twist or a spiral down to a linear map, or from any other map to the twist. */
export function exampleButtons(scene: Scene, choose = setMap): Button[] {
  const toTwist = {
    id: 'twist',
    label: { en: 'Try the twist', zh: '试试扭转' },
    action: replacing(choose)({ kind: 'twist', a: 1.5 }),
  }
  return mapFamily(scene.map) ? untwistButtons(scene, choose) : [toTwist]
}
