import { problemIn } from '../common/limits'

const utf8 = new TextDecoder()

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/** Decodes a copy, because Chromium's TextDecoder refuses shared memory. */
export const decodeUtf8 = (bytes: Uint8Array): string => utf8.decode(new Uint8Array(bytes))

/** Whether the bytes from `offset` on are the character codes of `signature`. */
export const hasSignature = (bytes: Uint8Array, signature: string, offset = 0): boolean =>
  String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature

export const truncatedFileError = (place: string) =>
  problemIn(place, { en: 'the file ends early. Save or copy it again.', zh: '文件不完整，请重新保存或复制。' })
