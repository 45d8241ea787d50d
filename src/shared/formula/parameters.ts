import { parseFormula } from './parse'
import { nodesOf, type Tree } from './tree'

/** The value of each slider, under its letter. */
export type Values = Readonly<Record<string, number>>

/** The letters that these expressions read, in the order in which they first come. */
export const parametersOf = (...trees: Tree[]): string[] => [
  ...new Set(trees.flatMap(nodesOf).flatMap((node) => (node.op === 'parameter' ? node.name : []))),
]

export const lettersIn = (text: string): string[] => parametersOf(...parseFormula(text))

/** The tree with a number in place of each letter. */
export const bind = (tree: Tree, values: Values = {}): Tree =>
  tree.op === 'parameter'
    ? { op: 'number', value: values[tree.name], args: [] }
    : ({ ...tree, args: tree.args.map((arg) => bind(arg, values)) } as Tree)

/** A letter as it is printed: a_1 is a₁. */
export const letterName = (letter: string): string =>
  letter.replace('_', '').replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)])
