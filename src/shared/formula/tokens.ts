import { type Span, SyntaxProblem } from './faults'
import { greekLetters } from './greek'
import { fromLatex } from './latex'
import { checkLetter, functionNames, synonyms, unknownName } from './names'
import { plainSource, type Source, spanOf } from './source'

export interface Token extends Span {
  /** A `head` is what may stand before a formula or a component, such as h(z) =. */
  type: 'head' | 'number' | 'constant' | 'variable' | 'parameter' | 'function' | 'symbol'
  /** The token's canonical spelling, such as `z1`, `a_1`, `log`, `He3`, `^`. A head's is its component's number. */
  text: string
}

const SPELLINGS = new Map(
  Object.entries({
    ...{ '*': '×·⋅∙∗', '-': '−–—‐', '/': '÷⁄∕', '.': '。', ',': '、' },
    ...{ '(': '[{【', ')': ']}】', '‖': '∥' },
  }).flatMap(([plain, variants]) => [...variants].map((variant) => [variant, plain])),
)
const SIGNS: Partial<Record<string, string>> = { '**': '^', π: 'pi', '√': 'sqrt' }

const SUBSCRIPT = String.raw`_\d+|_\(\d+\)`
const INDEX = String.raw`(?:\d+|${SUBSCRIPT})?`
const nth = (axis: number) => String.raw` *z_?(?:${axis}|\(${axis}\)) *`
const ARGUMENTS = String.raw`\((?: *z *|${nth(1)}(?:,${nth(2)}(?:,${nth(3)})?)?)\)`
const GREEK_NAME = `(?<![a-z])(?:${[...greekLetters.keys()].join('|')})(?![a-z])`

/** The first pattern that matches wins, so a lone letter is a parameter only if it starts no other name. */
const PATTERNS = (
  [
    ['head', String.raw`(?<![a-z])[fgh]${INDEX} *(?:${ARGUMENTS})? *:?=`, 'i'],
    ['number', String.raw`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`, 'i'],
    ['parameter', `${GREEK_NAME}(?:${SUBSCRIPT})?`, ''],
    ['function', `${functionNames.toSorted((a, b) => b.length - a.length).join('|')}|√|he${INDEX}`, 'i'],
    ['variable', `z${INDEX}`, 'i'],
    ['constant', 'pi|π|e', 'i'],
    ['parameter', `[a-zA-Z${[...greekLetters.values()].join('')}](?:${SUBSCRIPT})?`, ''],
    ['symbol', String.raw`\*\*|[-+*/^(),;|‖\n]`, ''],
  ] as const
).map(([type, pattern, flags]) => [type, new RegExp(pattern, `${flags}y`)] as const)

function normalise(typed: string): Source {
  const { text, spans } = fromLatex(plainSource(typed))
  return { text: text.replace(/./g, (character) => SPELLINGS.get(character) ?? character), spans }
}

function canonicalSpelling(type: Token['type'], text: string): string {
  if (type === 'head') return /^.(?:_\(?)?(\d+)/.exec(text)?.[1] ?? '1'
  if (type === 'parameter')
    return text.replace(/[()]/g, '').replace(/^[a-z]+/i, (name) => greekLetters.get(name) ?? name)
  if (type === 'symbol') return SIGNS[text] ?? text
  const lower = text.toLowerCase().replace(/[_()]/g, '')
  // Case matters only for the Hermite polynomials: He_d = √d!·he_d.
  return text.startsWith('H') ? `H${lower.slice(1)}` : (SIGNS[lower] ?? synonyms.get(lower) ?? lower)
}

/** A Latin letter may touch variables and a power of e, as in az1. Beside anything else it is part of a mistyped word. */
const isLoneLetter = (word: string, after: string) =>
  /^[a-z](_\d*)?$/i.test((after === '^' ? word.replace(/e$/, '') : word).replace(/z_?\d*/gi, ''))

export function tokenise(typed: string): Token[] {
  const source = normalise(typed)
  const plain = source.text
  const words = [...plain.matchAll(/[a-z][a-z\d_]*|(?![a-zα-ω])\p{L}+/giu)]

  function wordAt(at: number) {
    const found = words.find(({ index, 0: text }) => index <= at && at < index + text.length)
    if (!found) return undefined
    const end = found.index + found[0].length
    return { text: found[0], after: plain.charAt(end), span: spanOf(source, found.index, end) }
  }

  function refusalAt(at: number): SyntaxProblem {
    const word = wordAt(at)
    const where = word?.span ?? source.spans[at]
    const text = typed.slice(where.start, where.end)
    if (word) return unknownName(text, where)
    return plain[at] === '='
      ? new SyntaxProblem(
          where,
          '“=” can only follow a name such as h(z) or h1',
          '“=”只能跟在 h(z) 或 h1 这样的名称之后',
        )
      : new SyntaxProblem(where, `“${text}” cannot be used in a formula`, `公式中不能使用“${text}”`)
  }

  function tokenAt(at: number): [Token, number] {
    for (const [type, pattern] of PATTERNS) {
      pattern.lastIndex = at
      const text = pattern.exec(plain)?.[0]
      if (!text) continue
      const end = at + text.length
      const token = { type, text: canonicalSpelling(type, text), ...spanOf(source, at, end) }
      if (type === 'parameter') {
        const word = /^[a-z]/i.test(token.text) && wordAt(at)
        if (word && !isLoneLetter(word.text, word.after)) break
        checkLetter(token.text, token, /^ *\(/.test(plain.slice(end)))
      }
      return [token, end]
    }
    throw refusalAt(at)
  }

  const tokens: Token[] = []
  for (let at = 0; at < plain.length;) {
    if (/[^\S\n]|\p{Cf}/u.test(plain[at])) at++
    else [tokens[tokens.length], at] = tokenAt(at)
  }
  return tokens
}
