import { grouped, sum } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import { Problem } from '../../base/problem'

export const dataLimits = {
  files: 64,
  /** A file must fit in one buffer. */
  fileBytes: 2000e6,
  /** A text file must fit in one JavaScript string. */
  textBytes: 530e6,
  /** The most bytes in all the files together, and in one archive's arrays once unpacked. */
  totalBytes: 2000e6,
  rows: 5_000_000,
  /** The most dimensions that z or h may have. */
  width: 2048,
  /** The most values, rows × width, that z or h may have. */
  numbers: 210_000_000,
  /** The most columns in a text table, and the most arrays in an archive. */
  columns: 8300,
  /** The most cells, rows × columns, in a text table. */
  cells: 70_000_000,
  magnitude: 1e18,
  /** With fewer rows or pairs than this, none could be held out. */
  minRows: 10,
}

/** The most bytes that are read of a file that is not data, such as a PNG. A lecture has a lower limit of its own. */
export const LARGEST_DOCUMENT = 530e6

/** Makes an error whose message begins with its place: a file, or an array in an archive. */
export const problemIn = (place: string, { en, zh }: Phrase) =>
  new Problem({ en: `${place}: ${en}`, zh: `${place}：${zh}` })

export const units = {
  files: { en: 'files', zh: '个文件' },
  megabytes: { en: 'MB', zh: 'MB' },
  rows: { en: 'rows', zh: '行' },
  columns: { en: 'columns', zh: '列' },
  arrays: { en: 'arrays', zh: '个数组' },
  numbers: { en: 'numbers', zh: '个数' },
}

export function checkLimit(place: string, count: number, limit: number, unit: Phrase): void {
  if (count <= limit) return
  throw problemIn(place, {
    en: `${grouped(count)} ${unit.en} are over the limit of ${grouped(limit)}.`,
    zh: `共 ${grouped(count)} ${unit.zh}，超过了上限 ${grouped(limit)}。`,
  })
}

export const checkBytes = (place: string, bytes: number, limit: number): void =>
  checkLimit(place, Math.ceil(bytes / 1e6), limit / 1e6, units.megabytes)

export function checkShape(place: string, rows: number, width: number): void {
  checkLimit(place, rows, dataLimits.rows, units.rows)
  checkLimit(place, width, dataLimits.width, units.columns)
  checkLimit(place, rows * width, dataLimits.numbers, units.numbers)
}

/** Checks the number of files and their sizes. It needs no contents, so it can refuse files before they are read. */
export function checkSizes(files: { name: string; size: number }[]): void {
  const names = files.map(({ name }) => name).slice(0, dataLimits.files + 1)
  checkLimit(names.join(', '), files.length, dataLimits.files, units.files)
  for (const { name, size } of files) checkBytes(name, size, dataLimits.fileBytes)
  checkBytes(names.join(', '), sum(files.map(({ size }) => size)), dataLimits.totalBytes)
}

/** The highest Hermite degree that is estimated from a user's data. */
export const MAX_DEGREE = 5
