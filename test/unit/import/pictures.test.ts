import fc from 'fast-check'
import { convertIndexedToRgb, decode, encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { backingOf } from '@renderer/features/import/backing'
import { indexedPng } from '@renderer/features/import/indexed-png'
import { toIndexed } from '@renderer/features/import/palette'
import { checkPdf } from '@renderer/features/import/pdf-file'
import { largestText } from '@renderer/features/import/pdf-text'
import { pictureSlide } from '@renderer/features/import/picture-slide'
import { Room } from '@renderer/features/import/room'
import { lectureLimits } from '@shared/document/lecture'
import { pictureHeader } from '@shared/document/picture-header'
import { embedScene, holdsScene } from '@shared/document/png'
import { openingScene } from '@shared/document/scene'
import { screenFiles } from '@shared/protocol/file-kinds'
import { deck } from '../../support/decks'

const latin = (text: string) => Uint8Array.from(Buffer.from(text, 'latin1'))
const png = encode({ width: 3, height: 2, data: new Uint8Array(24) })
const pixelsOf = (count: number, at: (i: number) => number[]) =>
  Uint8ClampedArray.from(Array.from({ length: count }, (_, i) => at(i)).flat())

describe('a header', () => {
  test.each([
    ['png', png],
    ['gif', latin('GIF89a\x03\0\x02\0')],
    ['jpeg', latin('\xff\xd8\xff\xc4\0\x04\x09\x09\xff\xff\xc2\0\x11\x08\0\x02\0\x03')],
    ['webp', latin('RIFF....WEBPVP8X........\x02\0\0\x01\0\0')],
    ['webp', latin('RIFF....WEBPVP8L..../\x02\x40\0\0')],
    ['webp', latin('RIFF....WEBPVP8 ..........\x03\0\x02\0')],
  ])('of %s gives the size', (format, bytes) =>
    expect(pictureHeader(bytes)).toEqual({ format, size: { width: 3, height: 2 } }),
  )

  test('names a foreign format, and gives no size if it is cut', () => {
    expect(pictureHeader(latin('\0\0\0\x18ftypheic'))).toEqual({ format: 'foreign', name: 'HEIC' })
    expect(pictureHeader(png.subarray(0, 20))).toEqual({ format: 'png' })
    expect(pictureHeader(latin('<html>'))).toBeUndefined()
  })

  test('tells a saved scene from a plain PNG', () => {
    const saved = embedScene(png, openingScene)
    expect([png, saved, saved.subarray(0, 80)].map(holdsScene)).toEqual([false, true, true])
  })
})

describe('a palette', () => {
  test('keeps up to 256 colours exactly, in a PNG that another decoder reads', async () => {
    const colour = fc.array(fc.nat(255), { minLength: 3, maxLength: 3 })
    await fc.assert(
      fc.asyncProperty(fc.array(colour, { minLength: 1, maxLength: 256, size: 'max' }), async (colours) => {
        const size = { width: 23, height: 17 }
        const at = (i: number) => colours[(i >> 1) % colours.length]
        const indexed = toIndexed(
          pixelsOf(23 * 17, (i) => [...at(i), 255]),
          size.width,
        )
        const file = indexed && (await (await indexedPng(indexed, size)).arrayBuffer())
        const read = file && convertIndexedToRgb(decode(file, { checkCrc: true }))
        expect([...(read ?? [])]).toEqual([...pixelsOf(23 * 17, at)])
      }),
      { seed: 12, numRuns: 30 },
    )
  })

  test('is refused for a picture that it would band', () => {
    const gradient = pixelsOf(128 * 128, (i) => [2 * (i % 128), 2 * (i >> 7), 90, 255])
    expect(toIndexed(gradient, 128)).toBeUndefined()
  })
})

test('dark ink gets a white backing, light ink a dark one, and an opaque picture none', () => {
  const ink = (level: number) => pixelsOf(100, (i) => [level, level, level, i < 10 ? 255 : 0])
  expect([ink(0), ink(255), pixelsOf(4, () => [9, 9, 9, 255])].map(backingOf)).toEqual(['#fff', '#11141d', undefined])
})

test('a page is called by its largest words, with their subscripts', () => {
  const piece = (str: string, size: number) => ({ str, transform: [size, 0, 0, size, 0, 0], hasEOL: false })
  const page = [piece('Part one', 6), piece('Why z', 14), piece('1', 9), piece(' lasts', 14), piece('Body', 11)]
  expect(largestText([...page, piece('∑', 30)])).toBe('Why z1 lasts')
  expect(largestText([piece('7', 9)])).toBe('')
})

test('a PDF that is cut anywhere is refused', async () => {
  const bytes = await deck(['One', 'Two'])
  checkPdf({ name: 'a.pdf', bytes })
  for (let length = 8; length < bytes.length - 2; length += 97)
    expect(() => checkPdf({ name: 'a.pdf', bytes: bytes.subarray(0, length) })).toThrow('ends early')
})

test('the room counts a shared picture once, and refuses what would pass a limit', () => {
  const slideOf = (letter: string, share: number) =>
    pictureSlide({ data: letter.repeat(share * lectureLimits.megabytes * 2 ** 20), width: 1, height: 1 }, '')
  const large = slideOf('a', 0.2)
  const room = new Room([large])
  room.take(Array(9).fill(large))
  expect(() => room.expect(491)).toThrow('501 slides, and the limit is 500')
  expect(() => room.take([...'bcde'].map((letter) => slideOf(letter, 0.2)))).toThrow('over its limit')
})

test.each([
  ['talk.pptx', 9, 'Export it as a PDF'],
  ['IMG_1.HEIC', 9, 'HEIC format'],
  ['deck.pdf', 301e6, '301 MB are over the limit of 300'],
  ['photo.jpg', 101e6, 'over the limit of 100'],
])('%s is refused unread', async (name, size, cause) => {
  const readStart = () => Promise.reject(new Error('It was read'))
  await expect(screenFiles([{ name, size, readStart }])).rejects.toThrow(cause)
})
