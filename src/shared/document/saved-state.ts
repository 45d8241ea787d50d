import * as v from 'valibot'
import type { AssetTable } from './assets'
import { contentSchema } from './content'
import type { Lecture, Slide } from './lecture'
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
  /** With this, the words, pictures and ink on show are the current slide's, and `scene` leaves them out. */
  ofSlide: v.optional(
    v.object({
      /** Whether the figure has been changed from the slide's. */
      changed: v.boolean(),
      revealed: contentSchema.entries.revealed,
      answered: v.optional(v.boolean()),
    }),
  ),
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

/** Slides are never changed in place, and typing changes only one of them. */
const slideTexts = new WeakMap<Slide, string>()

/** A lecture file with a few more fields, and its assets apart. With them put back, it opens as any lecture does. */
export function splitAutosavedLecture({ lecture, ...status }: AutosavedLecture): { text: string; assets: AssetTable } {
  const { assets = {}, slides: stored, ...document } = lectureDocument(lecture)
  const slides = lecture.slides.map((slide, i) => {
    const text = slideTexts.get(slide) ?? JSON.stringify(stored[i])
    slideTexts.set(slide, text)
    return text
  })
  return { text: `${JSON.stringify({ ...document, ...status }).slice(0, -1)},"slides":[${slides.join()}]}`, assets }
}

export const autosavedLectureFromText = (text: string, assets?: AssetTable): AutosavedLecture => ({
  lecture: lectureFromText(text, assets),
  ...parseSaved(saveStatusSchema, JSON.parse(text)),
})
