import { range } from '../../base/numbers'
import { checkShape, dataLimits, problemIn } from '../common/limits'
import { excerpt, invalidCellError, rowLabel } from './cells'
import type { Column, StoredArray } from './parsed-file'
import { type Values, valuesIn, type ValueType } from './values'

/** How a binary file lays out an array. */
export interface ArrayFormat {
  type: ValueType
  shape: number[]
  fortranOrder: boolean
}

type TableShape = Pick<StoredArray, 'rows' | 'width' | 'steps'>

const longAxes = (shape: number[]) => shape.filter((length) => length !== 1)

/** Finds the rows and columns of an array of this shape, and checks them against the limits. */
export function tableShape(place: string, shape: number[]): TableShape {
  const axes = longAxes(shape)
  if (shape.length === 0 || axes.length > 3 || shape.includes(0, 1)) {
    const given = excerpt(shape.join(', '))
    throw problemIn(place, {
      en: `its shape is (${given}), where (rows, dimensions) or (episodes, time, dimensions) is needed.`,
      zh: `其形状是 (${given})，而这里需要 (行数, 维数) 或 (轨迹数, 时间步数, 维数)。`,
    })
  }
  // In (episodes, time, 1), a time too long to be a width leaves only one reading.
  if (axes.length === 2 && shape.at(-1) === 1 && axes[1] > dataLimits.width) axes.push(1)
  const [first = 1, second = 1, third] = axes
  const table =
    axes.length === 3 ? { rows: first * second, width: third, steps: second } : { rows: first, width: second }
  checkShape(place, table.rows, table.width)
  return table
}

function columnsOf(place: string, values: Values, format: ArrayFormat, table: TableShape): Column[] {
  const { shape, fortranOrder } = format
  const { rows, width, steps } = table
  const stride = fortranOrder ? rows : 1
  // Fortran order runs through the episodes first, then through time.
  const startOf = (row: number) =>
    !fortranOrder ? row * width : steps ? Math.floor(row / steps) + (row % steps) * (rows / steps) : row
  const array: StoredArray = {
    ...table,
    shape,
    readRow: (row, into, at) => values.readRun(startOf(row), stride, width, into, at),
  }
  if (!steps && width > 1)
    array.asTrajectories = () => columnsOf(place, values, format, { rows: rows * width, width: 1, steps: width })[0]

  return range(0, width - 1).map((column): Column => {
    const name = String(column + 1)
    const at = (row: number) => values.at(startOf(row) + column * stride)
    const textAt = (row: number) => values.textAt?.(startOf(row) + column * stride) ?? String(at(row))
    const quoted = (row: number) => (values.textAt ? `'${textAt(row)}'` : textAt(row))
    return {
      name,
      rows,
      kind: values.textAt ? 'text' : 'numbers',
      at,
      textAt,
      fault: (row) => invalidCellError(place, rowLabel(row, steps), name, quoted(row)),
      array,
      place: column,
    }
  })
}

/** Presents an array's values as columns. Nothing is copied. */
export const arrayColumns = (place: string, body: Uint8Array, format: ArrayFormat): Column[] =>
  columnsOf(place, valuesIn(body, format.type), format, tableShape(place, format.shape))
