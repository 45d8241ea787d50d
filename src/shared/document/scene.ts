import * as v from 'valibot'
import { field, limits, numberBetween } from '../base/validators'
import { openingRotation } from '../maps/rotation'
import { contentSchema, showsFigure } from './content'
import { inkSchema } from './ink'
import { mapSchema } from './map-spec'
import { type PanelChoice, panelChoiceSchema } from './panels'
import { pinnedSchema } from './pinned'
import { questionSchema } from './question'

const cameraSchema = v.object({
  axis: field.axis,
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
  /** With this, the figure is a comparison, and the scene itself is its B. */
  pinned: v.optional(pinnedSchema),
  /** With none, the figure has the slide to itself. */
  content: v.optional(contentSchema),
  question: v.optional(questionSchema),
  ink: v.optional(inkSchema),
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

/** A copy without the fields that are undefined, so that equal scenes have equal keys. */
export const defined = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields

/** Sets optional fields, and removes those that become undefined. */
export const setOptional =
  (changes: Partial<Pick<Scene, 'pinned' | 'content' | 'question' | 'ink'>>): Edit =>
  (scene) =>
    defined({ ...scene, ...changes })

/** Whether the chapter's figure is on the slide, alone or beside text. */
export const hasFigure = ({ content }: Scene): boolean => !content || showsFigure(content)

/** Whether a question is waiting for its answer, so that nothing may give it away. */
export const isAsking = ({ question }: Scene): boolean => !!question && !question.answered

/** Changes one figure's choice of panels. A field that becomes undefined is dropped, and so is an empty choice. */
export function withPanelChoice(scene: Scene, figure: string, changes: PanelChoice): Scene {
  const { panels: { [figure]: before = {}, ...others } = {}, ...rest } = scene
  const choice = defined({ ...before, ...changes })
  if (JSON.stringify(choice) === JSON.stringify(before)) return scene
  const panels = Object.keys(choice).length > 0 ? { ...others, [figure]: choice } : others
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
