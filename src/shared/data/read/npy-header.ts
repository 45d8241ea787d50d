import { problemIn } from '../common/limits'
import type { ArrayFormat } from './array'
import { decodeUtf8, hasSignature, truncatedFileError, viewOf } from './bytes'
import { excerpt } from './cells'

export interface NpyHeader extends ArrayFormat {
  /** The byte offset at which the values begin. */
  offset: number
}

const MAGIC = '\x93NUMPY'
const MAX_HEADER_BYTES = 2 ** 20
const DESCR = /'descr'\s*:\s*(?:'([^']*)'|\[)/
const ORDER = /'fortran_order'\s*:\s*(True|False)/
const SHAPE = /'shape'\s*:\s*\(([\d\s,L]*)\)/
const READABLE = /^[<>|](f(2|4|8|12|16)|[iu][1248]|b1|[US][1-9]\d{0,3})$/

export const isNpy = (bytes: Uint8Array): boolean => hasSignature(bytes, MAGIC)

const damagedHeaderError = (place: string) =>
  problemIn(place, { en: 'its .npy header is damaged.', zh: '.npy 文件头已损坏。' })

function unsupportedTypeError(place: string, descr: string | undefined) {
  if (descr?.includes('O'))
    return problemIn(place, {
      en: 'it holds pickled objects, which are never loaded. Save np.asarray(x, dtype=float).',
      zh: '其中是 pickle 对象，不会被加载。请保存 np.asarray(x, dtype=float)。',
    })
  const type = descr === undefined ? { en: 'a record', zh: '结构体' } : { en: excerpt(descr), zh: excerpt(descr) }
  return problemIn(place, {
    en: `its type is ${type.en}, where real numbers are needed.`,
    zh: `其数据类型是 ${type.zh}，而这里需要实数。`,
  })
}

/** Parses and validates a .npy header. `bytes` need hold only the start of the file. */
export function readHeader(place: string, bytes: Uint8Array): NpyHeader {
  if (!isNpy(bytes)) throw damagedHeaderError(place)
  if (bytes.length < 12) throw truncatedFileError(place)
  const view = viewOf(bytes)
  const [start, length] = bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)]
  const offset = start + length
  if (offset > MAX_HEADER_BYTES) throw damagedHeaderError(place)
  if (offset > bytes.length) throw truncatedFileError(place)

  const text = decodeUtf8(bytes.subarray(start, offset))
  const [type, order, lengths] = [DESCR, ORDER, SHAPE].map((pattern) => pattern.exec(text))
  if (!type || !order || !lengths || !text.trimEnd().endsWith('}') || !text.endsWith('\n'))
    throw damagedHeaderError(place)
  const descr: string | undefined = type[1]
  if (!descr || !READABLE.test(descr)) throw unsupportedTypeError(place, descr)
  const [byteOrder, kind] = descr
  return {
    type: { kind, size: Number(descr.slice(2)) * (kind === 'U' ? 4 : 1), bigEndian: byteOrder === '>' },
    shape: (lengths[1].match(/\d+/g) ?? []).map(Number),
    fortranOrder: order[1] === 'True',
    offset,
  }
}
