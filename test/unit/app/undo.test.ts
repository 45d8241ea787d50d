import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test } from 'vitest'
import { enlargeNext, showEverything, showPanel, toggleEnlarged } from '@renderer/chapters/panel-edits'
import { changeSettings, chapters } from '@renderer/chapters/registry'
import { asSlide, setRevealing } from '@renderer/chapters/reveal'
import { panelsOf, standalone } from '@renderer/chapters/scene-figure'
import { useScene } from '@renderer/features/explore/scene-store'
import { useLecture } from '@renderer/features/lecture/store'
import { tween } from '@renderer/figure/controls'
import { openingScene, set } from '@shared/document/scene'
import { holds } from '../../support/properties'

let scenes, lectures
function start() {
  setActivePinia(createPinia())
  ;[scenes, lectures] = [useScene(), useLecture()]
  scenes.playing = false
}
beforeEach(start)

const slideAt = (rho) => ({ title: String(rho), notes: '', plays: false, scene: standalone({ ...openingScene, rho }) })

test('a gesture is one step, however many edits it makes', () => {
  for (const rho of [0.1, 0.2, 0.3]) scenes.edit(set({ rho }), 'slider')
  scenes.endGesture()
  scenes.edit(set({ rho: 0.4 }), 'slider')
  const undone = [0, 1].map(() => (scenes.undo(), scenes.scene.rho))
  expect([undone, scenes.canUndo]).toEqual([[0.3, 0.9], false])
})

test('the clock leaves no step, and undo does not rewind it while it runs', () => {
  scenes.playing = true
  scenes.edit(set({ rho: 0.5 }))
  scenes.advance(set({ step: 12 }))
  scenes.undo()
  expect([scenes.scene.rho, scenes.scene.step, scenes.canUndo]).toEqual([0.9, 12, false])
})

test('Reset while the clock runs is undone and redone', () => {
  scenes.playing = true
  scenes.advance(set({ step: 12 }))
  scenes.edit(set({ step: 0 }))
  scenes.advance(set({ step: 1 }))
  scenes.undo()
  expect([scenes.scene.step, scenes.playing]).toEqual([12, true])
  scenes.redo()
  expect(scenes.scene.step).toBe(1)
})

test('going back to a paused chapter does not set it playing', () => {
  scenes.open({ ...openingScene, chapter: 'learn' })
  scenes.goTo(chapters.find(({ id }) => id === 'ou'))
  scenes.playing = true
  scenes.undo()
  expect([scenes.scene.chapter, scenes.playing]).toEqual(['learn', false])
})

test.each([
  ['entering the value that is there', () => scenes.edit(set({ rho: 0.9 }))],
  ['setting a default', () => scenes.edit(changeSettings({ quiz: false }))],
  ['opening the scene on show', () => scenes.open(openingScene)],
  ['a motion that ends where it began', () => scenes.animate(tween(1, 0, 0.9, (rho) => set({ rho })))],
  ['dragging there and back', () => [0.8, 0.7, 0.9].forEach((rho) => scenes.edit(set({ rho }), 'slider'))],
])('%s leaves no step', (_, act) => {
  act()
  expect(scenes.canUndo).toBe(false)
})

test('a drag that passes through its start is still one step', () => {
  for (const rho of [0.8, 0.9, 0.95, 0.99]) scenes.edit(set({ rho }), 'slider')
  scenes.undo()
  expect([scenes.scene.rho, scenes.canUndo]).toEqual([0.9, false])
})

test('a choice of panels that changes nothing leaves no step', () => {
  scenes.edit(showEverything)
  scenes.edit(showPanel('z', true))
  expect(scenes.canUndo).toBe(false)
})

test('an edited figure that was left for another slide comes back', () => {
  lectures.open({ title: '', slides: [0.1, 0.2].map(slideAt) })
  scenes.edit(toggleEnlarged('decay'))
  const edited = scenes.scene
  lectures.goTo(1)
  scenes.undo()
  expect([scenes.scene, lectures.position]).toEqual([edited, 0])
})

test('history is 200 steps deep, and its steps share what they did not change', () => {
  for (let seed = 1; seed <= 250; seed++) scenes.edit(set({ seed }))
  while (scenes.canUndo) scenes.undo()
  expect(scenes.scene.seed).toBe(50)
  expect(scenes.scene.map).toBe(openingScene.map)
})

test('any edits to the figure, its panels and the lecture are undone and redone in one order', () => {
  const action = fc.oneof(
    fc.nat(100).map((percent) => () => scenes.edit(set({ rho: percent / 100 }))),
    fc.constantFrom(...chapters).map((chapter) => () => scenes.goTo(chapter)),
    fc.constantFrom(enlargeNext, setRevealing(true), showEverything).map((edit) => () => scenes.edit(edit)),
    fc.nat(4).map((i) => () => scenes.edit(showPanel(panelsOf(scenes.scene).at(i % 2).id, i > 2))),
    fc.constant(() => lectures.add({ title: '', notes: '', plays: false, scene: asSlide(scenes.scene) })),
    fc.string().map((notes) => () => lectures.slide && lectures.revise({ notes })),
  )
  holds([fc.array(action, { maxLength: 15 })], (actions) => {
    start()
    const stateNow = () => [scenes.scene, lectures.lecture]
    const states = [stateNow()]
    for (const act of actions) {
      act()
      scenes.playing = false
      if (stateNow().some((part, i) => part !== states.at(-1)[i])) states.push(stateNow())
    }
    for (const state of states.toReversed().slice(1)) expect((scenes.undo(), stateNow())).toEqual(state)
    expect(scenes.canUndo).toBe(false)
    for (const state of states.slice(1)) expect((scenes.redo(), stateNow())).toEqual(state)
  })
})
