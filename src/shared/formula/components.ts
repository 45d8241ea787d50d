import { bracketCalls } from './calls'
import { formulaLimits, SyntaxProblem } from './faults'
import type { Token } from './tokens'

const endsValue = (token?: Token) =>
  !!token && (token.type === 'symbol' ? token.text === ')' : token.type !== 'function')
const startsValue = (token: Token) => token.type !== 'symbol' || token.text === '('

/** Turns |x| into abs(x), checks the brackets, and gives each token its depth in them. */
function matchBrackets(tokens: Token[]): (Token & { depth: number })[] {
  const open: Token[] = []
  const nested: (Token & { depth: number })[] = []
  const add = (token: Token) => nested.push({ ...token, depth: open.length })
  for (const token of tokens) {
    const inBars = open.at(-1)?.text === '|'
    if (token.text === ')' || (token.text === '|' && inBars && endsValue(nested.at(-1)))) {
      if (inBars && token.text === ')') break
      if (!open.pop()) throw new SyntaxProblem(token, 'This bracket was never opened', '此括号没有对应的左括号')
      add({ ...token, text: ')' })
    } else if (token.text === '(' || token.text === '|') {
      if (token.text === '|') add({ ...token, type: 'function', text: 'abs' })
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

/** Splits the tokens into components, and inserts the implicit multiplications, as in 2z1. */
export function splitComponents(typed: Token[]): Token[][] {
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

/** Finds the first token that stands where it cannot, so that the message can point at it. */
export function checkTokenSequence(tokens: Token[]): void {
  const inCall: boolean[] = []
  for (let i = 0; i <= tokens.length; i++) {
    const [before, token]: (Token | undefined)[] = [tokens[i - 1], tokens[i]]
    const { end } = tokens[tokens.length - 1]
    if (before?.type === 'function' && token?.text !== '(')
      throw new SyntaxProblem(before, `Write ${before.text}(…), with brackets`, `请写成 ${before.text}(…)，带上括号`)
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
