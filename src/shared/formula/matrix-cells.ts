import { Problem } from '../base/problem'

/** The text of each entry of a matrix, and of a number that multiplies them all. */
export interface MatrixCells {
  cells: string[][]
  factor?: string
}

/** Removes prompts, comments, dollars, the matrix's name and the closing punctuation. */
const withoutSurroundings = (typed: string) =>
  typed
    .replace(/[！-～\u00a0\u3000]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replaceAll('【', '[')
    .replaceAll('】', ']')
    .replace(/\r\n?/g, '\n')
    .replace(/(^|\s)(#|%).*|\p{Cf}/gu, '')
    .replace(/^ *(>>>?|\.\.\.|(In |Out)\[\d+\]:)/gm, '')
    .replace(/\.\.\. *\n/g, ' ')
    .replace(/\$|(?<!\\)\\[[\]()]|\\(begin|end)\{(equation|align)\*?\}/g, '')
    .replace(/^[^=[(;]*(\([^=[(;]*\)\s*)?=/, '')
    .replace(/(?<=[\])}])\s*[.,]\s*$|;\s*$/, '')
    .trim()

/** Splits at the separators that stand outside all brackets. The pattern must be global. */
function splitOutside(text: string, separator: RegExp): string[] {
  let depth = 0
  const depths = text.split('').map((character) => (depth += +'([{'.includes(character) - +')]}'.includes(character)))
  const cuts = [...text.matchAll(separator)].filter(({ index }) => (depths[index - 1] ?? 0) === 0)
  const starts = [0, ...cuts.map(({ index, 0: found }) => index + found.length)]
  return starts.map((start, i) => text.slice(start, cuts.at(i)?.index).trim())
}

/** What is inside the one pair of brackets that encloses all of the text, if there is such a pair. */
const insideBrackets = (text: string) =>
  /^[([{].*[)\]}]$/s.test(text) && splitOutside(text, /(?<=.)./gs).length === 1 ? text.slice(1, -1).trim() : undefined

/** As in MATLAB, a space parts two entries unless it is beside an operator: 1 -2 is two entries, and 1 - 2 is one. */
const ENTRY_GAP = /(?<![-+*/^√\s])\s+(?![\s*/^]|[-+]\s)/g

function entriesOf(row: string, isList: boolean): string[] {
  // Between a spreadsheet's tabs, a comma is a decimal point.
  const parts = splitOutside(row.replace(/,$/, ''), /\t/.test(row) && !/,\s/.test(row) ? /\t+/g : /,/g)
  return isList && parts.length > 1 ? parts : parts.flatMap((part) => splitOutside(part, ENTRY_GAP))
}

function plainCells(text: string): string[][] {
  const inside = insideBrackets(text)
  if (inside !== undefined) return plainCells(inside)
  const lists = splitOutside(text, /[\s,;]+|(?<=\])(?=\[)/g)
    .filter(Boolean)
    .map(insideBrackets)
  if (lists.every((list) => list !== undefined)) return lists.map((list) => entriesOf(list, true))
  return splitOutside(text, /[;\n]/g)
    .filter(Boolean)
    .map((row) => entriesOf(row, false))
}

const ENVIRONMENT = /^(.*?)\\begin\{(?:[pbB]?|small)matrix\}(.*?)\\end\{\w+\}(.*)$/s
const ARRAY = /^(.*?)\\begin\{array\}\s*\{[^}]*\}(.*?)\\end\{array\}(.*)$/s
const CALL = /^(.*?)(?:\w+\.)*(?:(?:as)?array|tensor|matrix|mat)\(\s*(\[.*\])\s*(?:,[^[\]]*)?\)(.*)$/is
const PRINTED_FACTOR = /^([\d.]+e[+-]?\d+\s*\*) *\n(.*)()$/is
const SCALED = /^([^[\]]*)(\[.*\])([^[\]]*)$/s

const latexCells = (body: string) =>
  body
    .split(/\\\\(?:\[[^\]]*\])?/)
    .filter((row) => row.trim())
    .map((row) => row.replace(/\\phantom\{-\}/g, '').split('&'))

/** Joins what stands before and after the matrix, as in 2 * […] / 3, into one expression. */
function factorOf(before: string, after: string): string | undefined {
  const [left, right] = [before.trim().replace(/(\.?\*|\\cdot|\\times)$/, ''), after.trim()]
  // A sum, a power or a transpose would not multiply each entry.
  const stray = [left, right].find((side) => splitOutside(side, /(?<=[^e*/^])[-+]/gi).length > 1)
  const unread = right && !/^\.?[*/](?!\*)/.test(right) ? right : stray
  if (unread) {
    const quoted = `“${unread.replace(/\s+/g, ' ').slice(0, 40)}”`
    throw new Problem({ en: `${quoted} cannot stand beside the matrix.`, zh: `矩阵旁不能有${quoted}。` })
  }
  return left || right ? `${/^-?$/.test(left) ? `${left}1` : left}${right.replace(/^\./, '')}` : undefined
}

/** Finds the entries in the text of a matrix, whatever its shape. */
export function matrixCells(typed: string): MatrixCells {
  const text = withoutSurroundings(typed)
  const latex = ENVIRONMENT.exec(text) ?? ARRAY.exec(text)
  if (latex) {
    const [before, after] = [
      latex[1].replace(/(\\left\s*)?[([]\s*$/, ''),
      latex[3].replace(/^\s*(\\right\s*)?[)\]]/, ''),
    ]
    return { cells: latexCells(latex[2]), factor: factorOf(before, after) }
  }
  const [, before = '', body = text, after = ''] =
    CALL.exec(text) ?? PRINTED_FACTOR.exec(text) ?? SCALED.exec(text) ?? []
  return { cells: plainCells(body.trim()), factor: factorOf(before, after) }
}
