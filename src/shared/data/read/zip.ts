import CRC32 from 'crc-32'
import { Inflate, inflateSync } from 'fflate'
import { Problem } from '../../base/problem'
import { checkLimit, dataLimits, problemIn, units } from '../common/limits'
import { decodeUtf8, hasSignature, viewOf } from './bytes'

/** A member of a zip archive. The directory is read here because fflate gives no checksums, and copies what is stored. */
export interface ZipEntry {
  name: string
  method: number
  encrypted: boolean
  crc: number
  /** The length once unpacked. */
  size: number
  /** A view on the archive. */
  packed: Uint8Array
}

const SIGNATURES = { entry: 'PK\x03\x04', directory: 'PK\x01\x02', end: 'PK\x05\x06', zip64Locator: 'PK\x06\x07' }
const [STORED, DEFLATED] = [0, 8]
const END_BYTES = 22
const MAX_COMMENT_BYTES = 0xffff
/** A size or offset with this value is given in full in the entry's zip64 field. */
const IN_ZIP64 = 0xffffffff
const ZIP64_FIELD = 1
const PEEK_BYTES = 8192

/** An archive of no entries has only its end record. */
export const isZip = (bytes: Uint8Array): boolean =>
  hasSignature(bytes, SIGNATURES.entry) || hasSignature(bytes, SIGNATURES.end)

const damagedArchiveError = (place: string) =>
  problemIn(place, {
    en: 'the file ends early, or the archive is damaged. Save or copy it again.',
    zh: '文件不完整，或压缩包已损坏，请重新保存或复制。',
  })

/** An offset outside the archive and a stream that cannot be inflated both mean damage. */
function withZipErrors<T>(place: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof Problem ? error : damagedArchiveError(place)
  }
}

function readDirectory(place: string, bytes: Uint8Array): ZipEntry[] {
  const view = viewOf(bytes)
  const short = (at: number) => view.getUint16(at, true)
  const word = (at: number) => view.getUint32(at, true)
  const long = (at: number) => Number(view.getBigUint64(at, true))

  let end = bytes.length - END_BYTES
  for (const first = Math.max(0, end - MAX_COMMENT_BYTES); !hasSignature(bytes, SIGNATURES.end, end); end--)
    if (end <= first) throw damagedArchiveError(place)
  const end64 = hasSignature(bytes, SIGNATURES.zip64Locator, end - 20) ? long(end - 12) : undefined
  const [count, start] = end64 ? [long(end64 + 32), long(end64 + 48)] : [short(end + 10), word(end + 16)]
  checkLimit(place, count, dataLimits.columns, units.arrays)

  const entries: ZipEntry[] = []
  let at = start
  while (entries.length < count) {
    if (!hasSignature(bytes, SIGNATURES.directory, at)) throw damagedArchiveError(place)
    const nameEnd = at + 46 + short(at + 28)
    const fieldsEnd = nameEnd + short(at + 30)
    let field = nameEnd
    while (field < fieldsEnd && short(field) !== ZIP64_FIELD) field += 4 + short(field + 2)
    let next = 0
    const [size, packedSize, header] = [24, 20, 42]
      .map((offset) => word(at + offset))
      .map((value) => (value === IN_ZIP64 && field < fieldsEnd ? long(field + 4 + 8 * next++) : value))
    const name = decodeUtf8(bytes.subarray(at + 46, nameEnd))
    // No checksum covers a name, but the archive gives it twice.
    const nameInHeader = decodeUtf8(bytes.subarray(header + 30, header + 30 + short(header + 26)))
    if (!hasSignature(bytes, SIGNATURES.entry, header) || name !== nameInHeader) throw damagedArchiveError(place)
    const first = header + 30 + short(header + 26) + short(header + 28)
    const packed = bytes.subarray(first, first + packedSize)
    const [encrypted, method, crc] = [short(at + 8) % 2 === 1, short(at + 10), word(at + 16)]
    entries.push({ name, method, encrypted, crc, size, packed })
    at = fieldsEnd + short(at + 32)
  }
  if (hasSignature(bytes, SIGNATURES.directory, at)) throw damagedArchiveError(place)
  return entries
}

export const zipEntries = (place: string, bytes: Uint8Array): ZipEntry[] =>
  withZipErrors(place, () => readDirectory(place, bytes))

export const isStored = ({ method, encrypted }: ZipEntry): boolean => method === STORED && !encrypted

/** Unpacks the beginning of a compressed entry, unchecked. For any other entry it is empty. */
export function peek(place: string, { method, encrypted, packed }: ZipEntry): Uint8Array {
  let start: Uint8Array = new Uint8Array()
  if (method === DEFLATED && !encrypted)
    withZipErrors(place, () => new Inflate((chunk) => (start = chunk)).push(packed.subarray(0, PEEK_BYTES)))
  return start
}

/** Returns an entry's bytes once they pass its checksum. A stored entry is not copied. */
export function unpack(place: string, { method, encrypted, crc, size, packed }: ZipEntry): Uint8Array {
  if (encrypted || (method !== STORED && method !== DEFLATED))
    throw problemIn(place, {
      en: 'it has a password, or a compression that NumPy does not write. Save it with np.savez.',
      zh: '它带有密码，或使用了 NumPy 不会写出的压缩方式。请用 np.savez 保存。',
    })
  const bytes =
    method === STORED ? packed : withZipErrors(place, () => inflateSync(packed, { out: new Uint8Array(size) }))
  if (bytes.length !== size || CRC32.buf(bytes) >>> 0 !== crc)
    throw problemIn(place, {
      en: 'its checksum fails, so the file is damaged. Save or copy it again.',
      zh: '校验和不符，文件已损坏，请重新保存或复制。',
    })
  return bytes
}
