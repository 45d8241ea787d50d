import { grouped, parseNumber } from '../base/numbers'
import { Problem } from '../base/problem'
import { limits } from '../base/validators'
import { valuesAt } from './evaluate'
import { matrixCells } from './matrix-cells'
import { checkFormula, parseFormula } from './parse'
import { nodesOf } from './tree'

const MAX_LENGTH = 2000

const NOT_FINITE = /(?<![a-z])(nan|inf|infinity|infty)(?![a-z])|∞/i
const COMPLEX = /(?<![a-z\\])[ij](?![a-z])/i

/** The value of an expression without variables, which may be infinite or NaN. */
function constantValue(typed: string): number | undefined {
  const text = typed.replace(/\b(np|numpy|math|torch|jnp)\.(float\d+)?/g, '')
  if (checkFormula(text)) return undefined
  const [tree, ...others] = parseFormula(text)
  const isConstant = others.length === 0 && nodesOf(tree).every(({ op, args }) => op === 'number' || args.length > 0)
  return isConstant ? valuesAt(tree, [[0, 0, 0]])[0] : undefined
}

/** `parseNumber` would read 2² as 22. */
const valueOf = (text: string) => (/[⁰¹²³⁴-⁹]/.test(text) ? undefined : parseNumber(text)) ?? constantValue(text)

/** Reads a number, or a constant expression such as 1/sqrt(2). */
export function parseEntry(text: string): number | undefined {
  const value = valueOf(text)
  // Adding 0 turns −0 into 0, as saving the scene would.
  return value !== undefined && Number.isFinite(value) ? value + 0 : undefined
}

function readEntry(text: string): number {
  const value = valueOf(text)
  if (value !== undefined && Number.isFinite(value)) return value
  const quoted = `“${text.trim().replace(/\s+/g, ' ').slice(0, 40)}”`
  if (!text.trim()) throw new Problem({ en: 'An entry is empty.', zh: '有一个元素为空。' })
  if (value !== undefined || NOT_FINITE.test(text))
    throw new Problem({ en: `${quoted} is not a finite number.`, zh: `${quoted}不是有限的数。` })
  if (valueOf(text.replace(COMPLEX, '(1)')) !== undefined)
    throw new Problem({
      en: `${quoted} is complex; the entries must be real.`,
      zh: `${quoted}是复数；元素必须是实数。`,
    })
  throw new Problem({ en: `${quoted} cannot be read as a number.`, zh: `无法把${quoted}读作数字。` })
}

function checkShape(rows: number[][]): void {
  if (rows.length === 0)
    throw new Problem({ en: 'Type a matrix, such as 0 -1; 1 0.', zh: '请输入矩阵，例如 0 -1; 1 0。' })
  const width = rows[0].length
  const ragged = rows.findIndex((row) => row.length !== width)
  const count = rows[ragged]?.length
  if (ragged >= 0)
    throw new Problem({
      en: `Row ${ragged + 1} has ${count} ${count === 1 ? 'entry' : 'entries'}, but row 1 has ${width}.`,
      zh: `第 ${ragged + 1} 行有 ${count} 个元素，而第 1 行有 ${width} 个。`,
    })
  if (rows.length !== width || width < 2 || width > 3)
    throw new Problem({
      en: `The matrix is ${rows.length} × ${width}; it must be 2 × 2 or 3 × 3.`,
      zh: `矩阵为 ${rows.length} × ${width}；必须是 2 × 2 或 3 × 3。`,
    })
}

/** Reads a 2 × 2 or 3 × 3 matrix as NumPy, PyTorch, MATLAB, LaTeX or a spreadsheet writes it, or throws a `Problem`. */
export function parseMatrix(text: string): number[][] {
  if (text.length > MAX_LENGTH)
    throw new Problem({
      en: `The text is too long for a 2 × 2 or 3 × 3 matrix: the limit is ${grouped(MAX_LENGTH)} characters.`,
      zh: `文本过长，不像 2 × 2 或 3 × 3 矩阵：最多 ${grouped(MAX_LENGTH)} 个字符。`,
    })
  const { cells, factor } = matrixCells(text)
  const scale = factor === undefined ? 1 : readEntry(factor)
  // The product is rounded, so that 1.0e+03 times 0.0041 is the 4.1 that was meant.
  const scaled = (value: number) => (scale === 1 ? value : Number((scale * value).toPrecision(15))) + 0
  const rows = cells.map((row) => row.map((cell) => scaled(readEntry(cell))))
  checkShape(rows)
  const large = rows.flat().find((value) => value < limits.entry.min || value > limits.entry.max)
  if (large !== undefined)
    throw new Problem({
      en: `${large} is too large: the entries must lie within ±${grouped(limits.entry.max)}.`,
      zh: `${large} 过大：元素必须在 ±${grouped(limits.entry.max)} 以内。`,
    })
  return rows
}

/** Writes a matrix on one line, with every digit. */
export const matrixText = (rows: number[][]): string => rows.map((row) => row.join(' ')).join('; ')
