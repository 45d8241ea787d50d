export const languages = ['en', 'zh'] as const
export type Language = (typeof languages)[number]

/** A piece of text in every language, so that a missing translation is a type error. */
export type Phrase = Readonly<Record<Language, string>>

/** Text that reads the same in every language: a symbol, a number, a user's own words. */
export const verbatim = (text: string): Phrase => ({ en: text, zh: text })

/** A count with an English noun that takes an s. */
export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
