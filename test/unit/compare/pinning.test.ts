import { describe, expect, test } from 'vitest'
import { withCheckedSettings } from '@renderer/chapters/own-settings'
import { choose, showEverything, showOnly, toggleEnlarged } from '@renderer/chapters/panel-edits'
import { carryComparison, pin, swap, unpin } from '@renderer/chapters/pin-edits'
import { swapped } from '@renderer/chapters/pinned'
import { changeSettings, chapters, enterChapter, settingsOf } from '@renderer/chapters/registry'
import { setRevealing } from '@renderer/chapters/reveal'
import { choiceOf, figureIdOf, standalone } from '@renderer/chapters/scene-figure'
import { askNothing } from '@renderer/engine/ask'
import { readLectureFile } from '@renderer/features/lecture/check'
import { differsFrom } from '@renderer/features/lecture/differs'
import { isLegible } from '@renderer/figure/layout/halves'
import { glide } from '@shared/document/glide'
import { lectureDocument, lectureToBytes } from '@shared/document/lecture-file'
import { set, together } from '@shared/document/scene'
import { sceneFromText, sceneToText } from '@shared/document/scene-file'
import { defaultTraining } from '@shared/learning/settings'
import { askAtOnce, drawFigure, figures, sceneOf, twist } from '../../support/figures'

const rotation = sceneOf('rotation')
const compared = together(pin, set({ rho: 0.5, map: twist }))(rotation)
/** An edit as the window makes it. */
const after = (scene, ...edits) => edits.reduce((before, edit) => carryComparison(before, edit(before)), scene)
const going = (id) => enterChapter(chapters.find((chapter) => chapter.id === id))
const lectureOf = (scene) => ({ title: 'Two', slides: [{ title: 'One', notes: '', scene }] })
const reopened = (scene) => readLectureFile({ name: 'two.json', bytes: lectureToBytes(lectureOf(scene)) })

describe('the choice of panels', () => {
  test('narrows on pinning, and comes back on unpinning unless it was changed', () => {
    expect(choiceOf(compared).shown).toEqual(['h', 'loss'])
    expect(standalone(unpin(compared))).toEqual(standalone({ ...rotation, rho: 0.5, map: twist }))
    expect(choiceOf(unpin(showOnly(['z'])(compared))).shown).toEqual(['z'])
  })

  test('stays if it fits, and keeps what is in view', () => {
    expect(choiceOf(pin(showOnly(['z', 'h'])(rotation))).shown).toEqual(['z', 'h'])
    expect(choiceOf(pin(toggleEnlarged('map')(rotation)))).toMatchObject({
      enlarged: 'map',
      shown: expect.arrayContaining(['map']),
    })
    expect(choiceOf(together(setRevealing(true), choose({ revealed: 1 }), pin)(rotation)).shown).toContain('z')
  })

  test('is known to be too much when it is', () => {
    const legible = (scene) => isLegible(drawFigure(scene, { ask: askNothing }).cells)
    expect([legible(compared), legible(showEverything(compared))]).toEqual([true, false])
  })
})

test.each(figures)('%s swaps back, is saved whole, and is itself after unpinning', (_, given) => {
  const scene = together(pin, set({ rho: 0.4 }))(given)
  const saved = standalone(scene)
  expect(standalone(swap(swap(scene)))).toEqual(saved)
  expect(standalone(sceneFromText(sceneToText(saved)))).toEqual(saved)
  expect(standalone(unpin(swap(scene)))).toEqual(standalone(given))
})

describe('on going to another figure', () => {
  test('A keeps its ρ and map, starts with B’s settings, and then keeps its own', () => {
    const start = { ...compared, settings: { ...compared.settings, mehler: { terms: 30 } } }
    const scene = after(start, going('mehler'), changeSettings({ terms: 5 }), going('ou'), going('mehler'))
    expect(scene.pinned).toMatchObject({ rho: 0.9, map: rotation.map })
    expect([swapped(scene), scene].map((side) => settingsOf(side).terms)).toEqual([30, 5])
    expect(choiceOf(scene).shown).toEqual(['partial', 'slice'])
    expect(unpin(scene).panels).toBeUndefined()
    expect(withCheckedSettings(scene).pinned).toEqual(scene.pinned)
  })

  test('A follows the view, and the step of the proof', () => {
    const proof = after(compared, going('proof'), changeSettings({ proofStep: 4 }))
    expect(settingsOf(swapped(proof)).proofStep).toBe(4)
    const floor = after(proof, changeSettings({ view: 'floor' }))
    expect(figureIdOf(swapped(floor))).toBe('proof/floor')
    expect(choiceOf(floor).shown).toBeDefined()
  })

  test('a saved comparison is shown as it was saved', () => {
    const saved = standalone(showEverything(pin(sceneOf('ou'))))
    expect(after(compared, () => saved)).toBe(saved)
  })
})

test('each side hands on its own trained map, which is an asset and outlives the comparison', () => {
  const training = { ...defaultTraining, steps: 100, width: 16 }
  const scene = together(pin, set({ rho: 0.5 }))(sceneOf('learn', { training }, { step: 1000 }))
  const left = after(scene, together(drawFigure(scene, { ask: askAtOnce }).figure.leave, going('rotation')))
  expect([left.pinned.map.kind, left.map.kind]).toEqual(['learned', 'learned'])
  expect(left.pinned.map).not.toEqual(left.map)
  expect(drawFigure(left, { ask: askNothing }).figure.title.en).toMatch(/ρ and Map/)

  const saved = standalone(left)
  expect(Object.keys(lectureDocument(lectureOf(saved)).assets)).toHaveLength(2)
  expect(reopened(saved).lecture.slides[0].scene).toEqual(saved)
  expect(unpin(left).settings.ownMaps).toContainEqual(left.pinned.map)
})

describe('a saved comparison', () => {
  const withA = (settings) => ({ ...standalone(compared), pinned: { ...compared.pinned, settings } })

  test('is refused if a setting of A is damaged', () => {
    expect(() => reopened(withA({ rotation: { aligned: 7 } }))).toThrow(
      /Scene 1, in its pinned side A, is damaged at “aligned”/,
    )
  })

  test('names the settings of A that are unknown, and gives those left out their defaults', () => {
    expect(reopened(withA({ rotation: { colored: false }, spin: {} })).warning.en).toMatch(/“spin”.*“colored”/)
    expect(reopened(withA({}))).toMatchObject({ warning: undefined, lecture: lectureOf(standalone(compared)) })
  })

  test('differs from its slide once A does', () => {
    const [slide] = lectureOf(standalone(compared)).slides
    expect(
      [compared, swap(swap(compared)), swap(compared), unpin(compared)].map((scene) => differsFrom(slide, scene)),
    ).toEqual([false, false, true, true])
  })

  test('is glided to on both sides', () => {
    const to = { ...compared, rho: 0.7, pinned: { ...compared.pinned, rho: 0.1 } }
    const path = glide(compared, to)
    expect([path(0.5).pinned.rho, path(0.5).rho]).toEqual([0.5, 0.6])
    expect(set(path(1))(to)).toEqual(to)
    expect(glide(compared, unpin(to))(0.5)).not.toHaveProperty('pinned')
  })
})
