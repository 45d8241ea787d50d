/** The functions of one argument that a formula may use. */
export const functions = {
  sqrt: Math.sqrt,
  exp: Math.exp,
  log: Math.log,
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  asin: Math.asin,
  acos: Math.acos,
  atan: Math.atan,
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
  abs: Math.abs,
  sign: Math.sign,
}

export type FunctionName = keyof typeof functions
export type Operator = '+' | '-' | '*' | '/' | '^' | 'min' | 'max'

/** A parsed expression. These are all the operations there are: nothing else that was typed survives parsing. */
export type Tree =
  | { op: 'number'; value: number; args: [] }
  | { op: 'z'; axis: number; args: [] }
  | { op: 'he' | 'He'; degree: number; args: [Tree] }
  | { op: FunctionName | 'negate'; args: [Tree] }
  | { op: Operator; args: [Tree, Tree] }

export const nodesOf = (tree: Tree): Tree[] => [tree, ...tree.args.flatMap(nodesOf)]

/** The coordinates that these expressions read, counted from 0. */
export function axesOf(...trees: Tree[]): number[] {
  const nodes = trees.flatMap(nodesOf)
  return [0, 1, 2].filter((axis) => nodes.some((node) => node.op === 'z' && node.axis === axis))
}
