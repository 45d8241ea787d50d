import { roleOf } from '../common/roles'
import { isFraction, isValue } from './cell-kinds'
import { filledLength } from './delimiters'

/** A table's header, which takes the lines from `first` up to `end`. */
export interface Header {
  first: number
  end: number
  headings: string[]
  groupNames?: (string | undefined)[]
}

/** What pandas writes for a blank heading that it has read. */
const UNNAMED = /^Unnamed: \d+_level_\d$/

const isWhole = (cell: string) => /^\d+$/.test(cell)
const areDistinct = (cells: string[]) => new Set(cells).size === cells.length

/** Fills in the blanks that a merged cell leaves to its right, as far as the cells below are of one kind. */
function unmerged(upper: string[], lower: string[], numeric: boolean[]): string[] {
  const names = [...upper]
  for (let j = 1; j < names.length; j++)
    if (names[j] === '' && numeric[j] && lower[j] !== '' && isWhole(lower[j]) === isWhole(lower[j - 1]))
      names[j] = names[j - 1]
  return names
}

/** Returns the upper name of each column, if the two rows are a name over each group and a name for each member. */
function upperNames(upper: string[], lower: string[], numeric: boolean[], withFractions: boolean[]) {
  if (upper.some(isFraction) || lower.some(isFraction)) return undefined
  const names = unmerged(upper, lower, numeric)
  const members = new Map<string, number[]>()
  names.forEach(
    (name, j) =>
      name !== '' &&
      members
        .set(name, members.get(name) ?? [])
        .get(name)
        ?.push(j),
  )
  const groups = [...members.values()].filter((group) => group.length > 1)
  if (groups.length === 0) return undefined

  // Among whole numbers, only a count from 0 or 1 tells a row of headings from a row of data.
  const counts = (group: number[]) =>
    group.every((j, k) => isWhole(lower[j]) && Number(lower[j]) === Number(lower[group[0]]) + k) &&
    (Number(lower[group[0]]) <= 1 || withFractions[group[0]])
  const hasNames = (group: number[]) =>
    group.every((j) => lower[j] !== '' && !isValue(lower[j])) && areDistinct(group.map((j) => lower[j]))
  if (!groups.every((group) => counts(group) || hasNames(group))) return undefined

  // A spreadsheet pads a title with blanks too, and z1, z2, h1, h2 need no row above them.
  const roleNames = lower.filter(roleOf)
  if (roleNames.length > 1 && areDistinct(roleNames)) return undefined
  const repeats = !areDistinct(upper.filter((name) => name !== ''))
  const isTitle =
    !repeats &&
    (members.size === 1
      ? !counts(groups[0]) || !withFractions[groups[0][0]] || lower[0] === '0'
      : !groups.some(counts) && !upper.some(roleOf) && roleNames.length < 2)
  return isTitle ? undefined : names
}

/**
 * Finds a header of two rows, as pandas writes a MultiIndex: `z,z,h,h` over `0,1,0,1`. The lower row may look like
 * data, so it may be `firstRow`.
 */
export function findStackedHeader(
  rows: string[][],
  firstRow: number,
  numeric: boolean[],
  withFractions: boolean[],
): Header | undefined {
  const padded = (cells: string[]) => numeric.map((_, j) => (cells[j] ?? '').replace(UNNAMED, ''))
  const filled = rows.flatMap((cells, i) => (filledLength(cells) > 0 ? [i] : []))
  for (let k = 0; filled[k + 1] <= firstRow; k++) {
    const [first, second, third] = filled.slice(k)
    if (rows[first].length !== numeric.length || rows[second].length !== numeric.length) continue
    const lower = padded(rows[second])
    const names = upperNames(padded(rows[first]), lower, numeric, withFractions)
    if (!names) continue

    // pandas gives the names of the index a row of their own.
    const next = padded(rows[third] ?? [])
    const indexNames = next.slice(0, filledLength(next))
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
