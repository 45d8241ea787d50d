import { problemIn } from '../common/limits'
import { arrayColumns, tableShape } from './array'
import { truncatedFileError } from './bytes'
import { readHeader } from './npy-header'
import type { Column } from './parsed-file'

export function readNpy(place: string, bytes: Uint8Array): Column[] {
  const header = readHeader(place, bytes)
  const { rows, width } = tableShape(place, header.shape)
  const length = header.offset + rows * width * header.type.size
  if (bytes.length < length) throw truncatedFileError(place)
  if (bytes.length > length)
    throw problemIn(place, {
      en: `more follows its first ${rows} rows. Join the batches with np.concatenate, and save once.`,
      zh: `前 ${rows} 行之后还有其他内容。请用 np.concatenate 合并各批数据后一次保存。`,
    })
  return arrayColumns(place, bytes.subarray(header.offset), header)
}
