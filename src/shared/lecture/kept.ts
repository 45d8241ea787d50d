import * as v from 'valibot'
import { FORMAT_VERSION, parseSaved, parseVersioned } from '../scene/file'
import { sceneSchema } from '../scene/scene'
import { lectureDocument, lectureFromText } from './file'
import type { Lecture } from './lecture'
import { lectureFileSchema } from './protocol'

const PLACE_FORMAT = 'mehler-lab-place'

const placeSchema = v.object({
  scene: sceneSchema,
  playing: v.boolean(),
  position: v.pipe(v.number(), v.integer(), v.minValue(0)),
  strip: v.boolean(),
  offer: v.boolean(),
  /** Of the talk, so far. */
  seconds: v.pipe(v.number(), v.minValue(0)),
})

const standingSchema = v.object({
  unsaved: v.boolean(),
  file: v.optional(lectureFileSchema),
})

export type Place = v.InferOutput<typeof placeSchema>
export type KeptLecture = v.InferOutput<typeof standingSchema> & { lecture: Lecture }

export const placeToText = (place: Place): string =>
  JSON.stringify({ format: PLACE_FORMAT, version: FORMAT_VERSION, ...place })

export const placeFromText = (text: string): Place => parseSaved(placeSchema, parseVersioned(text, PLACE_FORMAT))

/** A lecture file with two more fields, so that it can also be opened as it is. */
export const keptLectureToText = ({ lecture, ...standing }: KeptLecture): string =>
  JSON.stringify({ ...lectureDocument(lecture), ...standing })

export const keptLectureFromText = (text: string): KeptLecture => ({
  lecture: lectureFromText(text),
  ...parseSaved(standingSchema, JSON.parse(text)),
})
