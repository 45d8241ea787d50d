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

/** A component that parses, but fails when it is evaluated. `predicate` says how, without naming the component. */
export class ComponentProblem extends Problem {
  constructor(
    index: number,
    readonly predicate: Phrase,
  ) {
    super({ en: `Component ${index + 1} ${predicate.en}.`, zh: `第 ${index + 1} 个分量${predicate.zh}。` })
  }
}

/** `index` counts components from 0. */
export const componentProblem = (index: number, en: string, zh: string) => new ComponentProblem(index, { en, zh })
