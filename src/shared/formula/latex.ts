import { type Span, SyntaxProblem } from './faults'
import { greekLetters } from './greek'
import { functionNames } from './names'
import { joined, type Source, spanOf, writtenAt } from './source'

/** Commands without arguments, listed under their plain spelling. */
const SYMBOLS = new Map(
  Object.entries({
    ' ': ', : ; ! ( ) [ ] quad qquad displaystyle textstyle nonumber',
    '*': 'cdot times ast',
    '/': 'div',
    ';': '\\ cr',
    '=': 'coloneqq',
    '(': '{ lbrace lbrack',
    ')': '} rbrace rbrack rvert rVert rfloor',
    '|': 'vert',
    '‖': '| Vert',
    ' abs(': 'lvert',
    ' norm(': 'lVert',
    ' floor(': 'lfloor',
    π: 'pi',
  }).flatMap(([plain, names]) => names.split(' ').map((name) => [name, plain])),
)
const SIZE = /^(left|right|[bB]igg?[lr]?)$/
const FONT = /^(operatorname|math(rm|bf|it|sf)|text(rm)?|boldsymbol|bm|vec)$/
const UNFENCED = /^(array|matrix|align(ed|\*)?|equation\*?)$/
const COMMAND = /\\([a-z]+|.)/isy
/** Dollars, hard spaces, the tab before “=”, a closing transpose and a norm's subscript 2 leave the value as it is. */
const LAYOUT = /[$~]|&(?=\s*=)|\^\{?\\(top|intercal)\}?(?=[\s$]*$)|(?<=‖|[\\|]\||Vert)_(2|\{2\})/y

/** Rewrites LaTeX as plain notation, and leaves everything else as it is. */
export function fromLatex(source: Source): Source {
  const { text } = source
  let at = 0

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at
    const found = pattern.exec(text)
    if (found) at = pattern.lastIndex
    return found
  }

  /** Reads up to the closing character, which it passes. */
  function group(closing: string): Source {
    const [opening, parts]: [Span, Source[]] = [source.spans[at - 1], []]
    for (let depth = 0; at < text.length && (depth > 0 || text[at] !== closing); parts.push(next()))
      depth += +(text[at] === '{') - +(text[at] === '}')
    if (at++ === text.length) throw new SyntaxProblem(opening, 'This bracket is never closed', '此括号没有闭合')
    return joined(parts)
  }

  /** As in TeX, an argument is a group in braces, or else one character or command. */
  function argument(name: string, span: Span): Source {
    take(/\s*/y)
    if (take(/\{/y)) return group('}')
    if (/[\p{L}\d\\]/u.test(text.charAt(at))) return next()
    throw new SyntaxProblem(span, `\\${name} needs its argument in { }`, `\\${name} 的参数需要写在 { } 中`)
  }

  function command(name: string, span: Span): Source {
    const write = (...parts: (string | Source)[]) =>
      joined(parts.map((part) => (typeof part === 'string' ? writtenAt(part, span) : part)))
    const read = () => argument(name, span)
    if (/^[dtc]?frac$/.test(name)) return write('((', read(), ')/(', read(), '))')
    if (name === 'sqrt') {
      const degree = take(/\s*\[/y) && group(']')
      if (!degree) return write(' sqrt(', read(), ')')
      return degree.text.trim() === '3' ? write(' cbrt(', read(), ')') : write('((', read(), ')^(1/(', degree, ')))')
    }
    if (name === 'begin' || name === 'end') {
      const environment = read().text
      if (environment === 'array' && name === 'begin') read()
      return write(UNFENCED.test(environment) ? ' ' : name === 'begin' ? '(' : ')')
    }
    if (FONT.test(name)) return write(' ', read())
    if (SIZE.test(name) || !name.trim()) return write(' ')
    const plain =
      SYMBOLS.get(name) ?? greekLetters.get(name.replace(/^var/, '')) ?? (functionNames.includes(name) && ` ${name} `)
    if (plain) return write(plain)
    throw new SyntaxProblem(span, `“\\${name}” cannot be used in a formula`, `公式中不能使用“\\${name}”`)
  }

  function next(): Source {
    const from = at
    // An environment has its own way to end a row.
    if (take(LAYOUT) || (text.includes('\\begin') && take(/\n/y))) return writtenAt(' ', spanOf(source, from, at))
    const name = take(COMMAND)?.[1]
    if (name) return command(name, spanOf(source, from, at))
    return writtenAt(text[from], source.spans[at++])
  }

  const parts: Source[] = []
  while (at < text.length) parts.push(next())
  return joined(parts)
}
