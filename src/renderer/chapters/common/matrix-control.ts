import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import type { Edit } from '@shared/document/scene'
import { matrixText, parseMatrix } from '@shared/formula/matrix-text'
import type { TextControl } from '../../figure/controls'

/** A box for a whole matrix, typed or pasted. */
export const matrixControl = (rows: number[][], setRows: (rows: number[][]) => Edit): TextControl => ({
  type: 'text',
  id: 'matrix',
  label: verbatim('A ='),
  value: matrixText(rows),
  check(typed) {
    try {
      parseMatrix(typed)
    } catch (error) {
      if (error instanceof Problem) return { message: error.phrase }
      throw error
    }
  },
  set: (typed) => setRows(parseMatrix(typed)),
})
