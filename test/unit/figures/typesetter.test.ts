import { expect, test } from 'vitest'
import { text } from '@renderer/figure/marks'
import { place } from '@renderer/figure/place'
import { outliner, typesetter } from '../../support/typesetter'

/** The lines of a text at 20 units to the em, with ƒ for each formula. */
const linesOf = (source, ems = Infinity, style = {}) =>
  typesetter(source, { size: 20, least: 20, width: 20 * ems, lines: 9, ...style }).lines.map(({ runs }) =>
    runs
      .map(({ text }) => text ?? 'ƒ')
      .join('')
      .trim(),
  )

test('lines break between words, and never before closing punctuation or after an opening bracket', () => {
  expect(linesOf('one two three', 4)).toEqual(['one two', 'three'])
  expect(linesOf('一二三，四五（六七）', 3)).toEqual(['一二', '三，四', '五（六', '七）'])
  expect(linesOf('see ($z$), $h$.', 1.9)).toEqual(['see', '(ƒ),', 'ƒ.'])
})

test('dollars that enclose no formula stay dollars', () => {
  expect(linesOf('$5 or $6, and $\\rho$')).toEqual(['$5 or $6, and ƒ'])
  expect(linesOf('$x$', Infinity, { literal: true })).toEqual(['$x$'])
})

test('bad TeX is set as it was typed, and named', () => {
  expect(linesOf('a $\\nope$ and $z$')).toEqual(['a $\\nope$ and ƒ'])
  expect(typesetter('$\\nope$', { size: 20, least: 20 }).texError).toContain('\\nope')
})

test('only the bad formula of a headline has the ink of a fault', () => {
  const [{ runs }] = place(text('a ($\\nope x$) b \\$', [0, 0]), { language: 'en', typesetter })
  expect(runs.map(({ run, ink }) => [run.text, ink])).toEqual([
    ['a (', undefined],
    ['$\\nope x$', 'bad'],
    [') b $', undefined],
  ])
})

test('text shrinks to fit, and past its least size is cut', () => {
  const set = (width) => typesetter('A fairly long headline', { size: 40, least: 30, width })
  expect([set(400), set(320), set(200)].map(({ size, isCut }) => [size === 40, size === 30, !!isCut])).toEqual([
    [true, false, false],
    [false, false, false],
    [false, true, true],
  ])
})

test('outlines come from both fonts, and a character that neither has stays text', () => {
  const { glyphs, missing, width } = outliner('a 旋ρ\u{13000}')
  expect([glyphs.length, missing.map(({ text }) => text)]).toEqual([3, ['\u{13000}']])
  expect(outliner('旋转').width).toBe(2)
  expect(width).toBeGreaterThan(3)
  expect(outliner('Hermite', { bold: true }).width).toBeGreaterThan(1.03 * outliner('Hermite').width)
})
