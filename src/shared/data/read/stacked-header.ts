import { roleOf } from '../common/roles'
import { isFraction, isValue } from './cell-kinds'
import { parseDecimalPoint } from './decimals'
import { filledLength } from './delimiters'

/** A table's header, which takes the lines from `first` up to `end`. */
export interface Header {
  first: number
  end: number
  headings: string[]
  groupNames?: (string | undefined)[]
}

/** For each column, whether it holds numbers, and whether any of those has a fraction. */
interface ColumnKinds {
  numeric: boolean[]
  withFractions: boolean[]
}

/** What pandas writes for a blank heading that it has read. */
const UNNAMED = /^Unnamed: \d+_level_\d$/

const isWhole = (cell: string) => /^\d+$/.test(cell)
const areDistinct = (cells: string[]) => new Set(cells).size === cells.length

/** A spreadsheet that formats a whole column writes the heading 1 as 1.00. */
function asHeading(cell = ''): string {
  const value = parseDecimalPoint(cell.replace(/,0+$/, ''))
  return Number.isInteger(value) ? String(value) : cell.replace(UNNAMED, '')
}

/** Fills in the blanks that a merged cell leaves to its right, as far as the cells below are of one kind. */
function unmerged(upper: string[], lower: string[], numeric: boolean[]): string[] {
  const names = [...upper]
  for (let j = 1; j < names.length; j++)
    if (names[j] === '' && numeric[j] && lower[j] !== '' && isWhole(lower[j]) === isWhole(lower[j - 1]))
      names[j] = names[j - 1]
  return names
}

/** The columns under each name that stands over several. */
function sharedNames(names: string[]): number[][] {
  const columns = new Map<string, number[]>(names.map((name) => [name, []]))
  names.forEach((name, j) => columns.get(name)?.push(j))
  columns.delete('')
  return [...columns.values()].filter((group) => group.length > 1)
}

/** Returns the upper name of each column, if the two rows are a name over each group and a name for each member. */
function upperNames(upper: string[], lower: string[], { numeric, withFractions }: ColumnKinds): string[] | undefined {
  if (upper.some(isFraction) || lower.some(isFraction)) return undefined
  const names = unmerged(upper, lower, numeric)
  const groups = sharedNames(names)

  function isNumbered(group: number[]): boolean {
    const numbers = group.map((j) => (isWhole(lower[j]) ? Number(lower[j]) : NaN)).sort((a, b) => a - b)
    // Over whole numbers, only a count from 0 or 1 tells a row of headings from a row of data.
    return numbers.every((number, k) => number === numbers[0] + k) && (numbers[0] <= 1 || withFractions[group[0]])
  }
  const isNamed = (group: number[]) =>
    group.every((j) => lower[j] !== '' && !isValue(lower[j])) && areDistinct(group.map((j) => lower[j]))
  if (groups.length === 0 || !groups.every((group) => isNumbered(group) || isNamed(group))) return undefined

  // Headings such as z1, z2, h1, h2 need no row above them.
  const lowerRoles = lower.filter(roleOf)
  if (lowerRoles.length > 1 && areDistinct(lowerRoles)) return undefined

  // A spreadsheet pads a title with blanks as it does a merged cell, so blanks alone are not enough.
  const written = upper.filter((name) => name !== '')
  if (!areDistinct(written)) return names
  if (written.length === 1) return isNumbered(groups[0]) && withFractions[groups[0][0]] ? names : undefined
  return groups.some(isNumbered) || written.some(roleOf) || lowerRoles.length > 1 ? names : undefined
}

/**
 * Finds a header of two rows, as pandas writes a MultiIndex: `z,z,h,h` over `0,1,0,1`. The lower row may look like
 * data, so it may be `firstRow`.
 */
export function findStackedHeader(rows: string[][], firstRow: number, kinds: ColumnKinds): Header | undefined {
  const { numeric, withFractions } = kinds
  const filled = rows.flatMap((cells, i) => (filledLength(cells) > 0 ? [i] : []))
  for (let k = 0; filled[k + 1] <= firstRow; k++) {
    const [first, second, third] = filled.slice(k)
    if (rows[first].length !== numeric.length || rows[second].length !== numeric.length) continue
    const lower = rows[second].map(asHeading)
    const names = upperNames(rows[first].map(asHeading), lower, kinds)
    if (!names) continue

    // pandas gives the names of the index a row of their own.
    const indexNames = rows[third]?.slice(0, filledLength(rows[third])) ?? []
    const namesIndex =
      indexNames.length > 0 && indexNames.every((cell, j) => !isValue(cell) && !withFractions[j] && !isWhole(lower[j]))
    const headings = names.map((name, j) => (namesIndex && indexNames[j]) || [name, lower[j]].filter(Boolean).join('_'))
    return {
      first,
      end: (namesIndex ? third : second) + 1,
      headings: headings.slice(0, Math.max(filledLength(headings), numeric.lastIndexOf(true) + 1)),
      groupNames: names.map((name, j) => (roleOf(name) && !isWhole(lower[j]) ? name : undefined)),
    }
  }
  return undefined
}
