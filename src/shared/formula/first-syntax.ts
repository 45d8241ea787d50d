import { checkFormula, parseFormula } from './parse'
import { tokenise } from './tokens'

const FIRST_FUNCTIONS = /^(sqrt|exp|log|a?(sin|cos|tan)|sinh|cosh|tanh|abs|sign|min|max|he\d*)$/i

/** Whether the first release could read this formula. It knew no LaTeX, heads, sliders or calls without brackets. */
export function isFirstSyntax(text: string): boolean {
  if (checkFormula(text) || /[\\$~=‖∥]|\|_/.test(text.normalize('NFKC'))) return false
  const tokens = tokenise(text).filter((token) => token.text !== '\n')
  return tokens.every(({ type, text: name }, i) => {
    if (type === 'function') return FIRST_FUNCTIONS.test(name) && tokens[i + 1].text === '('
    return type !== 'parameter' && (name !== 'z' || parseFormula(text).length === 1)
  })
}
