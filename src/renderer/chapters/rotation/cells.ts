import { type Phrase, verbatim } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import type { Edit } from '@shared/document/scene'
import { angleLimits } from '@shared/maps/rotation'
import type { CellsControl, NumberCell } from '../../figure/controls'

const SUBSCRIPTS = '₁₂₃'

export type CellName = [id: string, label: Phrase, isAngle?: boolean]

export const axisCells: CellName[] = [1, 2, 3].map((i) => [`u${i}`, verbatim(`u${SUBSCRIPTS[i - 1]}`)])
export const angleCell: CellName = ['theta', verbatim('θ'), true]

/** One row of cells, each of which changes its own place in `values`. */
const cellRow = (names: CellName[], values: number[], setValues: (values: number[]) => Edit): NumberCell[] =>
  names.map(([id, label, isAngle], i) => ({
    id,
    label,
    value: values[i],
    ...(isAngle ? { ...angleLimits, unit: '°' } : limits.entry),
    set: (value) => setValues(values.with(i, value)),
  }))

/** A labelled row of numbers that count only together. `setValues` gives no edit for those that give no direction. */
export const directionCells = (
  owner: string,
  names: CellName[],
  values: number[],
  setValues: (values: number[]) => Edit | undefined,
): Pick<CellsControl, 'rows' | 'labelled' | 'joint'> => ({
  rows: [cellRow(names, values, (typed) => setValues(typed) ?? ((scene) => scene))],
  labelled: true,
  joint: {
    set: setValues,
    waiting: {
      en: `These numbers give no direction, so ${owner} stays as it was.`,
      zh: `这些数没有给出方向，所以 ${owner} 保持不变。`,
    },
  },
})

export const matrixCells = (name: string, rows: number[][], setRows: (rows: number[][]) => Edit): NumberCell[][] =>
  rows.map((row, i) =>
    cellRow(
      row.map((_, j) => [`entry-${i + 1}${j + 1}`, verbatim(name + SUBSCRIPTS[i] + SUBSCRIPTS[j])]),
      row,
      (values) => setRows(rows.with(i, values)),
    ),
  )
