import { type Phrase, verbatim } from './phrase'

/** A fault that the user can act on. Anything else that is thrown is a bug. */
export class Problem extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en)
  }
}

export function describeError(error: unknown): Phrase {
  if (error instanceof Problem) return error.phrase
  return verbatim(error instanceof Error ? error.message : String(error))
}
