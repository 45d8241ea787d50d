import * as v from 'valibot'
import type { Phrase } from '../base/phrase'
import { learnedKind } from '../learning/learned-map'
import { collapseKind } from '../maps/collapse'
import { formulaKind } from '../maps/formula'
import type { LatentMap, MapKind, MapParameter, MapPreset, MapTex } from '../maps/map'
import { matrixKind } from '../maps/matrix'
import { mixtureKind } from '../maps/mixture'
import { permutationKind } from '../maps/permutation'
import { rotationKind } from '../maps/rotation'
import { shearKind } from '../maps/shear'
import { spiralKind } from '../maps/spiral'
import { twistKind } from '../maps/twist'

/** Every kind of map, in the menu's order. */
const kinds = [
  rotationKind,
  permutationKind,
  shearKind,
  collapseKind,
  twistKind,
  spiralKind,
  mixtureKind,
  matrixKind,
  formulaKind,
  learnedKind,
]

export const mapSchema = v.variant(
  'kind',
  kinds.map(({ schema }) => schema),
)
export type MapSpec = v.InferOutput<typeof mapSchema>

const kindOf = (spec: MapSpec) =>
  kinds.find(({ schema }) => schema.entries.kind.literal === spec.kind) as MapKind<v.GenericSchema, MapSpec>

export const buildMap = (spec: MapSpec): LatentMap => kindOf(spec).build(spec)
export const mapName = (spec: MapSpec): Phrase => kindOf(spec).nameOf?.(spec) ?? kindOf(spec).name
export const mapTex = (spec: MapSpec): MapTex => kindOf(spec).tex(spec)

/** The TeX of “h(z) = …” for a cloud's heading, or of just h(z) if the rest would not fit. */
export const mapEquation = (spec: MapSpec): string => ['h(z)', mapTex(spec).short].filter(Boolean).join('=')

export const mapParameters = (spec: MapSpec): MapParameter[] => kindOf(spec).parameters

/** The parameter of the one-parameter family through this map, if there is one. */
export const mapFamily = (spec: MapSpec): MapParameter | undefined => kindOf(spec).family

export const parameterValue = (spec: MapSpec, { key }: MapParameter): number => Number(Reflect.get(spec, key))
export const withParameter = (spec: MapSpec, { key }: MapParameter, value: number): MapSpec => ({
  ...spec,
  [key]: value,
})

export const mapPresets: (MapPreset<MapSpec> & Pick<LatentMap, 'dimension'>)[] = kinds
  .flatMap(({ presets }): MapPreset<MapSpec>[] => presets)
  .map((preset) => ({ ...preset, dimension: buildMap(preset.spec).dimension }))
