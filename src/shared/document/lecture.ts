import * as v from 'valibot'
import type { Scene } from './scene'
import { taskSchema } from './task'
import { type Wording, wordingSchema } from './wording'

/** Titles, notes and the text for students are counted in characters. */
export const lectureLimits = { slides: 500, title: 200, notes: 20_000, reading: 20_000, controls: 12, megabytes: 400 }

const wording = (longest: number) => v.optional(wordingSchema(longest), '')

/** A slide but for its scene, which is checked apart so that a message can name its fields as the manual does. */
export const slideSchema = v.object(
  {
    title: wording(lectureLimits.title),
    /** Whether the app wrote the title. One that the lecturer types in its place becomes the headline. */
    autoTitle: v.optional(v.boolean('must be true or false')),
    /** Markdown, with TeX. */
    notes: wording(lectureLimits.notes),
    /** What students read under the figure in a hand-out. Markdown, with TeX. */
    reading: v.optional(wordingSchema(lectureLimits.reading)),
    /** The ids of the controls that a hand-out offers on this slide. Without this it offers the figure's key control. */
    controls: v.optional(
      v.pipe(
        v.array(v.pipe(v.string('must be the id of a control'), v.maxLength(40)), 'must be a list'),
        v.maxLength(lectureLimits.controls),
      ),
    ),
    task: v.optional(taskSchema),
    /** Whether the clock starts on arriving. */
    plays: v.optional(v.boolean('must be true or false'), false),
    scene: v.looseObject({}, 'must be an object'),
  },
  'must be an object',
)

/** A lecture whose slides are still to be checked. */
export const lectureSchema = v.object({
  title: wording(lectureLimits.title),
  slides: v.pipe(v.array(v.unknown(), 'must be a list'), v.maxLength(lectureLimits.slides)),
})

export type Slide = Readonly<Omit<v.InferOutput<typeof slideSchema>, 'scene'> & { scene: Scene }>

/** Lectures, like scenes, are never changed in place. */
export interface Lecture {
  readonly title: Wording
  readonly slides: readonly Slide[]
}

export const emptyLecture: Lecture = { title: '', slides: [] }
