import { readFileSync } from 'node:fs'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, describe, expect, test } from 'vitest'
import { ownMapsOf } from '@renderer/chapters/common/own-maps'
import { withCheckedSettings } from '@renderer/chapters/own-settings'
import { toggleEnlarged } from '@renderer/chapters/panel-edits'
import { changeSettings, chapters, settingsOf } from '@renderer/chapters/registry'
import { asSlide, atEndOfReveal, stepReveal } from '@renderer/chapters/reveal'
import { figureOf, standalone } from '@renderer/chapters/scene-figure'
import { useScene } from '@renderer/features/explore/scene-store'
import { useLecture } from '@renderer/features/lecture/store'
import { viewStateFromText, viewStateToText } from '@shared/document/saved-state'
import { set } from '@shared/document/scene'
import { builtInLectures } from '../../support/built-in'
import { fixture } from '../../support/lectures'
import { light } from '../../support/scenes'

const { report } = JSON.parse(readFileSync(fixture('version-1-kept/lecture.json'), 'utf8')).slides[2].scene.settings
  .data
const slideOf = (changes, plays = false) => ({ title: '', notes: '', plays, scene: standalone(light(changes)) })
const everyChapter = { title: '', slides: chapters.map(({ id }) => slideOf({ chapter: id })) }
const placeOf = (id) => chapters.findIndex((chapter) => chapter.id === id)

let scenes, lectures
beforeEach(() => {
  setActivePinia(createPinia())
  ;[scenes, lectures] = [useScene(), useLecture()]
  lectures.open(everyChapter)
})

const goTo = (id) => scenes.goTo(chapters[placeOf(id)], figureOf(scenes.scene).leave)
const showEverySlide = () => [...lectures.slides.keys(), 0].forEach((i) => lectures.goTo(i))

function openData(opened = report) {
  goTo('data')
  scenes.edit(changeSettings({ report: opened }))
}

function restart() {
  const view = { scene: scenes.scene, playing: false, position: 0, strip: false, offer: false, seconds: 0 }
  scenes.visit(withCheckedSettings(viewStateFromText(viewStateToText(view)).scene), false)
}

describe('the user’s own work outlasts the lecture’s scenes', () => {
  test('opened data does, and every scene still shows and saves only its own', () => {
    openData()
    for (const [i, { scene }] of lectures.slides.entries()) {
      lectures.goTo(i)
      expect(asSlide(scenes.scene)).toEqual(scene)
    }
    lectures.goTo(0)
    goTo('data')
    expect(settingsOf(scenes.scene).report).toEqual(report)
  })

  test('also when a scene of Your data is adjusted, another lecture is opened, and the app restarts', () => {
    openData()
    lectures.goTo(placeOf('data'))
    scenes.edit(changeSettings({ aligned: 1, axes: [2, 1, 0] }))
    restart()
    lectures.open(builtInLectures.tour)
    restart()
    goTo('data')
    expect(settingsOf(scenes.scene).report).toEqual(report)
  })

  test.each([null, { ...report, rows: 301 }])(
    'the rail leads back to opened data from a scene of Your data',
    (other) => {
      openData()
      lectures.open({ title: '', slides: [slideOf({ chapter: 'data', settings: { data: { report: other } } })] })
      expect(settingsOf(scenes.scene).report).toEqual(other)
      for (let again = 0; again < 2; again++) {
        for (const id of ['ou', 'data']) goTo(id)
        expect(settingsOf(scenes.scene).report).toEqual(report)
        lectures.goTo(0)
        expect(settingsOf(scenes.scene).report).toEqual(other)
      }
    },
  )

  test('data opened over a scene of Your data is the user’s from then on', () => {
    openData()
    lectures.goTo(placeOf('data'))
    openData({ ...report, rows: 301 })
    showEverySlide()
    goTo('data')
    expect(settingsOf(scenes.scene).report.rows).toBe(301)
  })

  test('a trained run does, and a scene’s own run does not take its place', () => {
    lectures.open({ title: '', slides: [slideOf({}), slideOf({ chapter: 'learn', step: 9 })] })
    goTo('learn')
    scenes.edit(changeSettings(({ training }) => ({ training: { ...training, width: 16 } })))
    scenes.advance(set({ step: 40 }))
    showEverySlide()
    goTo('learn')
    expect([settingsOf(scenes.scene).training.width, scenes.scene.step]).toEqual([16, 40])
  })

  test('a typed formula is set aside, and a scene’s own formula is not', () => {
    const [typed, saved] = ['z2; z1; z3', 'z3; z2; z1'].map((text) => ({ kind: 'formula', text }))
    scenes.edit(set({ map: typed }))
    lectures.open({ title: '', slides: [slideOf({}), slideOf({ map: saved })] })
    showEverySlide()
    expect(ownMapsOf(scenes.scene)).toEqual([typed])
  })

  test('a scene’s settings do not stay behind, and autosaved ones that are no longer valid are dropped', () => {
    lectures.open({
      title: '',
      slides: [slideOf({ settings: { rotation: { quiz: true } } }), slideOf({ chapter: 'ou' })],
    })
    lectures.goTo(1)
    scenes.advance((scene) => ({ ...scene, settings: { ...scene.settings, mehler: { terms: -1 } } }))
    restart()
    goTo('mehler')
    expect(settingsOf(scenes.scene).terms).toBeGreaterThan(0)
    goTo('rotation')
    expect(settingsOf(scenes.scene).quiz).toBe(false)
  })
})

describe('a figure is marked as differing from its scene', () => {
  test.each(Object.keys(builtInLectures))('never by giving %s, click by click, with its clocks running', (id) => {
    lectures.open(builtInLectures[id])
    for (const [i, { plays }] of lectures.slides.entries()) {
      lectures.goTo(i, (scene) => atEndOfReveal(scene, 'first'))
      if (plays) scenes.advance(set({ step: 17.5 }))
      for (let next = scenes.scene; next; next = stepReveal(next, 1, true)) {
        scenes.advance(() => next)
        expect(lectures.differs, `scene ${i + 1}`).toBe(false)
      }
    }
  })

  test.each([
    ['ρ', () => scenes.edit(set({ rho: 0.5 }))],
    ['a setting', () => scenes.edit(changeSettings({ coloured: false }))],
    ['the panels', () => scenes.edit(toggleEnlarged('decay'))],
    ['the step of a still scene', () => scenes.advance(set({ step: 3 }))],
    ['the chapter', () => goTo('ou')],
  ])('after a change of %s, until Revert or Update; and Revert can be undone', (_, change) => {
    lectures.goTo(placeOf('rotation'))
    change()
    const changed = scenes.scene
    expect(lectures.differs).toBe(true)
    lectures.revert()
    expect([lectures.differs, lectures.unsaved]).toEqual([false, false])
    scenes.undo()
    expect([lectures.differs, scenes.scene]).toEqual([true, changed])
    lectures.revise({ scene: asSlide(scenes.scene) })
    expect([lectures.differs, lectures.unsaved]).toEqual([false, true])
  })

  test('no longer once the change is taken back by hand', () => {
    for (const rho of [0.5, 0.9]) scenes.edit(set({ rho }))
    expect(lectures.differs).toBe(false)
  })
})
