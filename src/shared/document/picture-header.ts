interface Size {
  width: number
  height: number
}

/** What the first bytes of a picture say. A size is missing if the header is damaged. */
export type PictureHeader =
  { format: 'png' | 'jpeg' | 'gif' | 'webp'; size?: Size } | { format: 'svg' } | { format: 'foreign'; name: string }

/** Room for an SVG's prologue: its declaration, comments and document type. */
const START_BYTES = 8192

function jpegSize(view: DataView): Size | undefined {
  for (let at = 2; view.getUint8(at) === 0xff;) {
    const marker = view.getUint8(at + 1)
    // Markers from C0 to CF start a frame, apart from three that define tables.
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) }
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2)
  }
  return undefined
}

function webpSize(view: DataView, chunk: string): Size {
  if (chunk === 'VP8 ') return { width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff }
  if (chunk === 'VP8X')
    return { width: (view.getUint32(23, true) >>> 8) + 1, height: (view.getUint32(26, true) >>> 8) + 1 }
  const bits = view.getUint32(21, true)
  return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 }
}

/** A header that ends early has no size. */
function unlessCut(read: () => Size | undefined): Size | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** Tells a picture's format by its bytes, whatever its name, and its size without decoding it. */
export function pictureHeader(bytes: Uint8Array): PictureHeader | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const start = String.fromCharCode(...bytes.subarray(0, START_BYTES))
  if (start.startsWith('\x89PNG'))
    return { format: 'png', size: unlessCut(() => ({ width: view.getUint32(16), height: view.getUint32(20) })) }
  if (start.startsWith('\xff\xd8\xff')) return { format: 'jpeg', size: unlessCut(() => jpegSize(view)) }
  if (/^GIF8[79]a/.test(start))
    return {
      format: 'gif',
      size: unlessCut(() => ({ width: view.getUint16(6, true), height: view.getUint16(8, true) })),
    }
  if (/^RIFF.{4}WEBP/s.test(start))
    return { format: 'webp', size: unlessCut(() => webpSize(view, start.slice(12, 16))) }
  if (/^.{4}ftypavi/s.test(start)) return { format: 'foreign', name: 'AVIF' }
  if (/^.{4}ftyp(hei|hev|mif1|msf1)/s.test(start)) return { format: 'foreign', name: 'HEIC' }
  if (['II*\0', 'MM\0*'].includes(start.slice(0, 4))) return { format: 'foreign', name: 'TIFF' }
  if (start.startsWith('BM') && start.startsWith('\0\0\0\0', 6)) return { format: 'foreign', name: 'BMP' }
  return /^(\xef\xbb\xbf)?\s*</.test(start) && /<svg[\s>]/.test(start) ? { format: 'svg' } : undefined
}
