import * as v from 'valibot'
import { field, limits, numberBetween } from '../base/validators'
import { openingRotation } from '../maps/rotation'
import { norm } from '../math/points'
import { mapSchema } from './map-spec'
import { type PanelChoice, panelChoiceSchema } from './panels'

const cameraSchema = v.object({
  axis: v.pipe(
    field.vector,
    v.check((axis) => norm(axis) > 1e-9, 'must not be zero'),
  ),
  angle: numberBetween({ min: 0, max: 360 }),
  zoom: numberBetween(limits.zoom),
})

export const sceneSchema = v.object({
  chapter: v.pipe(v.string(), v.maxLength(40)),
  rho: field.rho,
  seed: field.seed,
  /** The chapter's clock. Between whole steps the picture glides. */
  step: field.step,
  speed: numberBetween(limits.speed),
  points: field.points,
  /** How many independent pairs stand behind each measured value. */
  samples: field.samples,
  camera: cameraSchema,
  map: mapSchema,
  /** Each chapter's settings, under its id. The chapter itself checks them. */
  settings: v.record(v.string(), v.unknown()),
  /** Each figure's choice of panels, under its id. A figure that has none shows everything. */
  panels: v.optional(v.record(v.string(), panelChoiceSchema)),
})

/** Everything that a picture depends on. Scenes are never changed in place. */
export type Scene = Readonly<v.InferOutput<typeof sceneSchema>>
export type Camera = Scene['camera']

export type Edit = (scene: Scene) => Scene

export const set =
  (changes: Partial<Scene>): Edit =>
  (scene) => ({ ...scene, ...changes })

export const together =
  (...edits: Edit[]): Edit =>
  (scene) =>
    edits.reduce((edited, edit) => edit(edited), scene)

/** Changes one figure's choice of panels. A field that becomes undefined is dropped, and so is an empty choice. */
export function withPanelChoice(scene: Scene, figure: string, changes: PanelChoice): Scene {
  const { panels: { [figure]: before = {}, ...others } = {}, ...rest } = scene
  const fields = Object.entries({ ...before, ...changes }).filter(([, value]) => value !== undefined)
  const choice = Object.fromEntries(fields)
  if (JSON.stringify(choice) === JSON.stringify(before)) return scene
  const panels = fields.length > 0 ? { ...others, [figure]: choice } : others
  return Object.keys(panels).length > 0 ? { ...rest, panels } : rest
}

export const openingScene: Scene = {
  chapter: 'rotation',
  rho: 0.9,
  seed: 7,
  step: 0,
  speed: 1,
  points: 6000,
  samples: 1_000_000,
  camera: { axis: [0.55, -0.82, -0.15], angle: 36, zoom: 1 },
  map: openingRotation,
  settings: {},
}
