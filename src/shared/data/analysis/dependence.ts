import { autocorrelationTime } from '../../math/autocorrelation'
import { rankColumns } from '../../math/ranks'
import { readRows, type RowSource } from '../common/row-source'
import { columnsOf, pickRows, selectColumns } from './subsets'

const PROBE_AXES = 16
const PROBE_ROWS = 2 ** 17

/** Under this many independent rows, a check that passes shows nothing. */
export const ROWS_TO_CHECK = 30

/**
 * How many successive rows are worth one independent row: the longest time among some of the axes. Ranks keep outliers
 * from deciding, and their sizes show a series that swings from side to side.
 */
export function dependenceOf(source: RowSource): number {
  const rows = Math.min(source.rows, PROBE_ROWS)
  const probe = readRows(selectColumns(source, pickRows(source.width, PROBE_AXES)), 0, rows)
  const series = columnsOf(rankColumns(probe)).flatMap((ranks) => [ranks, ranks.map(Math.abs)])
  const time = Math.max(...series.map(autocorrelationTime))
  // A series that has not settled within the probe may never settle.
  return time > rows / ROWS_TO_CHECK ? (time * source.rows) / rows : time
}

/** The independent rows that a variance or a shape rests on. In an OU process, squares forget about twice as fast. */
export const rowsForSquares = (rows: number, dependence: number): number => (2 * rows) / (dependence + 1 / dependence)
