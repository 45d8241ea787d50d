import { type Phrase, verbatim } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import type { Edit } from '@shared/document/scene'
import { angleLimits } from '@shared/maps/rotation'
import type { NumberCell } from '../../figure/controls'

const SUBSCRIPTS = '₁₂₃'

export type CellName = [id: string, label: Phrase, isAngle?: boolean]

export const axisCells: CellName[] = [1, 2, 3].map((i) => [`u${i}`, verbatim(`u${SUBSCRIPTS[i - 1]}`)])
export const angleCell: CellName = ['theta', verbatim('θ'), true]

/** One row of cells, each of which changes its own place in `values`. */
export const cellRow = (names: CellName[], values: number[], setValues: (values: number[]) => Edit): NumberCell[] =>
  names.map(([id, label, isAngle], i) => ({
    id,
    label,
    value: values[i],
    ...(isAngle ? { ...angleLimits, unit: '°' } : limits.entry),
    set: (value) => setValues(values.with(i, value)),
  }))

export const matrixCells = (name: string, rows: number[][], setRows: (rows: number[][]) => Edit): NumberCell[][] =>
  rows.map((row, i) =>
    cellRow(
      row.map((_, j) => [`entry-${i + 1}${j + 1}`, verbatim(name + SUBSCRIPTS[i] + SUBSCRIPTS[j])]),
      row,
      (values) => setRows(rows.with(i, values)),
    ),
  )
