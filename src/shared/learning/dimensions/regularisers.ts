// Forms of the regularisers that suit many dimensions. They compare points with points, where the others would compare
// axes with axes, or lose every similarity to underflow.
import { type Block, block, kernel, multiply, multiplyTransposed, rowsOf, transpose } from '../common/blocks'
import { type Batch, type LossTerm, regularisers } from '../objectives'

/** Each step draws new directions, so a few are enough at any n, and keep SIGReg a small part of its cost. */
export const DIRECTIONS = 8

/** The whitening term from the Gram matrix G of the centred points: ‖Cov h − I‖² = ‖G‖² − 2·tr G + n. */
function gramWhitening({ h, gradient, dimension }: Batch): LossTerm {
  const { rows, columns } = h
  const [centred, axes, gram] = [block(rows, columns), block(columns, rows), block(rows, rows)]
  const [shares, mean, minusOnes] = [block(4, rows), block(4, columns), block(4, rows)]
  shares.values.fill(1 / rows, 0, rows)
  minusOnes.values.fill(-1, 0, rows)
  return (weight) => {
    multiply(mean, shares, h)
    centred.values.set(h.values)
    multiplyTransposed(centred, minusOnes, mean, 1)
    transpose(axes, centred)
    multiply(gram, centred, axes)
    const factor = (4 * weight) / ((rows - 1) * dimension ** 2)
    let total = dimension - rows
    for (let i = 0, at = 0; i < rows; i++)
      for (let j = 0; j < rows; j++, at++) {
        const excess = gram.values[at] / (rows - 1) - Number(i === j)
        total += excess * excess
        gram.values[at] = factor * excess
      }
    multiply(gradient, gram, centred, 1)
    return total / dimension ** 2
  }
}

/**
 * The symmetric InfoNCE loss, with similarity −‖u − v‖²/2. Within a row of scores that is u·v − ‖v‖²/2, and each row
 * is taken relative to its largest.
 */
function stableInfonce({ h, gradient }: Batch): LossTerm {
  const [pairs, lanes] = [h.rows / 2, h.columns]
  const [axes, scores, offsets] = [block(lanes, pairs), block(pairs, pairs), block(1, pairs)]
  const view = (whole: Block, index: number) => rowsOf(whole, index * pairs, pairs)
  const sides = [0, 1].map((index) => ({ points: view(h, index), pulls: view(gradient, index) }))

  function oneWay([u, v]: typeof sides, weight: number): number {
    const [keys, pulls] = [v.points.values, v.pulls.values]
    for (let j = 0, at = 0; j < pairs; j++) {
      let squares = 0
      for (const end = at + lanes; at < end; at++) squares += keys[at] * keys[at]
      offsets.values[j] = squares / 2
    }
    transpose(axes, v.points)
    multiply(scores, u.points, axes)
    const loss = kernel().crossEntropies(scores.address, offsets.address, pairs, weight / pairs)
    multiply(u.pulls, scores, v.points, 1)
    multiplyTransposed(v.pulls, scores, u.points, 1)
    for (let j = 0, at = 0; j < pairs; j++) {
      let share = 0
      for (let i = j; i < pairs * pairs; i += pairs) share += scores.values[i]
      for (const end = at + lanes; at < end; at++) pulls[at] -= share * keys[at]
    }
    return loss
  }
  return (weight) => (oneWay(sides, weight / 2) + oneWay(sides.toReversed(), weight / 2)) / 2
}

export const wideRegularisers = {
  ...regularisers,
  sigreg: (batch: Batch) => regularisers.sigreg(batch, DIRECTIONS),
  whitening: (batch: Batch) => (batch.dimension > batch.h.rows / 2 ? gramWhitening : regularisers.whitening)(batch),
  infonce: stableInfonce,
}
