import CRC32 from 'crc-32'
import { Problem } from '../base/problem'
import type { Scene } from './scene'
import { sceneFromText, sceneToText } from './scene-file'

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]
const END_OF_HEADER = 33
/** An uncompressed UTF-8 text chunk: its type, its keyword, and four empty fields. */
const CHUNK_START = new TextEncoder().encode('iTXtmehler-lab\0\0\0\0\0')

const startsWith = (bytes: Uint8Array, prefix: Iterable<number>) => [...prefix].every((byte, i) => bytes[i] === byte)

export const isPng = (bytes: Uint8Array): boolean => startsWith(bytes, PNG_SIGNATURE)

export function embedScene(png: Uint8Array, scene: Scene): Uint8Array<ArrayBuffer> {
  const text = new TextEncoder().encode(sceneToText(scene))
  const [start, end] = [END_OF_HEADER + 4, END_OF_HEADER + 4 + CHUNK_START.length + text.length]
  const bytes = new Uint8Array(png.length + end - start + 8)
  bytes.set(png.subarray(0, END_OF_HEADER))
  bytes.set(CHUNK_START, start)
  bytes.set(text, start + CHUNK_START.length)
  bytes.set(png.subarray(END_OF_HEADER), end + 4)
  const view = new DataView(bytes.buffer)
  view.setUint32(END_OF_HEADER, end - start - 4)
  view.setInt32(end, CRC32.buf(bytes.subarray(start, end)))
  return bytes
}

// The chunks are walked here, because the chunk libraries allocate whatever length a damaged file claims.
export function sceneTextIn(png: Uint8Array): string {
  if (!isPng(png)) throw new Problem({ en: 'The file is not a PNG.', zh: '该文件不是 PNG 图片。' })
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength)
  let at = PNG_SIGNATURE.length
  while (at + 12 <= png.length) {
    const end = at + 8 + view.getUint32(at)
    if (end + 4 > png.length) break
    const chunk = png.subarray(at + 4, end)
    if (startsWith(chunk, CHUNK_START)) {
      if (CRC32.buf(chunk) !== view.getInt32(end)) break
      return new TextDecoder().decode(chunk.subarray(CHUNK_START.length))
    }
    if (String.fromCharCode(...chunk.subarray(0, 4)) === 'IEND')
      throw new Problem({
        en: 'This PNG holds no scene. Only pictures saved by Mehler Lab do, and image editors may remove it.',
        zh: '这张 PNG 不含场景。只有 Mehler Lab 保存的图片才含场景，图像编辑器可能会将其删除。',
      })
    at = end + 4
  }
  throw new Problem({ en: 'The PNG is damaged or ends early.', zh: 'PNG 已损坏或不完整。' })
}

/** Whether the app saved this PNG, however damaged it is now. */
export function holdsScene(png: Uint8Array): boolean {
  if (!isPng(png)) return false
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength)
  for (let at = PNG_SIGNATURE.length; at + 12 <= png.length; at += 12 + view.getUint32(at))
    if (startsWith(png.subarray(at + 4), CHUNK_START)) return true
  return false
}

export const extractScene = (png: Uint8Array): Scene => sceneFromText(sceneTextIn(png))
