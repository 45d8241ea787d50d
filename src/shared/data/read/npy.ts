import { problemIn } from '../common/limits'
import { arrayColumns, tableShape } from './array'
import { truncatedFileError } from './bytes'
import { type NpyHeader, readHeader } from './npy-header'
import type { Column } from './parsed-file'

/** The bytes of the values, which must be exactly those of so many rows. */
export function npyBody(place: string, bytes: Uint8Array, header: NpyHeader, rows: number): Uint8Array {
  const length = header.offset + header.shape.reduce((product, axis) => product * axis, header.type.size)
  if (bytes.length < length) throw truncatedFileError(place)
  if (bytes.length > length)
    throw problemIn(place, {
      en: `more follows its first ${rows} rows. Join the batches with np.concatenate, and save once.`,
      zh: `前 ${rows} 行之后还有其他内容。请用 np.concatenate 合并各批数据后一次保存。`,
    })
  return bytes.subarray(header.offset)
}

export function readNpy(place: string, bytes: Uint8Array): Column[] {
  const header = readHeader(place, bytes)
  return arrayColumns(place, npyBody(place, bytes, header, tableShape(place, header.shape).rows), header)
}
