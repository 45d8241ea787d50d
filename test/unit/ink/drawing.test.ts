import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, describe, expect, test } from 'vitest'
import { standalone } from '@renderer/chapters/scene-figure'
import { useNotices } from '@renderer/features/common/notices'
import { useFigure } from '@renderer/features/explore/figure-store'
import { useScene } from '@renderer/features/explore/scene-store'
import { useInk } from '@renderer/features/ink/store'
import { useLecture } from '@renderer/features/lecture/store'
import { range } from '@shared/base/numbers'
import { countPoints, decodePoints, encodePoints, inkLimits } from '@shared/document/ink'
import { set } from '@shared/document/scene'
import { sceneFromText, sceneToText } from '@shared/document/scene-file'
import { drawFigure } from '../../support/figures'
import { inkOn, ring, segment } from '../../support/ink'
import { between, holds } from '../../support/properties'
import { light } from '../../support/scenes'

const board = standalone(light({ content: { layout: 'board', text: '' } }))
const [stroke] = inkOn(drawFigure(board), [ring([500, 500])])

describe('saved ink', () => {
  test('keeps each point to a twentieth of a unit, however long the stroke', () => {
    const point = fc.tuple(between(0, 2000), between(0, 2000), between(0, 1))
    holds([fc.array(point, { minLength: 1, maxLength: 200, size: 'max' })], (points) => {
      const { ink } = sceneFromText(sceneToText({ ...board, ink: [{ ...stroke, points: encodePoints(points) }] }))
      const read = decodePoints(ink[0].points).flat()
      expect(Math.max(...points.flat().map((value, i) => Math.abs(value - read[i])))).toBeLessThan(0.0501)
    })
  })

  const steps = (count) => Array(count).fill('1,1').join(' ')
  test.each([
    [[{ ...stroke, points: '' }], /ink\.0\.points.*must be steps/],
    [[{ ...stroke, points: '1,2 3,NaN' }], /must be steps/],
    [[{ ...stroke, colour: 'url(x)' }], /colour.*must be one of/],
    [[{ ...stroke, anchor: { ...stroke.anchor, box: [0, 0, 0, 5] } }], /anchor\.box\.2/],
    [[{ ...stroke, points: steps(2001) }], /at most 2,000 points/],
    [Array(1001).fill(stroke), /the limit is 1000/],
    [Array(51).fill({ ...stroke, points: steps(2000) }), /at most 100,000 points/],
  ])('is refused with the cause: %#', (ink, cause) => {
    expect(() => sceneFromText(sceneToText({ ...board, ink }))).toThrow(cause)
  })
})

describe('drawing', () => {
  let scenes, lectures, ink
  beforeEach(() => {
    setActivePinia(createPinia())
    ;[scenes, lectures, ink] = [useScene(), useLecture(), useInk()]
    scenes.open(board)
    useFigure().shown = drawFigure(board)
    ink.take('pen')
  })

  function draw([first, ...rest], tool = undefined) {
    const contact = ink.press(first, tool)
    for (const point of rest) contact?.move([point])
    contact?.lift()
  }
  const count = ({ ink } = scenes.scene) => ink?.length ?? 0
  const inSlides = () => lectures.slides.map(({ scene }) => count(scene))
  const openLecture = () =>
    lectures.open({ title: '', slides: [1, 2].map((seed) => ({ title: '', notes: '', scene: { ...board, seed } })) })

  test.each([false, true])('a stroke, a wipe and clearing are each one step to undo (lecture: %s)', (hasLecture) => {
    if (hasLecture) openLecture()
    for (const x of [200, 600, 1000]) draw(segment([x, 100], [x, 900]))
    draw(
      [100, 400, 800].map((x) => [x, 500]),
      'eraser',
    )
    draw([[1500, 500]], 'eraser')
    ink.clear()
    expect('ink' in scenes.scene).toBe(false)
    expect(range(1, 5).map(() => (scenes.undo(), count()))).toEqual([1, 3, 2, 1, 0])
    scenes.redo()
    expect([count(), inSlides()]).toEqual([1, hasLecture ? [1, 0] : []])
  })

  test('a click in mid-stroke leaves the stroke on its own slide', () => {
    openLecture()
    const contact = ink.press([100, 100])
    contact.move([[200, 200]])
    lectures.goTo(1)
    contact.move([[300, 300]])
    contact.lift()
    expect([count(), inSlides(), countPoints(lectures.slides[0].scene.ink)]).toEqual([0, [1, 0], 2])
  })

  test('in a talk the slide gets the ink, but not the changes to its figure', () => {
    openLecture()
    ink.presenting = true
    scenes.edit(set({ rho: 0.2 }))
    draw(ring([300, 300]), 'pen')
    expect([inSlides(), lectures.slide.scene.rho, scenes.scene.rho]).toEqual([[1, 0], 0.9, 0.2])
  })

  test('a second contact is ignored, and a cancelled one leaves nothing', () => {
    const contact = ink.press([100, 100])
    expect(ink.press([900, 900])).toBeUndefined()
    contact.cancel()
    expect([count(), ink.wet]).toEqual([0, undefined])
  })

  test('a stroke past the limit goes on as another, and is undone as one', () => {
    draw(range(0, 2499).map((i) => [500 + 300 * Math.cos(i / 50), 500 + 300 * Math.sin(i / 50)]))
    expect([count(), countPoints(sceneFromText(sceneToText(scenes.scene)).ink)]).toEqual([2, 2501])
    scenes.undo()
    expect(count()).toBe(0)
  })

  test('a full slide refuses a stroke before it is drawn, and can still be erased', () => {
    scenes.edit(set({ ink: Array(inkLimits.strokes).fill(stroke) }))
    expect(ink.press([100, 100])).toBeUndefined()
    expect([useNotices().notice.message.en, count()]).toEqual([expect.stringContaining('1,000 strokes'), 1000])
    draw([[520, 500]], 'eraser')
    expect(count()).toBe(0)
  })

  test('ink that strays beside the page stays on its edge', () => {
    draw([
      [100, 100],
      [-50, 2000],
    ])
    expect(decodePoints(scenes.scene.ink[0].points).at(-1)).toEqual([0, 1080])
  })
})
