import TexParser from '@mathjax/src/js/input/tex/TexParser.js'

/** `ems` is the width or the height. */
const formulaLimits = { characters: 4000, ems: 150 }

/** How many characters and commands may be read, once macros have expanded. */
const stepsFor = (tex: string) => Math.min(8000, 300 + 8 * tex.length)

/** A count of columns in the hundreds, which MathJax would set about making. */
const MANY_COLUMNS = /\*\s*\{\s*\d{3,}\s*\}\s*[{a-z|]|align(ed)?at\*?\s*\}\s*(\[[^\]]*\]\s*)?\{\s*\d{3}/

// MathJax counts macros afresh inside every argument, so macros that call macros could keep it busy for years.
function withStepLimit<T>(steps: number, work: () => T): T {
  const { parse } = TexParser.prototype
  let checked = ''
  TexParser.prototype.parse = function (this: TexParser, ...input: Parameters<typeof parse>) {
    if (--steps < 0) throw new Error('A macro expands too far, or calls itself')
    if (this.string !== checked && MANY_COLUMNS.test(this.string)) throw new Error('The formula has too many columns')
    checked = this.string
    return parse.apply(this, input)
  }
  try {
    return work()
  } finally {
    TexParser.prototype.parse = parse
  }
}

/** Runs MathJax on one formula, and throws rather than let it take long or come out huge. */
export function withinLimits<T extends { width: number; ascent: number; depth: number }>(tex: string, set: () => T): T {
  const { characters, ems } = formulaLimits
  if (tex.length > characters) throw new Error(`The formula has more than ${characters} characters`)
  const formula = withStepLimit(stepsFor(tex), set)
  if (formula.width <= ems && formula.ascent + formula.depth <= ems) return formula
  throw new Error('The formula is far too large for a slide')
}
