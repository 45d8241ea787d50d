import fc from 'fast-check'
import Papa from 'papaparse'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { Definitions, textToSvg } from '@renderer/draw/svg-marks'
import { tableToCsv } from '@renderer/features/common/csv'
import { themes } from '@renderer/figure/theme'
import { fileNameOf, numberedName } from '@shared/base/file-names'
import { facesFor } from '@shared/base/font-faces'
import { element, escaped } from '@shared/base/markup'
import { exportCallSchemas } from '@shared/protocol/export-calls'

const anyText = fc.string({ unit: fc.oneof(fc.constantFrom(...'./\\:<>"& \n\0'), fc.string({ unit: 'binary' })) })
const cellsOf = (row, columns = row.map(() => 'x')) =>
  Papa.parse(tableToCsv({ name: 'table', columns, rows: [row] })).data

describe('CSV', () => {
  it.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1+1', '\t1', '＝1+1', '=1+1\nmore', '-1\n=2'])('defuses %j', (text) =>
    expect(cellsOf([text], [text]).slice(0, 2)).toEqual([[`'${text}`], [`'${text}`]]),
  )

  it('keeps other text, and numbers written as text', () => {
    const row = ['-0.5', '+3', '-1e-7', 'a=b', 'say "x", then\ny', '扭转']
    expect(cellsOf(row)[1]).toEqual(row)
  })

  it('keeps every number exactly', () =>
    fc.assert(
      fc.property(fc.double({ noNaN: true }), (value) => Number(cellsOf([value, 0])[1][0]) === value),
      { seed: 1 },
    ))

  it('is marked as UTF-8 only where Excel needs it', () => {
    expect(tableToCsv({ name: '', columns: ['a', 'b'], rows: [[-1, 2]] })).toBe('a,b\r\n-1,2\r\n')
    expect(tableToCsv({ name: '', columns: ['ρ'], rows: [[1]] })).toBe('\ufeffρ\r\n1\r\n')
  })
})

describe('markup', () => {
  it('writes text and attributes that cannot end their element', () =>
    expect(element('g', { id: '"><x', y: 0, unset: undefined }, escaped('</g>&amp;\0\ud800😀'))).toBe(
      '<g id="&#34;&#62;&#60;x" y="0">&#60;/g&#62;&#38;amp;\ufffd\ufffd😀</g>',
    ))

  it('keeps the words of a figure as text', () => {
    const runs = [{ run: { text: '</text><script>', x: 0, width: 1 }, x: 0, y: 0 }]
    const svg = textToSvg({ type: 'text', runs, size: 20 }, themes.light, new Definitions('d'))
    expect(svg.match(/<\/?\w+/g)).toEqual(['<g', '<text', '</text', '</g'])
  })
})

describe('file names', () => {
  it('makes of any title a name that the main process accepts and a disk can hold', () =>
    fc.assert(
      fc.property(anyText, (title) => {
        for (const name of [fileNameOf(title, 'lecture'), `${numberedName(0, 3, title.repeat(30))}.png`]) {
          expect(v.is(exportCallSchemas.beginFolder, name)).toBe(true)
          expect(Buffer.byteLength(name)).toBeLessThan(250)
        }
      }),
      { seed: 1 },
    ))

  it('keeps ordinary titles, and sorts in order', () => {
    expect(fileNameOf('旋转: why?', 'lecture')).toBe('旋转 why')
    expect(fileNameOf('CON', 'lecture')).toBe('lecture')
    expect([numberedName(8, 9, ''), numberedName(8, 120, 'A twist')]).toEqual(['09', '009 A twist'])
  })

  it.each(['..', '../a.png', 'a/b.png', 'a\\b.png', 'C:a.png', ''])('lets the page name no path: %j', (name) => {
    expect(v.is(exportCallSchemas.beginFolder, name)).toBe(false)
    expect(v.is(exportCallSchemas.writeInFolder, { name, bytes: new Uint8Array() })).toBe(false)
  })
})

it('gives each typeface its own slice for ASCII', () => {
  const [upright, chinese, italic, code] = ['F', 'G', 'F;font-style:italic', 'Source Code Pro Variable'].map(
    (font) => `@font-face{font-family:${font};unicode-range:U+??}`,
  )
  expect(facesFor(upright + chinese + italic + code, 'a')).toEqual([upright, italic, code])
})

it('picks the slices of the fonts that a text needs', () => {
  const [greek, latin, common, rare] = ['U+370-3FF', 'U+??,U+131', 'U+20-7E,U+3C1,U+4E00-4E0F', 'U+9955,U+1F300'].map(
    (range) => `@font-face{font-family:F;unicode-range:${range}}`,
  )
  const css = `a{color:red}${greek}${latin}${common}${rare}`
  expect(facesFor(css, 'Only English.')).toEqual([latin])
  expect(facesFor(css, 'ρ')).toEqual([greek, common])
  expect(facesFor(css, '一🌀')).toEqual([common, rare])
})
