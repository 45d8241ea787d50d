import { lazy } from '../../base/memoize'
import type { Problem } from '../../base/problem'
import { problemIn } from '../common/limits'
import type { RowSource } from '../common/row-source'
import type { ArrayFormat } from './array'
import { excerpt, invalidCellError, rowLabel } from './cells'
import { foreignFormatProblem } from './foreign-formats'
import { parseDataFile } from './index'
import { npyBody } from './npy'
import { isNpy, readHeader } from './npy-header'
import { arrayEntries, arrayName, headerOf } from './npz'
import type { ColumnGroup, DataFile } from './parsed-file'
import { isSafetensors, listSafetensors } from './safetensors'
import { valuesIn } from './values'
import { isZip, unpack } from './zip'

/** Rows in C order, whatever the order in the file. */
export interface TensorRows extends RowSource {
  /** Whether its type leaves no room for a value that cannot be used. */
  isSafe?: boolean
  /** Makes the error that names the place of a value that is not a usable number. */
  fault(row: number, column: number, value: number): Problem
}

/** An array of shape (rows, …), with any number of axes. Nothing of it is read until it is wanted. */
export interface Tensor {
  name: string
  /** The file and the array, for messages. */
  place: string
  /** Whether it is a file by itself, and so has the file's name. */
  isFile: boolean
  /** The bytes that it takes once unpacked. */
  bytes: number
  shape(): number[]
  open(): TensorRows
}

export const sizeOfShape = (shape: number[]): number => shape.reduce((product, axis) => product * axis, 1)

/** Where Fortran order puts each value of this shape, listed in C order. */
function fortranPlaces(shape: number[]): number[] {
  let [places, stride] = [[0], 1]
  for (const length of shape) {
    places = places.flatMap((place) => Array.from({ length }, (_, i) => place + i * stride))
    stride *= length
  }
  return places
}

function rowsIn(
  place: string,
  body: Uint8Array,
  { type, shape: [rows, ...rest], fortranOrder }: ArrayFormat,
): TensorRows {
  const values = valuesIn(body, type)
  if (values.textAt)
    throw problemIn(place, { en: 'it holds text, where real numbers are needed.', zh: '其中是文本，而这里需要实数。' })
  const width = sizeOfShape(rest)
  const [places, stored] = fortranOrder ? [fortranPlaces(rest), new Float64Array(width)] : []
  return {
    rows,
    width,
    isSafe: 'iub'.includes(type.kind) && type.size < 8,
    readRow(row, into, at) {
      if (!places || !stored) return values.readRun(row * width, 1, width, into, at)
      values.readRun(row, rows, width, stored, 0)
      for (let j = 0; j < width; j++) into[at + j] = stored[places[j]]
    },
    fault: (row, column, value) => invalidCellError(place, rowLabel(row), String(column + 1), String(value)),
  }
}

function npyRows(place: string, bytes: Uint8Array): TensorRows {
  const header = readHeader(place, bytes)
  return rowsIn(place, npyBody(place, bytes, header, header.shape[0]), header)
}

const rowsOfTable = ({ columns }: ColumnGroup): TensorRows => ({
  rows: columns[0].rows,
  width: columns.length,
  readRow: (row, into, at) => columns.forEach((column, j) => (into[at + j] = column.at(row))),
  fault: (row, column) => columns[column].fault(row),
})

const stemOf = (fileName: string) => fileName.replace(/^.*[/\\]|\.\w+$/g, '')

/** A table's columns x1, x2, … are one tensor, and a table with no headings is one by itself. */
function tensorsOfTable(file: DataFile): Tensor[] {
  const groups = parseDataFile(file).groups.filter(({ columns }) => columns[0].kind === 'numbers')
  return groups.map((group) => {
    const isFile = groups.length === 1
    return {
      name: isFile ? stemOf(file.name) : group.name,
      place: isFile ? file.name : `${file.name}, ${group.name}`,
      isFile,
      bytes: 0,
      shape: () => [group.columns[0].rows, group.columns.length],
      open: () => rowsOfTable(group),
    }
  })
}

/** Lists a file's arrays. Its format is told from its bytes, and one that is not read gets the usual refusal. */
export function tensorsIn({ name: fullName, bytes }: DataFile): Tensor[] {
  const file = { name: excerpt(fullName, 120), bytes }
  const member = (name: string, size: number) => ({ name, place: `${file.name}, ${name}`, isFile: false, bytes: size })
  if (isNpy(bytes)) {
    const [shape, open] = [() => readHeader(file.name, bytes).shape, () => npyRows(file.name, bytes)]
    return [{ name: stemOf(fullName), place: file.name, isFile: true, bytes: bytes.length, shape, open }]
  }
  if (isSafetensors(bytes))
    return listSafetensors(file).map(({ name, body, format }) => {
      const { place, ...rest } = member(name, body.length)
      return { ...rest, place, shape: () => format(place).shape, open: () => rowsIn(place, body, format(place)) }
    })
  if (!isZip(bytes) || foreignFormatProblem(file)) return tensorsOfTable(file)
  return arrayEntries(file).map((entry) => {
    const { place, ...rest } = member(arrayName(entry), entry.size)
    const shape = lazy(() => headerOf(place, entry).shape)
    return { ...rest, place, shape, open: () => npyRows(place, unpack(place, entry)) }
  })
}
