import * as v from 'valibot'
import type { Phrase } from '../../base/phrase'
import type { Problem } from '../../base/problem'
import { dataLimits } from '../common/limits'
import type { RowSource } from '../common/row-source'

export interface DataFile {
  name: string
  bytes: Uint8Array
}

const fileSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(1000)),
  bytes: v.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
})

/** The `files` of a job's input. */
export const filesSchema = v.pipe(v.array(fileSchema), v.minLength(1), v.maxLength(dataLimits.files))

export interface Column {
  /** The column's heading, or else its number from 1. */
  name: string
  rows: number
  /** An `index` column only numbers the rows, and is not data. */
  kind: 'numbers' | 'text' | 'index'
  /** Returns the row's value, or NaN where there is no number. */
  at(row: number): number
  /** Returns the row's text, or undefined where a text column has too many different values to be a label. */
  textAt(row: number): string | undefined
  /** Makes the error that names the place of the first value that is not a usable number. */
  fault(row: number): Problem
  /** The array that the column is part of, if any. */
  array?: StoredArray
  /** The column's place in that array, from 0. */
  place?: number
}

/**
 * An array of a binary file, without its axes of length 1. The last axis is across the columns, and the others are
 * joined into rows. Reading whole rows is much quicker than `Column.at`.
 */
export interface StoredArray extends RowSource {
  /** The shape as the file gives it. */
  shape: number[]
  /** For (episodes, time, dimensions): the rows of each episode. */
  steps?: number
  /** For two axes: the same values as one column of (episodes, time), which is how trajectories of one number look. */
  asTrajectories?(): Column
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
  /**
   * In a file of words, a heading looks like any label. Where the first line could be either, `groups` count it as a
   * row and this is true. Take that row as the heading if the columns have exactly one row more than the data.
   */
  mayHaveHeading?: boolean
}
