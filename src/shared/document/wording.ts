import * as v from 'valibot'
import type { Language, Phrase } from '../base/phrase'

/** A lecturer's own words, or text in every language. */
export type Wording = string | Phrase

export function wordingSchema(longest: number) {
  const text = v.pipe(v.string('must be text'), v.maxLength(longest))
  const translated = v.object({ en: text, zh: text }, 'must be text')
  return v.lazy((input): v.GenericSchema<Wording> => (typeof input === 'string' ? text : translated))
}

export const inLanguage = (words: Wording, language: Language): string =>
  typeof words === 'string' ? words : words[language]

/** Whether there are any words, in any language. */
export const isWritten = (words: Wording = ''): boolean =>
  (typeof words === 'string' ? [words] : Object.values(words)).some((text) => text.trim())

/** Replaces the words in one language, and keeps any translation. */
export const reworded = (words: Wording, language: Language, text: string): Wording =>
  typeof words === 'string' ? text : { ...words, [language]: text }
