import type { Phrase } from '../../base/phrase'
import { excerpt } from './cells'

/** A table's text in which each list is replaced by a short mark, since its commas and line breaks divide no cells. */
export interface TextWithLists {
  text: string
  lists: string[]
}

const MARK = '\x1a'
const SAMPLE_CHARS = 2 ** 20

/** `tensor(`, `array(`, `np.float32(` and the like. */
const CALL = String.raw`(?:[A-Za-z][\w.]{0,20}\()`
const FIRST_ITEM = String.raw`\s*${CALL}?[-+−]?(?:\.?\d|nan|inf)`
const TUPLE_START = String.raw`\((?=${FIRST_ITEM}[^\s,"]*, )`
const QUOTED = String.raw`"(?:${CALL}?\[+(?=${FIRST_ITEM})|${TUPLE_START})[^"]*[\])] ?"`
const BRACKETS = String.raw`\[+(?=${FIRST_ITEM})[^[\]"]*\]+`
const BARE = String.raw`${CALL}${BRACKETS}[^()[\]"]*\)|${BRACKETS}|${TUPLE_START}[^()"\n]*\)`
const LIST = new RegExp(String.raw`(?<![^\s,;|])(?:${QUOTED}|${BARE})(?![^\s,;|])`, 'g')

/** What a call adds to the values, such as `, dtype=float32` or `, grad_fn=<AddBackward0>`. */
const KEYWORD = /,\s*\w+=(\([^)]*\)|[^,)]*)/g
const WRAPPING = new RegExp(String.raw`${CALL}|[[\]()"]`, 'g')

function replaceLists(text: string): TextWithLists {
  const lists: string[] = []
  return { text: text.replace(LIST, (list) => MARK + (lists.push(list) - 1)), lists }
}

/** Leaves a text as it is unless most of its first rows have a list, so that a title may hold brackets. */
export function setListsAside(text: string): TextWithLists {
  const lines = replaceLists(text.slice(0, SAMPLE_CHARS)).text.split('\n', 200)
  // A long list that the sample cuts short leaves many lines, but they come after the last mark.
  const whole =
    text.length > SAMPLE_CHARS && lines.length > 3
      ? lines.slice(0, Math.max(lines.findLastIndex(hasMark) + 1, 3))
      : lines
  const rows = whole.filter((line) => /\d/.test(line))
  return rows.filter(hasMark).length > rows.length / 2 ? replaceLists(text) : { text, lists: [] }
}

const hasMark = (line: string) => line.includes(MARK)

export const isList = (cell: string): boolean => cell.startsWith(MARK)

/** The list that a cell's mark stands for, if it is one. */
export const listIn = (cell: string, lists: string[]): string | undefined =>
  isList(cell) ? lists[Number(cell.slice(1))] : undefined

const isShortened = (list: string) => /\.\.\.|…/.test(list)

/** Whether a list has several lists of several items, which could be flattened in more than one way. */
const isMatrix = (list: string) => /\]\s*,?\s*\[/.test(list) && /\[\s*[^[\]\s,]+[\s,]+[^[\]\s,]/.test(list)

/** The items of a list, or none if it does not hold one whole vector. */
export function itemsOf(list: string): string[] {
  if (isShortened(list) || isMatrix(list)) return []
  const inner = list.replace(KEYWORD, '').replace(WRAPPING, ' ').trim().replace(/,$/, '')
  // Splitting at each comma keeps an item that is missing between two of them.
  return inner.includes(', ') || !/\s/.test(inner) ? inner.split(/\s*,\s*/) : inner.split(/\s+/)
}

/** Says why a cell is not a list of `length` items, in words that follow the cell's place. */
export function listFault(list: string | undefined, cell: string, length: number): Phrase {
  if (list === undefined)
    return { en: `is not a list of numbers: "${excerpt(cell)}"`, zh: `不是数字列表：“${excerpt(cell)}”` }
  if (isShortened(list))
    return {
      en: 'was cut short with "..." when it was printed, so values are lost. Save x.tolist(), or use np.savez',
      zh: '在打印时被“...”省略，数值已丢失。请保存 x.tolist()，或改用 np.savez',
    }
  if (isMatrix(list))
    return {
      en: 'holds a matrix, where one vector is needed. Save x.ravel().tolist(), or use np.savez',
      zh: '是一个矩阵，而这里需要向量。请保存 x.ravel().tolist()，或改用 np.savez',
    }
  const count = itemsOf(list).length
  return {
    en: `has a list of ${count} against ${length} in the other rows`,
    zh: `的列表有 ${count} 项，而其他行有 ${length} 项`,
  }
}
