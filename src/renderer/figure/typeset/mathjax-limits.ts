import TexParser from '@mathjax/src/js/input/tex/TexParser.js'

/** `steps` are characters and commands read, after macros have expanded. `ems` is the width or the height. */
const formulaLimits = { characters: 4000, steps: 6000, ems: 150 }

/** A count of columns in the hundreds, which MathJax would set about making. */
const MANY_COLUMNS = /\*\s*\{\s*\d{3,}\s*\}\s*[{a-z|]|align(ed)?at\*?\s*\}\s*(\[[^\]]*\]\s*)?\{\s*\d{3}/

let [steps, checked] = [0, '']

// MathJax counts macros afresh inside every argument, so macros that call macros could keep it busy for years.
const parse = TexParser.prototype.parse
TexParser.prototype.parse = function (this: TexParser, ...input: Parameters<typeof parse>) {
  if (++steps > formulaLimits.steps) throw new Error('The formula is too long, or a macro calls itself')
  if (this.string !== checked && MANY_COLUMNS.test(this.string)) throw new Error('The formula has too many columns')
  checked = this.string
  return parse.apply(this, input)
}

/** Runs MathJax on one formula, and throws rather than let it take long or come out huge. */
export function withinLimits<T extends { width: number; ascent: number; depth: number }>(tex: string, set: () => T): T {
  const { characters, ems } = formulaLimits
  if (tex.length > characters) throw new Error(`The formula has more than ${characters} characters`)
  steps = 0
  const formula = set()
  if (formula.width <= ems && formula.ascent + formula.depth <= ems) return formula
  throw new Error('The formula is far too large for a slide')
}
