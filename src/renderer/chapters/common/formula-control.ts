import { type Phrase, verbatim } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { checkFormula, parseFormula } from '@shared/formula/parse'
import type { TextControl } from '../../figure/controls'

interface FormulaOptions extends Pick<TextControl, 'probe'> {
  /** Why a formula that parses will not do. */
  refuse?(typed: string): Phrase | undefined
}

const probeSpectrum: TextControl['probe'] = (text, ask) => void ask(spectrumJob, { map: { kind: 'formula', text } })

/** A box for a formula. Unless another `probe` is given, the formula must have a spectrum that can be computed. */
export const formulaControl = (
  name: string,
  value: string,
  setText: (text: string) => Edit,
  { refuse, probe = probeSpectrum }: FormulaOptions = {},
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
  probe,
  // Every formula starts as one with fewer components.
  mayBeUnfinished: (typed) => parseFormula(typed).length !== parseFormula(value).length,
  set: setText,
})
