import { describe, expect, test } from 'vitest'
import { glued } from '@renderer/features/lecture/glued-formulas'
import { pageControls } from '@renderer/chapters/offered-controls'
import { gripUnderFinger, takesTouch } from '@renderer/features/explore/touch-grips'
import { canvasFor } from '@renderer/features/explore/viewport'
import { buttons } from '@renderer/figure/controls'
import { frameInline } from '@renderer/figure/layout/inline'

describe('the controls of a page', () => {
  const [view, rho, seed] = ['view', 'rho', 'seed'].map((id) => ({ type: 'number', id }))
  const offered = { main: [view, rho, buttons({ id: 'one' }, { id: 'two' })], more: [seed] }
  const idsFor = (ids, key = undefined) =>
    pageControls({ ...offered, key }, ids).flatMap((control) => (control.buttons ?? [control]).map(({ id }) => id))

  test('are those named, in that order, each once', () => {
    expect(idsFor(['seed', 'gone', 'rho', 'seed'])).toEqual(['seed', 'rho'])
    expect([idsFor(['two']), idsFor(['two', 'one']), idsFor([])]).toEqual([['two'], ['one', 'two'], []])
  })

  test('are otherwise the key control, or the first that is not the menu of figures', () => {
    expect([idsFor(undefined, 'seed'), idsFor(undefined)]).toEqual([['seed'], ['rho']])
  })
})

describe('a finger on a figure', () => {
  const drag = () => undefined
  const cloud = { box: { x: 0, y: 0, width: 500, height: 500 }, drag }
  const handleAt = (x) => ({ box: { x: x - 10, y: 90, width: 20, height: 20 }, drag })
  const [left, right] = [handleAt(100), handleAt(140)]

  test('finds the nearest handle within its width, and else what lies under it', () => {
    const found = (at) => gripUnderFinger([cloud, left, right], at, 1.5)
    expect([found([115, 125]), found([125, 125]), found([100, 140]), found([600, 0])]).toEqual([
      left,
      right,
      cloud,
      undefined,
    ])
  })

  test('scrolls the page only from beside a cloud’s core, or across a chart that is dragged sideways', () => {
    const takes = (grip, [x, y]) => [takesTouch(grip, [x, y], [x, y + 20]), takesTouch(grip, [x, y], [x + 20, y])]
    expect(takes(cloud, [300, 300])).toEqual([true, true])
    expect(takes(left, [92, 92])).toEqual([true, true])
    expect(takes(cloud, [40, 250])).toEqual([false, true])
    expect(takes({ ...cloud, cursor: 'ew-resize' }, [250, 250])).toEqual([false, true])
    expect(takes({ ...cloud, drag: undefined }, [250, 250])).toEqual([false, false])
  })
})

test.each([900, 5000, 40_000])('a column %i units tall has a canvas that holds it and that iOS allows', (height) => {
  const viewport = { width: 1290, height: 2400, scrollingRatio: 3, isInline: true }
  const page = { ...frameInline(viewport, 3), height }
  const { size, framing } = canvasFor(viewport, page)
  expect(size.width * size.height).toBeLessThan(4096 ** 2)
  expect(size.height).toBeLessThanOrEqual(16_384)
  for (const side of ['width', 'height']) expect(Math.abs(framing.scale * page[side] - size[side])).toBeLessThan(2)
  expect(size.width === viewport.width).toBe(height === 900)
})

test('a formula keeps the punctuation beside it, and no sign is lost or doubled', () => {
  const formula = { name: 'svg', attributes: {}, children: [] }
  const spelt = (markup) =>
    typeof markup === 'string'
      ? markup
      : { svg: 'F', span: '<@>', p: '@' }[markup.name].replace('@', markup.children.map(spelt).join(''))
  const paragraph = {
    name: 'p',
    attributes: {},
    children: ['at (', formula, '),(', formula, ' or ', formula, ' 和', formula, '。好'],
  }
  expect(spelt(glued([paragraph])[0])).toBe('at <(F),><(F> or F 和<F。>好')
})
