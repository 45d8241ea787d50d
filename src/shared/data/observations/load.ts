import { grouped, sum } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import { Problem } from '../../base/problem'
import { joinTruncated } from '../candidates'
import { checkBytes, checkLimit, checkSizes, dataLimits, problemIn, units } from '../common/limits'
import { readRows } from '../common/row-source'
import { excerpt, isUsable } from '../read/cells'
import type { DataFile } from '../read/parsed-file'
import { sizeOfShape, type Tensor, type TensorRows, tensorsIn } from '../read/tensors'
import { pairLimits } from './limits'
import { findLatents, findPair, namesObservations } from './names'

/** What the names and the headers tell of some pairs. */
export interface PairsOutline {
  /** The files' names. */
  source: string
  /** The names of the arrays that are taken as x and as its next step. */
  arrays: string[]
  rows: number
  /** The shape of one observation. */
  shape: number[]
  /** The most latents that may be asked for. */
  maxDimension: number
}

const shapeText = (shape: number[]) => `(${excerpt(shape.join(', '))})`
const withoutOnes = ([rows, ...rest]: number[]) => String([rows, ...rest.filter((length) => length !== 1)])

function checkShapes(source: string, x: Tensor, next: Tensor): void {
  const [shape, nextShape] = [x.shape(), next.shape()]
  const [given, nextGiven] = [shape, nextShape].map(shapeText)
  if (shape.length === 0 || shape.includes(0, 1))
    throw problemIn(x.place, {
      en: `its shape is ${given}, where (rows, …) is needed, with one observation a row.`,
      zh: `其形状是 ${given}，而这里需要 (行数, …)，每行一个观测。`,
    })
  if (withoutOnes(shape) !== withoutOnes(nextShape))
    throw problemIn(source, {
      en: `${x.name} has the shape ${given} and ${next.name} has ${nextGiven}, but a pair needs the same row of each.`,
      zh: `${x.name} 的形状是 ${given}，${next.name} 的是 ${nextGiven}，而一个样本对需要两者的同一行。`,
    })
  const [rows, ...rest] = shape
  if (rows < pairLimits.rows.min)
    throw problemIn(x.place, {
      en: `its shape ${given} has too few rows to learn from. At least ${pairLimits.rows.min} pairs are needed, along the first axis.`,
      zh: `其形状 ${given} 的行数太少，无法学习。第一个轴上至少需要 ${pairLimits.rows.min} 个样本对。`,
    })
  checkLimit(x.place, rows, pairLimits.rows.max, units.rows)
  checkLimit(x.place, sizeOfShape(rest), pairLimits.width, { en: 'numbers in a row', zh: '个数（每行）' })
  checkBytes(source, sum([x.bytes, next.bytes]), dataLimits.totalBytes)
}

function locate(files: DataFile[], tensors = files.flatMap(tensorsIn)) {
  const source = excerpt(joinTruncated(files.map(({ name }) => name)), 120)
  const [x, next] = findPair(source, tensors)
  checkShapes(source, x, next)
  const [rows, ...shape] = x.shape()
  const maxDimension = Math.min(pairLimits.dimension.max, sizeOfShape(shape))
  const outline: PairsOutline = { source, arrays: [x.name, next.name], rows, shape, maxDimension }
  return { outline, x, next, z: findLatents(tensors) }
}

export const outlineOf = (files: DataFile[]): PairsOutline => locate(files).outline

/** A table is read whole to find its headings, so one whose first lines speak of no next step is passed over. */
const mayNamePairs = ({ name, bytes }: DataFile) =>
  !/\.(csv|tsv|txt|dat|tab)$/i.test(name) ||
  /(x|obs\w*).?next|next.?(x|obs)|(^|\W)x\.\w+\n/i.test(`${name}\n${String.fromCharCode(...bytes.subarray(0, 50_000))}`)

