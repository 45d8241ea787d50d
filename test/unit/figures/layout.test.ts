import { describe, expect, test } from 'vitest'
import { showOnly, showPanel, toggleEnlarged } from '@renderer/chapters/panel-edits'
import { panelsOf } from '@renderer/chapters/scene-figure'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { languages } from '@shared/base/phrase'
import { figureFaults, tallestEmptyBand } from '../../support/figure-faults'
import { drawFigure, figures } from '../../support/figures'

/** Each page, with the least size of type that it may have, in its own pixels. */
const shapes = Object.entries({
  '16:9': [frame({ width: 1920, height: 1080 }), 20],
  '4:3': [frame({ width: 1440, height: 1080 }), 20],
  'the narrowest window': [frame({ width: 1320, height: 1080 }), 20],
  square: [frame({ width: 1440, height: 1440 }), 20],
  upright: [frame({ width: 1080, height: 1920 }), 20],
  'a small phone': [frameScrolling({ width: 320, height: 480 }, 1), 12],
  'a phone on its side': [frameScrolling({ width: 520, height: 360 }, 1), 12],
})
const [wide] = shapes[0][1]

describe.each(figures)('%s', (_, scene) => {
  const ids = panelsOf(scene).map(({ id }) => id)

  test.each(shapes)('fits %s in both languages, with nothing small, cut or overlapping', (_, [page, leastType]) => {
    for (const language of languages) {
      const drawn = drawFigure(scene, { page, language })
      expect.soft(figureFaults(drawn, leastType), language).toEqual([])
      expect.soft(tallestEmptyBand(drawn), 'an empty band').toBeLessThan(0.13)
      expect(drawn.cells.map(({ id }) => id)).toEqual(ids)
    }
  })

  test('fits with any one panel enlarged or hidden, and at every step of a reveal', () => {
    const choices = ids.flatMap((id, i) => [
      [`${id} enlarged`, toggleEnlarged(id)],
      [`${id} hidden`, showPanel(id, false)],
      [`up to ${id}`, showOnly(ids.slice(0, i + 1))],
    ])
    for (const [i, [name, edit]] of choices.entries())
      for (const [j, [shape, [page, leastType]]] of shapes.entries()) {
        const language = languages[(i + j) % 2]
        expect
          .soft(figureFaults(drawFigure(edit(scene), { page, language }), leastType), `${name}, ${shape}, ${language}`)
          .toEqual([])
      }
  })
})
