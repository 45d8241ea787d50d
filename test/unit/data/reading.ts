import { parseDataFile } from '@shared/data/read'
import { isUsable } from '@shared/data/read/cells'
import { gaussian } from './fixtures'

export const parsed = (content, name = 'a') => parseDataFile({ name, bytes: Buffer.from(content) })

/** The rows of some columns. A faulty cell throws, as it would if they were measured. */
export const rowsOf = (columns) =>
  Array.from({ length: columns[0].rows }, (_, i) =>
    columns.map((column) => {
      if (!isUsable(column.at(i))) throw column.fault(i)
      return column.at(i)
    }),
  )

/** The rows of a file's groups named z and h. */
export function zAndH(content) {
  const { groups } = parsed(content)
  return ['z', 'h'].map((wanted) => rowsOf(groups.find(({ name }) => name === wanted).columns))
}

export const rounded = (count, width, seed = 1) =>
  gaussian(count, width, seed).map((row) => row.map((x) => Number(x.toFixed(4)) + 0))
