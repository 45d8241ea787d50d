import { texSpans } from '@shared/document/tex-spans'
import { markdownLimits, type Tex } from './tree'

// Unicode keeps these three for a program's own use, and the parser takes them for letters.
const [OPEN, CLOSE, LETTER] = ['\ufdd0', '\ufdd1', '\ufdd2']
const TOKEN = /\ufdd0(\d+)\ufdd1/

const MARKER = String.raw`[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])`
const TOO_DEEP = new RegExp(`^(?:${MARKER}){${markdownLimits.nesting}}(?=${MARKER})`)
const STARTS_AFRESH = /^[\s>]*($|[-*+|] |\d+[.)] )/
const RULE = /^[\s>]*([-*_])(\s*\1){2,}\s*$/
const CHINESE = /[\u2014\u2018-\u201d\u2026\u2e80-\u9fff\uff00-\uffef]/
const PUNCTUATION = /[\p{P}\p{S}]/u

export interface Masked {
  /** The source, with a token for each formula and each sign that is to stay text. */
  text: string
  /** The line of the source on which a line of `text` begins. Both count from 1. */
  lineOf(line: number): number
  /** A stretch of `text` as words and formulas. */
  unmask(text: string): (string | Tex)[]
}

/** Whether a run of `*` or `_` is a product such as 2*z, a power such as z**2, or a blank to fill in. */
const isPlain = (run: string, before: string, after: string): boolean =>
  run.length > 3 ||
  (/[a-z\d)]/i.test(before) && (run === '*' ? /[a-z\d(]/i.test(after) : run === '**' && /\d/.test(after)))

/** Chinese has no spaces, and CommonMark takes no `**` between punctuation and a letter. So a letter is slipped in. */
function spaced(run: string, before: string, after: string): string {
  if (run[0] !== '*' || !CHINESE.test(before + after) || /\s/.test(before + after)) return run
  const [left, right] = [PUNCTUATION.test(before), PUNCTUATION.test(after)]
  return left === right ? run : left ? LETTER + run : run + LETTER
}

/** Hides from the parser what it would misread, and what would take it seconds. */
export function mask(given: string): Masked {
  const source = given.replace(/\r\n?/g, '\n').replace(/[\ufdd0-\ufdd2]/g, '\ufffd')
  const hidden: (string | Tex)[] = []
  const hide = (piece: string | Tex) => OPEN + (hidden.push(piece) - 1) + CLOSE

  let [withTokens, from, formulas] = ['', 0, 0]
  for (const { kind, start, end, tex } of texSpans(source)) {
    if (kind === 'code') continue
    const refusal = kind === 'unclosed' ? kind : ++formulas > markdownLimits.formulas ? 'tooMany' : undefined
    const formula: Tex = { type: 'tex', tex, source: source.slice(start, end), display: kind === 'display', refusal }
    withTokens += source.slice(from, start) + hide(formula)
    from = end
  }

  const unmask = (text: string) =>
    text
      .replaceAll(LETTER, '')
      .split(TOKEN)
      .flatMap((piece, i) => (i % 2 === 1 ? hidden[+piece] : piece || []))

  const starts = [0, 1]
  let signs = 0
  const lines = (withTokens + source.slice(from)).split('\n').map((line, i) => {
    starts.push(starts[i + 1] + asTyped(unmask(line)).split('\n').length)
    if (STARTS_AFRESH.test(line)) signs = 0
    if (RULE.test(line)) return line
    const shallow = line.replace(TOO_DEEP, `$&${LETTER}`)
    return shallow.replace(/\\.|\*+|_+|\[/g, (run, at: number) => {
      if (run[0] === '\\') return run
      const [before, after] = [shallow[at - 1] ?? ' ', shallow[at + run.length] ?? ' ']
      return ++signs > markdownLimits.signs || isPlain(run, before, after) ? hide(run) : spaced(run, before, after)
    })
  })
  return { text: lines.join('\n'), lineOf: (line) => starts[line], unmask }
}

export const asTyped = (pieces: (string | Tex)[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.source)).join('')
