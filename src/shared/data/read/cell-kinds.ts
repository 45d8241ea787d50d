import { isNumber } from './decimals'
import { isList } from './lists'

const MISSING = /^([+-]?(nan|inf|infinity)|na|n\/a|null|none|#[\w/]+[!?]?)$/i

/** Whether a cell stands for a number that is not there, as `nan` and `#N/A` do. */
export const isMissing = (cell: string): boolean => MISSING.test(cell)

/** Whether a cell belongs in a column of numbers. */
export const isValue = (cell: string): boolean => isNumber(cell) || isMissing(cell) || isList(cell)

/** Whether a cell is surely data. A whole number could also be a heading, an index or a label. */
export const isFraction = (cell: string): boolean => (/\d[.,]\d/.test(cell) && isNumber(cell)) || isList(cell)
