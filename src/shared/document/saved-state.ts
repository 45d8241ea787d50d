import * as v from 'valibot'
import type { AssetTable } from './assets'
import type { Lecture } from './lecture'
import { lectureDocument, lectureFromText } from './lecture-file'
import { sceneSchema } from './scene'
import { parseSaved, parseVersioned, versionFor } from './scene-file'

const path = v.pipe(v.string(), v.maxLength(4096))

/** The file that a lecture came from. Its path is absent where the host does not know it. */
export const lectureFileSchema = v.object({
  name: path,
  path: v.optional(path),
  /** Of its bytes when they were last read or written. */
  digest: v.optional(v.string()),
})
export type LectureFile = v.InferOutput<typeof lectureFileSchema>
export type RecentFile = Required<Omit<LectureFile, 'digest'>>

const VIEW_STATE_FORMAT = 'mehler-lab-place'

const viewStateSchema = v.object({
  scene: sceneSchema,
  playing: v.boolean(),
  position: v.pipe(v.number(), v.integer(), v.minValue(0)),
  strip: v.boolean(),
  offer: v.boolean(),
  /** How long the talk has lasted. */
  seconds: v.pipe(v.number(), v.minValue(0)),
})

const saveStatusSchema = v.object({
  unsaved: v.boolean(),
  file: v.optional(lectureFileSchema),
  /** Tells this copy from every other. */
  id: v.optional(v.string()),
})

export type ViewState = v.InferOutput<typeof viewStateSchema>
export type AutosavedLecture = v.InferOutput<typeof saveStatusSchema> & { lecture: Lecture }

export const viewStateToText = (view: ViewState): string =>
  JSON.stringify({ format: VIEW_STATE_FORMAT, version: versionFor([view.scene]), ...view })

export const viewStateFromText = (text: string): ViewState =>
  parseSaved(viewStateSchema, parseVersioned(text, VIEW_STATE_FORMAT))

/** A lecture file with a few more fields, and its assets apart. With them put back, it opens as any lecture does. */
export function splitAutosavedLecture({ lecture, ...status }: AutosavedLecture): { text: string; assets: AssetTable } {
  const { assets = {}, ...document } = lectureDocument(lecture)
  return { text: JSON.stringify({ ...document, ...status }), assets }
}

export const autosavedLectureFromText = (text: string): AutosavedLecture => ({
  lecture: lectureFromText(text),
  ...parseSaved(saveStatusSchema, JSON.parse(text)),
})
