import { erf } from '../math/erf'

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
  cbrt: Math.cbrt,
  floor: Math.floor,
  erf,
  relu: (x: number) => Math.max(x, 0),
  sigmoid: (x: number) => 1 / (1 + Math.exp(-x)),
  softplus: (x: number) => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x))),
  gelu: (x: number) => 0.5 * x * (1 + erf(x * Math.SQRT1_2)),
}

export type FunctionName = keyof typeof functions
export type Operator = '+' | '-' | '*' | '/' | '^' | 'min' | 'max' | 'atan2'

/** A parsed expression. These are all the operations there are: nothing else that was typed survives parsing. */
export type Tree =
  | { op: 'number'; value: number; args: [] }
  | { op: 'z'; axis: number; args: [] }
  | { op: 'parameter'; name: string; args: [] }
  | { op: 'norm'; isOfZ: boolean; args: Tree[] }
  | { op: 'he' | 'He'; degree: number; args: [Tree] }
  | { op: FunctionName | 'negate'; args: [Tree] }
  | { op: Operator; args: [Tree, Tree] }

export const nodesOf = (tree: Tree): Tree[] => [tree, ...tree.args.flatMap(nodesOf)]

/** The coordinates that these expressions read, counted from 0. */
export function axesOf(...trees: Tree[]): number[] {
  const nodes = trees.flatMap(nodesOf)
  return [0, 1, 2].filter((axis) => nodes.some((node) => node.op === 'z' && node.axis === axis))
}
