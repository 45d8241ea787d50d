import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'

export const formulaLimits = { length: 500, nesting: 20, components: 3, hermiteDegree: 32, sliders: 6 }

/**
 * A syntax error and its position. `start` and `end` index the text as it was typed; they are equal where something is
 * missing.
 */
export interface SyntaxErrorDetails {
  message: Phrase
  start: number
  end: number
}

export type Span = Pick<SyntaxErrorDetails, 'start' | 'end'>

export class SyntaxProblem extends Problem {
  readonly fault: SyntaxErrorDetails

  constructor({ start, end }: Span, en: string, zh: string) {
    super({ en: `${en} (at character ${start + 1})`, zh: `${zh}（第 ${start + 1} 个字符）` })
    this.fault = { message: this.phrase, start, end }
  }
}

/** Makes the error for a component that parses, but fails when it is evaluated. `index` counts components from 0. */
export const componentProblem = (index: number, en: string, zh: string) =>
  new Problem({ en: `Component ${index + 1} ${en}.`, zh: `第 ${index + 1} 个分量${zh}。` })
