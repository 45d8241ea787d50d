import CRC32 from 'crc-32'
import { PNG_SIGNATURE } from '@shared/document/png'
import type { Size } from '../../figure/geometry'
import type { Indexed } from './palette'

const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff)

function chunk(type: string, data: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12)
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)])
  bytes.set(data, 8)
  bytes.set(bigEndian(CRC32.buf(bytes.subarray(4, -4))), bytes.length - 4)
  return bytes
}

/** A canvas cannot write a palette, and the libraries that can do not use the browser's much faster zlib. */
export async function indexedPng({ palette, rows }: Indexed, { width, height }: Size): Promise<Blob> {
  const deflating = new Response(rows).body?.pipeThrough(new CompressionStream('deflate'))
  const deflated = new Uint8Array(await new Response(deflating).arrayBuffer())
  const [bitDepth, indexedColour] = [8, 3]
  const header = [...bigEndian(width), ...bigEndian(height), bitDepth, indexedColour, 0, 0, 0]
  const chunks = [chunk('IHDR', header), chunk('PLTE', palette), chunk('IDAT', deflated), chunk('IEND', [])]
  return new Blob([Uint8Array.from(PNG_SIGNATURE), ...chunks], { type: 'image/png' })
}
