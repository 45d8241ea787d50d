import { parse } from 'npyjs'
import { range } from '../../base/numbers'
import { checkShape, problemIn } from '../common/limits'
import { invalidCellError } from './cells'
import { longDoubles } from './long-double'
import { truncatedFileError, type NpyHeader, readHeader, overwriteDtype } from './npy-header'
import type { Column } from './parsed-file'

function swapBytes(bytes: Uint8Array, size: number): void {
  for (let start = 0; start < bytes.length; start += size)
    for (let i = start, j = start + size - 1; i < j; i++, j--) {
      const byte = bytes[i]
      bytes[i] = bytes[j]
      bytes[j] = byte
    }
}

/**
 * Returns a reader of the array's values. Some types are decoded here, because npyjs knows neither big-endian values
 * nor long doubles, and overflows the stack on many strings.
 */
function valueReader(bytes: Uint8Array, { kind, size, bigEndian, offset }: NpyHeader): (index: number) => unknown {
  const copy = new Uint8Array(bytes)
  const body = copy.subarray(offset)
  if (bigEndian && kind !== 'S') swapBytes(body, kind === 'U' ? 4 : size)
  if (kind === 'S' || kind === 'U') {
    const codes = kind === 'S' ? body : new Uint32Array(copy.buffer, offset)
    const length = size / codes.BYTES_PER_ELEMENT
    const letter = (code: number) => (code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '')
    return (index) => Array.from(codes.subarray(index * length, (index + 1) * length), letter).join('')
  }
  if (size > 8) return longDoubles(body, size)
  overwriteDtype(copy, `<${kind}${size}`)
  const values = parse(copy.buffer).data as Float64Array
  return (index) => values[index]
}

export function readNpy(place: string, bytes: Uint8Array): Column[] {
  const header = readHeader(place, bytes)
  const { rows, width, kind, fortranOrder } = header
  checkShape(place, rows, width)
  const length = header.offset + rows * width * header.size
  if (bytes.length < length) throw truncatedFileError(place)
  if (bytes.length > length)
    throw problemIn(place, {
      en: `more follows its first ${rows} rows. Join the batches with np.concatenate, and save once.`,
      zh: `前 ${rows} 行之后还有其他内容。请用 np.concatenate 合并各批数据后一次保存。`,
    })

  const valueAt = valueReader(bytes, header)
  const [down, across] = fortranOrder ? [1, rows] : [width, 1]
  const isText = kind === 'S' || kind === 'U'
  return range(0, width - 1).map((column): Column => {
    const name = String(column + 1)
    const textAt = (row: number) => String(valueAt(row * down + column * across))
    return {
      name,
      rows,
      kind: isText ? 'text' : 'numbers',
      at: isText ? () => NaN : (row) => Number(valueAt(row * down + column * across)),
      textAt,
      fault: (row) =>
        invalidCellError(
          place,
          { en: `row ${row + 1}`, zh: `第 ${row + 1} 行` },
          name,
          isText ? `'${textAt(row)}'` : textAt(row),
        ),
    }
  })
}
