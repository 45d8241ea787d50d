import { type Span, SyntaxProblem } from './faults'
import { fromLatex } from './latex'
import { plainSource, type Source } from './source'
import { functions } from './tree'

export interface Token extends Span {
  type: 'number' | 'constant' | 'variable' | 'function' | 'symbol'
  /** The token's canonical spelling, such as `z1`, `log`, `He3`, `^`. */
  text: string
}

const SPELLINGS: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries({ '*': '×·⋅∙∗', '-': '−–—‐', '/': '÷⁄∕', '.': '。', ',': '、', '(': '[{【', ')': ']}】' }).flatMap(
      ([plain, variants]) => [...variants].map((variant) => [variant, plain]),
    ),
  ),
}
const SYNONYMS: Record<string, string> = {
  ln: 'log',
  sgn: 'sign',
  arcsin: 'asin',
  arccos: 'acos',
  arctan: 'atan',
  '**': '^',
  π: 'pi',
  '√': 'sqrt',
}

const names = [...Object.keys(functions), 'min', 'max', ...Object.keys(SYNONYMS).filter((name) => /\w/.test(name))]
const INDEX = String.raw`(?:_?\d+|_\(\d+\))?`
const PATTERNS = Object.entries({
  number: String.raw`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`,
  function: `${names.toSorted((a, b) => b.length - a.length).join('|')}|√|he${INDEX}`,
  variable: `z${INDEX}`,
  constant: 'pi|π|e',
  symbol: String.raw`\*\*|[-+*/^(),;|\n]`,
}).map(([type, pattern]) => [type as Token['type'], new RegExp(pattern, 'iy')] as const)

function normalise(typed: string): Source {
  const { text, spans } = fromLatex(plainSource(typed), (name) => names.includes(name))
  return { text: text.replace(/./g, (character) => SPELLINGS[character] ?? character), spans }
}

function canonicalSpelling(type: Token['type'], text: string): string {
  if (type === 'symbol') return SYNONYMS[text] ?? text
  const lower = text.toLowerCase().replace(/[_()]/g, '')
  // Case matters only for the Hermite polynomials: He_d = √d!·he_d.
  return text.startsWith('H') ? `H${lower.slice(1)}` : (SYNONYMS[lower] ?? lower)
}

export function tokenise(typed: string): Token[] {
  const { text: plain, spans } = normalise(typed)
  const span = (from: number, to: number) => ({ start: spans[from].start, end: spans[to - 1].end })

  function tokenAt(at: number): [Token, number] {
    for (const [type, pattern] of PATTERNS) {
      pattern.lastIndex = at
      const text = pattern.exec(plain)?.[0]
      if (text) return [{ type, text: canonicalSpelling(type, text), ...span(at, at + text.length) }, at + text.length]
    }
    const word = [...plain.matchAll(/\p{L}[\p{L}\d_]*/gu)].find(
      ({ index, 0: text }) => index <= at && at < index + text.length,
    )
    const where = word ? span(word.index, word.index + word[0].length) : spans[at]
    const text = typed.slice(where.start, where.end)
    throw word
      ? new SyntaxProblem(
          where,
          `Unknown name “${text}”; the variables are z1, z2 and z3`,
          `未知名称“${text}”；变量为 z1、z2、z3`,
        )
      : new SyntaxProblem(where, `“${text}” cannot be used in a formula`, `公式中不能使用“${text}”`)
  }

  const tokens: Token[] = []
  for (let at = 0; at < plain.length;) {
    if (/[^\S\n]|\p{Cf}/u.test(plain[at])) at++
    else [tokens[tokens.length], at] = tokenAt(at)
  }
  return tokens
}