/** The outline of files that plainly hold observations and no h. Any others, damaged ones too, are left to be analysed. */
export function outlineIfObservations(files: DataFile[]): PairsOutline | undefined {
  let tensors: Tensor[]
  try {
    tensors = files.every(mayNamePairs) ? files.flatMap(tensorsIn) : []
  } catch (error) {
    if (error instanceof Problem) return undefined
    throw error
  }
  return namesObservations(tensors) ? locate(files, tensors).outline : undefined
}

function checkRow(source: TensorRows, row: number, values: Float64Array): void {
  for (let j = 0; j < values.length; j++) if (!isUsable(values[j])) throw source.fault(row, j, values[j])
}

function differ(a: Float64Array, b: Float64Array): boolean {
  for (let j = 0; j < a.length; j++) if (a[j] !== b[j]) return true
  return false
}

/** Refuses a value that is no number, and pairs that leave nothing to learn. */
function checkValues({ source, arrays }: PairsOutline, sides: TensorRows[]): void {
  const { rows, width } = sides[0]
  const firsts = sides.map((side) => readRows(side, 0, 1).values)
  const values = sides.map(() => new Float64Array(width))
  const varies = [false, false]
  let moves = false
  for (let row = 0; row < rows; row++) {
    for (const [i, side] of sides.entries()) {
      side.readRow(row, values[i], 0)
      checkRow(side, row, values[i])
      varies[i] ||= differ(values[i], firsts[i])
    }
    moves ||= differ(values[0], values[1])
    if (moves && sides.every(({ isSafe }, i) => isSafe && varies[i])) return
  }
  const constant = arrays[varies.indexOf(false)]
  if (constant !== undefined)
    throw problemIn(source, {
      en: `${constant} is constant: every row is the same, so nothing can be learned.`,
      zh: `${constant} 是常数：每一行都相同，学不到任何东西。`,
    })
  if (!moves)
    throw problemIn(source, {
      en: `${arrays[1]} is identical to ${arrays[0]}, so every encoder ties and nothing can be learned. It must be the next step.`,
      zh: `${arrays[1]} 与 ${arrays[0]} 完全相同，所有编码器并列，学不到任何东西。它应当是下一步的观测。`,
    })
}

/** A z that cannot be used only costs the score, so its fault is a note and no refusal. */
function openLatents(z: Tensor, rows: number): { z?: TensorRows; note?: Phrase } {
  try {
    const [count, ...rest] = z.shape()
    if (count !== rows || sizeOfShape(rest) < 1 || sizeOfShape(rest) > pairLimits.latents)
      throw problemIn(z.place, {
        en: `its shape is ${shapeText(z.shape())}, where ${grouped(rows)} rows of at most ${pairLimits.latents} latents are needed.`,
        zh: `其形状是 ${shapeText(z.shape())}，而这里需要 ${grouped(rows)} 行、至多 ${pairLimits.latents} 个潜变量。`,
      })
    const source = z.open()
    const values = new Float64Array(source.width)
    for (let row = 0; row < rows; row++) {
      source.readRow(row, values, 0)
      checkRow(source, row, values)
    }
    return { z: source }
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    return { note: { en: `There is no R². ${error.phrase.en}`, zh: `没有 R²。${error.phrase.zh}` } }
  }
}

/** Reads and checks a user's pairs. Their values stay in the files' bytes, and are decoded a row at a time. */
export function loadPairs(files: DataFile[], dimension: number) {
  checkSizes(files.map(({ name, bytes }) => ({ name, size: bytes.length })))
  const { outline, ...found } = locate(files)
  if (dimension > outline.maxDimension)
    throw problemIn(found.x.place, {
      en: `a dimension of ${dimension} is too large for observations of shape ${shapeText(outline.shape)}. The most is ${outline.maxDimension}.`,
      zh: `对形状为 ${shapeText(outline.shape)} 的观测，${dimension} 维太多，最多 ${outline.maxDimension} 维。`,
    })
  const [x, next] = [found.x.open(), found.next.open()]
  checkValues(outline, [x, next])
  return { outline, x, next, ...(found.z && openLatents(found.z, outline.rows)) }
}

export type LoadedPairs = ReturnType<typeof loadPairs>
