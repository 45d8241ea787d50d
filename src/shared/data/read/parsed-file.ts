import type { Phrase } from '../../base/phrase'
import type { Problem } from '../../base/problem'

export interface DataFile {
  name: string
  bytes: Uint8Array
}

export interface Column {
  /** Its heading, or else its number from 1. */
  name: string
  rows: number
  /** An index only numbers the rows. */
  kind: 'numbers' | 'text' | 'index'
  /** NaN where there is no number. */
  at(row: number): number
  /** Nothing where a text column has too many different values to be a label. */
  textAt(row: number): string | undefined
  /** Names the place of the first value that is not a usable number. */
  fault(row: number): Problem
}

/** Columns that belong together: an array, or the headings z1, z2, z3. */
export interface ColumnGroup {
  name: string
  columns: Column[]
}

/** What a file holds, whatever its format. */
export interface ParsedFile {
  name: string
  groups: ColumnGroup[]
  /** Whether the groups are the columns of one table, and so may be taken all together. */
  isTable: boolean
  /** Arrays of an archive that cannot be read. They matter only if they are wanted. */
  unreadable: { name: string; problem: Problem }[]
  notes: Phrase[]
}
