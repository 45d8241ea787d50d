import jsep from 'jsep'
import { memoize } from '../base/memoize'
import { range } from '../base/numbers'
import { checkTokenSequence, splitComponents } from './components'
import { type SyntaxErrorDetails, formulaLimits, SyntaxProblem } from './faults'
import { type Token, tokenise } from './tokens'
import type { FunctionName, Operator, Tree } from './tree'

// As in mathematics, a power binds tighter than a sign and groups to the right: −a^b^c is −(a^(b^c)).
jsep.hooks.add('after-token', function (found) {
  this.gobbleSpaces()
  if (!found.node || this.char !== '^') return
  this.index++
  found.node = { type: 'BinaryExpression', operator: '^', left: found.node, right: this.gobbleToken() }
})

function leaf(token: Token, dimension: number): Tree {
  const { type, text } = token
  if (type === 'parameter') return { op: type, name: text, args: [] }
  if (type !== 'variable') {
    const value = text === 'pi' ? Math.PI : text === 'e' ? Math.E : Number(text)
    if (!Number.isFinite(value)) throw new SyntaxProblem(token, 'This number is too large', '此数字过大')
    return { op: 'number', value, args: [] }
  }
  const index = text === 'z' && dimension === 1 ? 1 : Number(text.slice(1))
  if (index < 1 || index > formulaLimits.components)
    throw new SyntaxProblem(token, 'The variables are z1, z2 and z3', '变量为 z1、z2、z3')
  if (index > dimension)
    throw new SyntaxProblem(
      token,
      `${text} needs a formula of ${index} components, with “;” between them`,
      `使用 ${text} 需要 ${index} 个分量，分量之间用“;”分隔`,
    )
  return { op: 'z', axis: index - 1, args: [] }
}

function hermiteCall(token: Token, args: Tree[]): Tree {
  const written = token.text.slice(2)
  const [first] = args
  const degree = written ? Number(written) : first.op === 'number' ? first.value : NaN
  const most = formulaLimits.hermiteDegree
  if (args.length !== (written ? 1 : 2) || !Number.isInteger(degree) || degree > most)
    throw new SyntaxProblem(
      token,
      `Write he2(z1) or he(2, z1), with a whole degree from 0 to ${most}`,
      `请写成 he2(z1) 或 he(2, z1)，阶数为 0 到 ${most} 的整数`,
    )
  return { op: token.text.startsWith('H') ? 'He' : 'he', degree, args: [args[args.length - 1]] }
}

function call(token: Token, args: Tree[]): Tree {
  const name = token.text
  if (/^he/i.test(name)) return hermiteCall(token, args)
  if (name === 'min' || name === 'max') {
    if (args.length < 2)
      throw new SyntaxProblem(token, `${name} takes two arguments or more`, `${name} 至少需要两个参数`)
    return args.reduce((left, right) => ({ op: name, args: [left, right] }))
  }
  if (name === 'norm') return { op: name, isOfZ: false, args }
  if (name === 'atan2') {
    if (args.length !== 2) throw new SyntaxProblem(token, 'atan2 takes two arguments', 'atan2 需要两个参数')
    return { op: name, args: [args[0], args[1]] }
  }
  // ||z|| is read as two pairs of bars.
  if (name === 'abs' && args.length === 1 && args[0].op === 'norm') return args[0]
  if (args.length > 1) throw new SyntaxProblem(token, `${name} takes one argument`, `${name} 只接受一个参数`)
  return { op: name as FunctionName, args: [args[0]] }
}

/** jsep sees each name and number as `t` and its index, so every node leads back to its place in the typed text. */
function parseComponent(tokens: Token[], dimension: number): Tree {
  checkTokenSequence(tokens)
  const tokenOf = (node: jsep.Expression) => tokens[Number((node as jsep.Identifier).name.slice(1))]

  function convert(expression: jsep.Expression): Tree {
    const node = expression as jsep.CoreExpression
    switch (node.type) {
      case 'BinaryExpression':
        return { op: node.operator as Operator, args: [convert(node.left), convert(node.right)] }
      case 'UnaryExpression':
        return node.operator === '-' ? { op: 'negate', args: [convert(node.argument)] } : convert(node.argument)
      case 'CallExpression': {
        const [callee, [first, second]] = [tokenOf(node.callee), node.arguments]
        const isOfZ = !second && first.type === 'Identifier' && tokenOf(first).text === 'z'
        if (isOfZ && (callee.text === 'norm' || (callee.text === 'abs' && dimension > 1)))
          return { op: 'norm', isOfZ, args: range(0, dimension - 1).map((axis) => ({ op: 'z', axis, args: [] })) }
        return call(callee, node.arguments.map(convert))
      }
      default:
        return leaf(tokenOf(node), dimension)
    }
  }
  return convert(jsep(tokens.map(({ type, text }, i) => (type === 'symbol' ? text : `t${i}`)).join(' ')))
}

function checkSliderCount(tokens: Token[]): void {
  const { sliders } = formulaLimits
  const letters = new Set<string>()
  const extra = tokens.find(({ type, text }) => type === 'parameter' && letters.add(text).size > sliders)
  if (extra)
    throw new SyntaxProblem(extra, `A formula may have ${sliders} sliders at most`, `公式最多 ${sliders} 个滑块`)
}

/** Parses a formula into one tree for each component. Throws a `SyntaxProblem` if it is malformed. */
export const parseFormula = memoize((text: string): Tree[] => {
  const { length, components: most } = formulaLimits
  if (text.length > length)
    throw new SyntaxProblem(
      { start: length, end: text.length },
      `A formula may have ${length} characters at most`,
      `公式最多 ${length} 个字符`,
    )
  const components = splitComponents(tokenise(text))
  if (components.length === 0)
    throw new SyntaxProblem(
      { start: 0, end: text.length },
      'Type a formula, such as z1^2; z2',
      '请输入公式，例如 z1^2; z2',
    )
  if (components.length > most)
    throw new SyntaxProblem(
      { start: components[most][0].start, end: text.length },
      `A formula may have ${most} components at most`,
      `公式最多 ${most} 个分量`,
    )
  checkSliderCount(components.flat())
  return components.map((tokens) => parseComponent(tokens, components.length))
})

/** Returns the first syntax error, if any. It evaluates nothing, so it can run on every keystroke. */
export function checkFormula(text: string): SyntaxErrorDetails | undefined {
  try {
    parseFormula(text)
  } catch (error) {
    if (error instanceof SyntaxProblem) return error.fault
    throw error
  }
}
