import { bracketCalls } from './calls'
import { formulaLimits, SyntaxProblem } from './faults'
import type { Token } from './tokens'

const endsValue = (token?: Token) =>
  !!token && (token.type === 'symbol' ? token.text === ')' : token.type !== 'function')
const startsValue = (token: Token) => token.type !== 'symbol' || token.text === '('

const BARS = new Map(Object.entries({ '|': 'abs', '‖': 'norm' }))

/** Turns |x| into abs(x) and ‖x‖ into norm(x), checks the brackets, and gives each token its depth in them. */
function matchBrackets(tokens: Token[]): (Token & { depth: number })[] {
  const open: Token[] = []
  const nested: (Token & { depth: number })[] = []
  const add = (token: Token) => nested.push({ ...token, depth: open.length })
  for (const token of tokens) {
    const [opening = '', fence] = [open.at(-1)?.text, BARS.get(token.text)]
    if (token.text === ')' || (fence && token.text === opening && endsValue(nested.at(-1)))) {
      if (BARS.has(opening) && token.text === ')') break
      if (!open.pop()) throw new SyntaxProblem(token, 'This bracket was never opened', '此括号没有对应的左括号')
      add({ ...token, text: ')' })
    } else if (token.text === '(' || fence) {
      if (fence) add({ ...token, type: 'function', text: fence })
      add({ ...token, text: '(' })
      const { nesting } = formulaLimits
      if (open.push(token) > nesting)
        throw new SyntaxProblem(token, `Brackets may be nested ${nesting} deep at most`, `括号最多嵌套 ${nesting} 层`)
    } else add(token)
  }
  const unclosed = open.pop()
  if (unclosed) throw new SyntaxProblem(unclosed, 'This bracket is never closed', '此括号没有闭合')
  return nested
}

/** Splits the tokens at the separators, and inserts the implicit multiplications, as in 2z1. */
function splitList(typed: Token[]): Token[][] {
  const all = matchBrackets(bracketCalls(matchBrackets(typed)))
  const outer = all.filter(({ depth, text }) => depth === 0 && !';\n'.includes(text))
  // The whole list may stand in brackets, as a vector does.
  const top = outer.length === 2 && outer[0].text === '(' ? 1 : 0
  const tokens = all.filter(({ depth }) => depth >= top)
  const components: Token[][] = [[]]
  for (const [i, token] of tokens.entries()) {
    const current = components[components.length - 1]
    const [before, after] = [current.at(-1), tokens.at(i + 1)]
    if (token.text === '\n' && (token.depth > top || !endsValue(before))) continue
    if (token.depth === top && ';,\n'.includes(token.text)) {
      if (token.text === ',' && before?.type === 'number' && after?.type === 'number' && after.start === token.end)
        throw new SyntaxProblem(
          token,
          'Write decimals with a point, and “;” between components',
          '小数点请用“.”，分量之间请用“;”',
        )
      if (before) components.push([])
      else if (after && tokens[i - 1]?.text !== '\n')
        throw new SyntaxProblem(token, 'A component is empty', '有一个分量为空')
      continue
    }
    if (endsValue(before) && startsValue(token)) {
      if (token.type === 'number' && before?.text !== ')')
        throw new SyntaxProblem(token, 'An operator is missing before this number', '此数字前缺少运算符')
      current.push({ ...token, type: 'symbol', text: '*' })
    }
    current.push(token)
  }
  return components.filter((component) => component.length > 0)
}

/** The tokens of each component, without heads such as h(z) = or h2 =, which must stand just before theirs. */
export function splitComponents(typed: Token[]): Token[][] {
  const components = splitList(typed.filter(({ type }) => type !== 'head'))
  for (const head of typed.filter(({ type }) => type === 'head')) {
    const place = Number(head.text)
    const [own, before] = [components[place - 1]?.[0], components[place - 2]?.at(-1)]
    if (components.length > 0 && !(own?.start >= head.end && (before?.end ?? 0) <= head.start))
      throw new SyntaxProblem(
        head,
        `This must stand just before component ${place}`,
        `它必须紧接在第 ${place} 个分量之前`,
      )
  }
  return components
}

/** Finds the first token that stands where it cannot, so that the message can point at it. */
export function checkTokenSequence(tokens: Token[]): void {
  const inCall: boolean[] = []
  for (let i = 0; i <= tokens.length; i++) {
    const [before, token]: (Token | undefined)[] = [tokens[i - 1], tokens[i]]
    const { end } = tokens[tokens.length - 1]
    if (!endsValue(before) && !(token && (startsValue(token) || '+-'.includes(token.text))))
      throw new SyntaxProblem(token ?? { start: end, end }, 'A number or a variable is missing', '缺少数字或变量')
    if (token?.text === '(') inCall.push(before?.type === 'function')
    if (token?.text === ')') inCall.pop()
    if (token?.text === ';' || (token?.text === ',' && !inCall.at(-1)))
      throw new SyntaxProblem(
        token,
        `“${token.text}” cannot stand inside these brackets`,
        `此括号内不能使用“${token.text}”`,
      )
  }
}
