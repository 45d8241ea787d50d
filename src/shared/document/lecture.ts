import * as v from 'valibot'
import type { Language, Phrase } from '../base/phrase'
import type { Scene } from './scene'

/** Titles and notes are counted in characters. */
export const lectureLimits = { slides: 500, title: 200, notes: 20_000, megabytes: 64 }

/** A lecturer's own words, or text in every language. It is plain text, never TeX or markup. */
export type Wording = string | Phrase

function wording(longest: number) {
  const text = v.pipe(v.string('must be text'), v.maxLength(longest))
  const translated = v.object({ en: text, zh: text }, 'must be text')
  const either = v.lazy((input): v.GenericSchema<Wording> => (typeof input === 'string' ? text : translated))
  return v.optional(either, '')
}

/** A slide but for its scene, which is checked apart so that a message can name its fields as the manual does. */
export const slideSchema = v.object(
  {
    title: wording(lectureLimits.title),
    notes: wording(lectureLimits.notes),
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

export const inLanguage = (words: Wording, language: Language): string =>
  typeof words === 'string' ? words : words[language]

/** Replaces the words in one language, and keeps any translation. */
export const reworded = (words: Wording, language: Language, text: string): Wording =>
  typeof words === 'string' ? text : { ...words, [language]: text }
