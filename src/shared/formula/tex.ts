import type { Tree } from './tree'

const [SUM, PRODUCT, POWER, ATOM] = [0, 1, 2, 3]
const COMMANDS: Partial<Record<Tree['op'], string>> = {
  asin: '\\arcsin',
  acos: '\\arccos',
  atan: '\\arctan',
  sign: '\\operatorname{sign}',
}

function numberTex(value: number): string {
  if (value === Math.PI) return '\\pi '
  if (value === Math.E) return 'e'
  return String(Number(value.toPrecision(6))).replace(/e\+?(.*)/, '\\cdot 10^{$1}')
}

function precedence(tree: Tree): number {
  if (tree.op === '+' || tree.op === '-' || tree.op === 'negate') return SUM
  if (tree.op === '*' || tree.op === '/' || (tree.op === 'number' && numberTex(tree.value).includes('^')))
    return PRODUCT
  return tree.op === '^' ? POWER : ATOM
}

const operand = (tree: Tree, minPrecedence: number) =>
  precedence(tree) < minPrecedence ? `(${treeTex(tree)})` : treeTex(tree)
const leading = (tree: Tree) => (tree.op === 'negate' ? treeTex(tree) : operand(tree, PRODUCT))

/** Flattens nested calls, so that min(min(a, b), c) is written min(a, b, c). */
const flattenArguments = (tree: Tree, op: string): Tree[] =>
  tree.op === op ? tree.args.flatMap((arg) => flattenArguments(arg, op)) : [tree]

/** The TeX is written from the tree alone, so nothing that was typed reaches the typesetter. */
export function treeTex(tree: Tree): string {
  switch (tree.op) {
    case 'number':
      return numberTex(tree.value)
    case 'z':
      return `z_${tree.axis + 1}`
    case 'negate':
      return `-${operand(tree.args[0], PRODUCT)}`
    case '+':
    case '-':
      return `${treeTex(tree.args[0])}${tree.op}${operand(tree.args[1], PRODUCT)}`
    case '*': {
      const right = operand(tree.args[1], PRODUCT)
      return `${leading(tree.args[0])}${/^(\d|\\frac)/.test(right) ? '\\cdot ' : '\\,'}${right}`
    }
    case '/':
      return `\\frac{${treeTex(tree.args[0])}}{${treeTex(tree.args[1])}}`
    case '^':
      return `${operand(tree.args[0], ATOM)}^{${treeTex(tree.args[1])}}`
    case 'sqrt':
      return `\\sqrt{${treeTex(tree.args[0])}}`
    case 'abs':
      return `\\lvert ${treeTex(tree.args[0])}\\rvert `
    case 'he':
    case 'He':
      return `\\mathrm{${tree.op}}_{${tree.degree}}(${treeTex(tree.args[0])})`
    case 'min':
    case 'max':
      return `\\${tree.op}(${flattenArguments(tree, tree.op).map(treeTex).join(',')})`
    default:
      return `${COMMANDS[tree.op] ?? `\\${tree.op}`}(${treeTex(tree.args[0])})`
  }
}
