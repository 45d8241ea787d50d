import { range } from '../base/numbers'
import { Problem } from '../base/problem'
import { excerpt } from './read/cells'
import type { Column, ParsedFile } from './read/parsed-file'

/** Something that can be given a role: all of it by its `name`, or some of it by the names of its `columns`. */
export interface Candidate {
  name: string
  rows: number
  /** The rows of each episode, for an array of trajectories. */
  steps?: number
  columns: string[]
}

/** Gives a unique name to every group of numbers in the files, and to each of its columns. */
export function catalogue(parsedFiles: ParsedFile[]) {
  const named = new Map<string, Column[]>()
  const repeats = new Map<string, number>()
  function register(wanted: string, columns: Column[]): string {
    const key = wanted.toLowerCase()
    repeats.set(key, (repeats.get(key) ?? 0) + 1)
    if (named.has(key)) return register(`${wanted} (${repeats.get(key)})`, columns)
    named.set(key, columns)
    return wanted
  }

  const candidates = parsedFiles.flatMap((parsed) =>
    parsed.groups
      .filter(({ columns }) => columns.some(({ kind }) => kind === 'numbers'))
      .map(({ name, columns }): Candidate => {
        const prefix = parsedFiles.length > 1 ? `${parsed.name}:` : ''
        const array = name && /^\d+$/.test(columns[0].name) ? `${name}:` : ''
        const whole = register(name ? prefix + name : parsed.name, columns)
        const nameOf = (column: Column) =>
          column.name === name ? whole : register(prefix + array + column.name, [column])
        const [{ rows, array: stored }] = columns
        return { name: whole, rows, steps: stored?.steps, columns: columns.map(nameOf) }
      }),
  )

  /** Looks up a name, or a range of numbered columns such as `4-6` or `x1-3`. */
  function columnsNamed(name: string): Column[] {
    const found = named.get(name.trim().toLowerCase())
    if (found) return found
    const [, stem, from, to] = /^(.*?)(\d{1,4})-\1?(\d{1,4})$/.exec(name.trim()) ?? []
    if (Number(from) <= Number(to)) return range(Number(from), Number(to)).flatMap((i) => columnsNamed(stem + i))
    throw new Problem({
      en: `No column or array of numbers is named "${excerpt(name)}". There are: ${listCandidates(candidates)}.`,
      zh: `没有名为“${excerpt(name)}”的数值列或数组。可选的有：${listCandidates(candidates)}。`,
    })
  }
  return { candidates, columnsNamed }
}

/** Joins names with commas, and replaces the middle of a long list by an ellipsis. */
export const joinTruncated = (names: string[], most = 6): string =>
  (names.length > most ? [...names.slice(0, most - 2), '…', ...names.slice(-1)] : names).join(', ')

export const listCandidates = (candidates: Candidate[]): string =>
  joinTruncated(
    candidates.map(({ name, columns }) => (columns[0] === name ? name : `${name} [${joinTruncated(columns)}]`)),
    12,
  )
