import { valuesAt } from './evaluate'
import { bind, type Values } from './parameters'
import { axesOf, type Tree } from './tree'

const isFixed = (tree: Tree) => axesOf(tree).length === 0
const isNumber = (tree: Tree, value: number) => tree.op === 'number' && tree.value === value

/** Whether the expression is a·z whatever its sliders say, so that a drag never changes how the map is shown. */
function isLinear(tree: Tree): boolean {
  switch (tree.op) {
    case 'z':
      return true
    case '+':
    case '-':
    case 'negate':
      return tree.args.every(isLinear)
    case '*':
      return tree.args.some((arg, i) => isFixed(arg) && isLinear(tree.args[1 - i]))
    case '/':
      return isLinear(tree.args[0]) && isFixed(tree.args[1])
    case '^':
      return isLinear(tree.args[0]) && isNumber(tree.args[1], 1)
    case 'he':
    case 'He':
      return tree.degree === 1 && isLinear(tree.args[0])
    default:
      return isNumber(tree, 0)
  }
}

/** The rows of A, if the components are h = Az by their form. */
export function rowsOf(trees: Tree[], values?: Values): number[][] | undefined {
  if (!trees.every(isLinear)) return undefined
  const basis = trees.map((_, i) => trees.map((_, j) => +(i === j)))
  return trees.map((tree) => valuesAt(bind(tree, values), basis).map((entry) => entry + 0))
}
