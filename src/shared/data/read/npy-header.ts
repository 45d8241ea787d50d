import { parse } from 'npyjs'
import { problemIn } from '../common/limits'
import { excerpt } from './cells'

export interface NpyHeader {
  /** NumPy's letter for the kind of value, and the bytes that each takes. */
  kind: string
  size: number
  bigEndian: boolean
  fortranOrder: boolean
  rows: number
  width: number
  /** The byte offset at which the values begin. */
  offset: number
}

const MAGIC = '\x93NUMPY'
const MAX_HEADER_BYTES = 2 ** 20
const DESCR = /(?<='descr'\s*:\s*)'([^']*)'/
const READABLE = /^[<>|](f(2|4|8|12|16)|[iu][1248]|b1|[US][1-9]\d{0,3})$/

const latin1 = new TextDecoder('latin1')

export const isNpy = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 6)) === MAGIC

export const truncatedFileError = (place: string) =>
  problemIn(place, { en: 'the file ends early. Save or copy it again.', zh: '文件不完整，请重新保存或复制。' })

const damagedHeaderError = (place: string) =>
  problemIn(place, { en: 'its .npy header is damaged.', zh: '.npy 文件头已损坏。' })

const headerText = (bytes: Uint8Array) => latin1.decode(bytes.subarray(0, MAX_HEADER_BYTES))

/** Rewrites the header's type in place. This makes npyjs read types that it does not know. */
export function overwriteDtype(bytes: Uint8Array, descr: string): void {
  const old = DESCR.exec(headerText(bytes))
  if (old) bytes.set(new TextEncoder().encode(`'${descr}'`.padEnd(old[0].length)), old.index)
}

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
  const text = headerText(bytes)
  if (!/}\s*\n/.test(text))
    throw bytes.length < MAX_HEADER_BYTES ? truncatedFileError(place) : damagedHeaderError(place)
  const descr = DESCR.exec(text)?.[1]
  if (descr === undefined && !/'descr'\s*:\s*\[/.test(text)) throw damagedHeaderError(place)
  if (!descr || !READABLE.test(descr)) throw unsupportedTypeError(place, descr)

  const { shape, fortranOrder, data } = parseAsBytes(place, bytes)
  if (!shape.every((length) => Number.isInteger(length) && length >= 0)) throw damagedHeaderError(place)
  if (shape.length < 1 || shape.length > 2 || shape[1] === 0)
    throw problemIn(place, {
      en: `its shape is (${excerpt(shape.join(', '))}), where (rows, dimensions) is needed.`,
      zh: `其形状是 (${excerpt(shape.join(', '))})，而这里需要 (行数, 维数)。`,
    })
  const [rows, width = 1] = shape
  const [order, kind] = descr
  const size = Number(descr.slice(2)) * (kind === 'U' ? 4 : 1)
  return { kind, size, bigEndian: order === '>', fortranOrder, rows, width, offset: data.byteOffset }
}

function parseAsBytes(place: string, bytes: Uint8Array) {
  const start = new Uint8Array(bytes.subarray(0, MAX_HEADER_BYTES))
  overwriteDtype(start, '|u1')
  try {
    const array = parse(start.buffer)
    if (array.data.byteOffset % 8 === 0) return array
  } catch {
    // npyjs throws if the header's length or keys are wrong, which is reported below as damage.
  }
  throw damagedHeaderError(place)
}
