import type { Phrase } from '../base/phrase'

/** Thrown when the names do not settle which columns have which role, so that the user must choose. */
export class AmbiguityError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en)
  }
}
