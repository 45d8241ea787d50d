import { bestAssignment } from '../../math/assignment'
import { crossProducts } from '../../math/products'
import { rankColumns } from '../../math/ranks'
import type { RowSource } from '../common/row-source'
import type { Fold } from './folds'
import type { HeldOutRows } from './held-out'
import { rankScore, type Score } from './scores'
import { columnsOf, copyRows, pickFrom } from './subsets'

const MAX_MATCHING_ROWS = 2000
const MIN_MATCHING_ROWS = 600
const MAX_PRODUCTS = 5e8

/**
 * Each latent's rank correlation with the column of h that is matched to it; their mean is the MCC. Columns and signs
 * are matched on the training rows, since among many columns one always fits by chance.
 */
export function matchedCorrelations(z: RowSource, h: RowSource, folds: Fold[], heldOut: HeldOutRows): Score[] {
  const [truths, columns] = [heldOut.z, heldOut.h].map((table) => columnsOf(rankColumns(table)))
  const guesses = truths.map((truth) => new Float64Array(truth.length))
  const affordable = Math.max(MIN_MATCHING_ROWS, Math.floor(MAX_PRODUCTS / (z.width * h.width)))
  folds.forEach(({ train }, k) => {
    const rows = pickFrom(train, Math.min(MAX_MATCHING_ROWS, affordable))
    const { values, width } = crossProducts(rankColumns(copyRows(z, rows)), rankColumns(copyRows(h, rows)))
    bestAssignment({ values: values.map(Math.abs), width }).forEach((column, j) => {
      if (column < 0) return
      const sign = Math.sign(values[j * width + column])
      for (let i = heldOut.foldEnds[k - 1] ?? 0; i < heldOut.foldEnds[k]; i++) guesses[j][i] = sign * columns[column][i]
    })
  })
  return truths.map((truth, j) => rankScore(truth, guesses[j], heldOut.blockEnds))
}
