import { describe, expect, test } from 'vitest'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { languages } from '@shared/base/phrase'
import { layouts } from '@shared/document/content'
import { figureFaults } from '../../support/figure-faults'
import { drawFigure } from '../../support/figures'
import { picture, question, slideScene } from '../../support/slides'

const text = {
  en: 'A step keeps $\\rho^d$ of degree $d$.\n\n- Degree 1 loses least\n- So the best map is linear, and whitening makes it a rotation',
  zh: '每一步只保留 $d$ 阶的 $\\rho^d$。\n\n- 一阶损失最少\n- 所以最优映射是线性的，白化再使它成为旋转',
}
const layerOf = ({ layers }, id) => layers.find((layer) => layer.id === id)

describe.each(layouts)('the layout %s', (layout) => {
  const scenes = [{}, { question: { ...question, answered: true } }].map((changes) =>
    slideScene({ layout, text, picture }, changes, { shown: ['h'] }),
  )

  test('is legible at 1920×1080 and on a phone, with and without a question', () => {
    for (const scene of scenes)
      for (const language of languages) {
        const wide = drawFigure(scene, { language })
        expect(figureFaults(wide, 20)).toEqual([])
        expect(wide.figure.fit).toEqual({ overflows: false, faults: [] })
        expect(
          figureFaults(drawFigure(scene, { language, page: frameScrolling({ width: 360, height: 500 }, 1) }), 12),
        ).toEqual([])
      }
  })

  test('shows just what it has a place for', () => {
    const ids = drawFigure(scenes[0]).layers.map(({ id }) => id)
    const expected = {
      title: ['text'],
      text: ['text'],
      'text-picture': ['text', 'picture'],
      'text-figure': ['text', 'h', 'footer'],
      picture: ['picture'],
      figure: ['h', 'footer'],
      board: [],
    }
    expect(ids).toEqual(['headline', ...expected[layout]])
  })
})

test('lines break in the same places in a picture of any shape, in the middle of it', () => {
  const scene = slideScene({ layout: 'text-picture', text, picture })
  for (const [width, height] of [
    [780, 530],
    [1600, 1200],
    [3840, 2160],
    [2560, 1080],
  ]) {
    const drawn = drawFigure(scene, { page: frame({ width, height }) })
    const { left, top, scale } = drawn.framing
    expect(drawn.marks).toEqual(drawFigure(scene).marks)
    expect(Math.abs(2 * left + 1920 * scale - width) + Math.abs(2 * top + 1080 * scale - height)).toBeLessThan(2)
  }
})

test('the headline keeps its place from one slide of text to the next', () => {
  const [first, ...others] = ['text', 'text-picture', 'text-figure'].map((layout) =>
    layerOf(drawFigure(slideScene({ layout, text, picture }, {}, { shown: ['h'], headline: 'Mine' })), 'headline'),
  )
  expect(others).toEqual([first, first])
})

test('a page of a 4:3 deck fills a 4:3 picture', () => {
  const drawn = drawFigure(slideScene({ layout: 'picture', picture }, {}, { headline: false }), {
    page: frame(picture),
  })
  expect(drawn.marks.map(({ box }) => box)).toEqual([{ x: 0, y: 0, width: 1440, height: 1080 }])
})

test('text shrinks until it must be flagged, and it is flagged exactly when a line is lost', () => {
  const flags = []
  for (let lines = 1; lines <= 30; lines++) {
    const drawn = drawFigure(slideScene({ layout: 'text', text: `${'- line\n'.repeat(lines - 1)}- last` }))
    const isWhole = layerOf(drawn, 'text').marks.some(({ source }) => source?.includes('last'))
    expect(figureFaults(drawn, 20)).toEqual([])
    expect(drawn.figure.fit.overflows).toBe(!isWhole)
    flags.push(drawn.figure.fit.overflows)
  }
  expect(flags.indexOf(true)).toBeGreaterThan(14)
})

test('a bad formula is reported with its place', () => {
  const scene = slideScene({ layout: 'text', text: 'Fine $x$\n\nBad $\\nope$' }, {}, { headline: 'Also $\\frac{$' })
  expect(drawFigure(scene).figure.fit.faults.map(({ part, line }) => [part, line])).toEqual([
    ['headline', 1],
    ['text', 3],
  ])
})
