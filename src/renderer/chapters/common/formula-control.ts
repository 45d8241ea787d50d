import { type Phrase, verbatim } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import { checkFormula, parseFormula } from '@shared/formula/parse'
import type { TextControl } from '../../figure/controls'

interface FormulaOptions extends Pick<TextControl, 'probe' | 'offer' | 'finish'> {
  /** Why a formula that parses will not do. */
  refuse?(typed: string): Phrase | undefined
}

/** A box for a formula. */
export const formulaControl = (
  name: string,
  value: string,
  setText: (text: string) => Edit,
  { refuse, ...options }: FormulaOptions = {},
): TextControl => ({
  type: 'text',
  id: 'formula',
  label: verbatim(name),
  value,
  check(typed) {
    const fault = checkFormula(typed)
    const message = fault?.message ?? refuse?.(typed)
    return message && { message, position: fault?.start ?? typed.length }
  },
  // Every formula starts as one with fewer components.
  mayBeUnfinished: (typed) => parseFormula(typed).length !== parseFormula(value).length,
  set: setText,
  ...options,
})
