import { greekLetters } from './greek'
import { texWidth } from './tex-lines'
import type { Tree } from './tree'

const [SUM, PRODUCT, POWER, ATOM] = [0, 1, 2, 3]
const COMMANDS: Partial<Record<Tree['op'], string>> = { asin: 'arcsin', acos: 'arccos', atan: 'arctan' }
const BUILT_IN = /^(arc)?(sin|cos|tan)h?$|^(exp|log|min|max)$/
const TRIGONOMETRIC = /^(sin|cos|tan)h?$/
const FENCES = { abs: ['\\lvert ', '\\rvert '], floor: ['\\lfloor ', '\\rfloor '] }
/** A line cannot break under a root or in an exponent, so anything wider than this many ems is written out. */
const MAX_UNBROKEN = 9

function numberTex(value: number): string {
  if (value === Math.PI) return '\\pi '
  if (value === Math.E) return 'e'
  return String(Number(value.toPrecision(6))).replace(/e\+?(.*)/, '\\cdot 10^{$1}')
}

export function letterTex(letter: string): string {
  const [base, index] = letter.split('_')
  const greek = [...greekLetters].find(([, each]) => each === base)?.[0]
  return `${greek ? `\\${greek} ` : base}${index ? `_{${index}}` : ''}`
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

/** A quotient that is a factor gets brackets, since 1/2 z could be read in two ways. */
const endsInQuotient = (tree: Tree): boolean =>
  tree.op === '/' || (tree.op === 'negate' && endsInQuotient(tree.args[0]))

/** Flattens nested calls, so that min(min(a, b), c) is written min(a, b, c). */
const flattenArguments = (tree: Tree, op: string): Tree[] =>
  tree.op === op ? tree.args.flatMap((arg) => flattenArguments(arg, op)) : [tree]

function callTex(op: Tree['op'], args: Tree[]): string {
  const name = COMMANDS[op] ?? op
  return `${BUILT_IN.test(name) ? `\\${name}` : `\\operatorname{${name}}`}(${args.map(treeTex).join(',')})`
}

/**
 * The TeX is written from the tree alone, so nothing that was typed reaches the typesetter. Quotients take a slash, as
 * a fraction in a line is too small to read from the back of a room.
 */
export function treeTex(tree: Tree): string {
  switch (tree.op) {
    case 'number':
      return numberTex(tree.value)
    case 'z':
      return `z_${tree.axis + 1}`
    case 'parameter':
      return letterTex(tree.name)
    case 'negate':
      return `-${operand(tree.args[0], PRODUCT)}`
    case '+':
    case '-':
      return `${treeTex(tree.args[0])}${tree.op}${operand(tree.args[1], PRODUCT)}`
    case '*': {
      const [left, right] = tree.args
      const first = endsInQuotient(left) ? `(${treeTex(left)})` : leading(left)
      const second = operand(right, endsInQuotient(right) ? POWER : PRODUCT)
      return `${first}${/^\d/.test(second) ? '\\cdot ' : '\\,'}${second}`
    }
    case '/':
      return `${leading(tree.args[0])}/${operand(tree.args[1], POWER)}`
    case '^': {
      const [raised, power] = tree.args
      if (TRIGONOMETRIC.test(raised.op) && power.op === 'number' && Number.isInteger(power.value) && power.value > 0)
        return `\\${raised.op}^{${treeTex(power)}}(${raised.args.map(treeTex).join()})`
      const [base, exponent] = [operand(raised, ATOM), treeTex(power)]
      return base === 'e' && texWidth(exponent) > MAX_UNBROKEN ? `\\exp(${exponent})` : `${base}^{${exponent}}`
    }
    case 'sqrt':
    case 'cbrt': {
      const inside = treeTex(tree.args[0])
      if (texWidth(inside) > MAX_UNBROKEN) return callTex(tree.op, tree.args)
      return `\\sqrt${tree.op === 'cbrt' ? '[3]' : ''}{${inside}}`
    }
    case 'abs':
    case 'floor':
      return FENCES[tree.op].join(treeTex(tree.args[0]))
    case 'norm': {
      const listed = tree.args.map(treeTex).join(',')
      return `\\lVert ${tree.isOfZ ? 'z' : tree.args.length > 1 ? `(${listed})` : listed}\\rVert `
    }
    case 'he':
    case 'He':
      return `\\mathrm{${tree.op}}_{${tree.degree}}(${treeTex(tree.args[0])})`
    case 'min':
    case 'max':
      return callTex(tree.op, flattenArguments(tree, tree.op))
    default:
      return callTex(tree.op, tree.args)
  }
}
