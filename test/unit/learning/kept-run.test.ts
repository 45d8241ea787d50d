import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test } from 'vitest'
import { showingSaved } from '@renderer/chapters/own-settings'
import { chapterOf, chapters } from '@renderer/chapters/registry'
import { contextOf, figureOf, standalone } from '@renderer/chapters/scene-figure'
import { askNothing } from '@renderer/engine/ask'
import { useScene } from '@renderer/features/explore/scene-store'
import { openingScene, set } from '@shared/document/scene'
import { askAtOnce } from '../../support/figures'
import { learnScene, typed } from '../findings/learn-checks'
import { brief } from './support'

const live = { playing: false, hold() {} }
const ownMap = typed('z2; z1^3')
let scenes

function start() {
  setActivePinia(createPinia())
  scenes = useScene()
  scenes.open({ ...learnScene('train', brief), map: ownMap })
}
beforeEach(start)

/** The sweep's own nine runs play no part here. */
const ask = (job, input) => (job.name === 'shape sweep' ? askNothing : askAtOnce)(job, input)
const figure = () => figureOf(scenes.scene, ask, live)
function control(id) {
  const { main, more } = chapterOf(scenes.scene).controls(contextOf(scenes.scene, ask, live))
  const all = [main, more].flat(Infinity).flatMap((each) => each?.buttons ?? each)
  return all.find((each) => each?.id === id)
}
const pick = (id, option) => scenes.edit(control(id).options.find((each) => each.id === option).edit)
const enter = (id, value) => scenes.edit(control(id).set(value))
const goTo = (id) =>
  scenes.goTo(
    chapters.find((chapter) => chapter.id === id),
    figure().leave,
  )
function train() {
  scenes.edit(control('train').action)
  scenes.advance(set({ step: 71 }))
}

test('a run outlasts a visit to another chapter, which gets its map', () => {
  train()
  goTo('spectrum')
  expect([scenes.scene.map.kind, scenes.scene.step]).toEqual(['learned', 0])
  goTo('learn')
  expect(figure().facts.at(-1).en).toBe('trained 100 steps')
})

test.each([
  ['sweep', 'gradient'],
  ['spectral', 'spectral'],
])('leaving from %s hands on the map of the %s method, and keeps the run', (view, method) => {
  train()
  pick('view', view)
  goTo('rotation')
  expect(scenes.scene.map.encoder.method).toBe(method)
  goTo('learn')
  pick('view', 'train')
  expect(scenes.scene.step).toBe(71)
})

test.each(['train', 'spectral', 'sweep'])('a visit to %s that learns nothing leaves a typed map alone', (view) => {
  train()
  pick('view', view)
  goTo('rotation')
  scenes.edit(set({ map: ownMap }))
  goTo('learn')
  goTo('rotation')
  expect(scenes.scene.map).toBe(ownMap)
})

test('leaving an untrained encoder hands nothing on, and training again does', () => {
  goTo('rotation')
  expect(scenes.scene.map).toEqual(ownMap)
  for (let round = 0; round < 2; round++) {
    goTo('learn')
    train()
    goTo('rotation')
    expect(scenes.scene.map.kind).toBe('learned')
    scenes.edit(set({ map: ownMap }))
  }
})

test.each([
  ['the objective', () => pick('objective', 'whitening')],
  ['the mixing', () => pick('mixing', 'banana')],
  ['ρ', () => enter('rho', 0.5)],
  ['the seed', () => enter('seed', 8)],
  ['the width', () => enter('width', 16)],
  ['ρ in another chapter', () => (goTo('spectrum'), scenes.edit(set({ rho: 0.5 })), goTo('learn'))],
])('changing %s trains nothing, says so, and offers the last run', (_, change) => {
  train()
  const before = standalone(scenes.scene)
  change()
  const asked = []
  const { finding } = figureOf(scenes.scene, (job, input) => (asked.push(job.name), askAtOnce(job, input)), live)
  expect([asked, finding().id]).toEqual([['untrained'], 'changed'])
  scenes.edit(control('last-run').action)
  expect(standalone(scenes.scene)).toEqual({ ...before, map: scenes.scene.map })
})

test('a run outlasts a lecture’s scenes, and is saved with none', () => {
  train()
  for (const saved of [learnScene('train', { steps: 200, step: 3 }), openingScene])
    scenes.edit(showingSaved(standalone(saved)))
  goTo('learn')
  expect(figure().facts.at(-1).en).toBe('trained 100 steps')
  expect(Object.keys(standalone(scenes.scene).settings)).toEqual(['learn'])
})

test('a typed mixing comes back after another was chosen', () => {
  pick('mixing', 'formula')
  enter('formula', 'z1; z2 + z1^3')
  pick('mixing', 'banana')
  pick('mixing', 'formula')
  expect(control('formula').value).toBe('z1; z2 + z1^3')
})

test('a mixing with no value cannot be trained', () => {
  pick('mixing', 'formula')
  enter('formula', 'log(z1); z2')
  expect([control('train').disabled, control('reseed').disabled]).toEqual([true, true])
})

test('whatever else is done, the trained run is on show or one button away', () => {
  const inTrain = (act) => () => (goTo('learn'), pick('view', 'train'), act())
  const action = fc.constantFrom(
    () => goTo('rotation'),
    () => (goTo('spectrum'), scenes.edit(set({ rho: 0.7 }))),
    () => (goTo('learn'), pick('view', 'sweep')),
    () => scenes.redo(),
    () => (scenes.edit(set({ points: 200 })), scenes.undo()),
    inTrain(() => pick('objective', 'whitening')),
    inTrain(() => pick('objective', 'sigreg')),
    inTrain(() => enter('rho', 0.9)),
    inTrain(() => enter('depth', 1)),
    inTrain(() => enter('speed', 2)),
  )
  const property = fc.property(fc.array(action, { maxLength: 8 }), (actions) => {
    start()
    train()
    const trained = standalone(scenes.scene)
    for (const act of [...actions, inTrain(() => {})]) act()
    if (scenes.scene.step === 0) scenes.edit(control('last-run').action)
    const { step, rho, settings } = standalone(scenes.scene)
    expect({ step, rho, settings }).toEqual({ step: 71, rho: 0.9, settings: trained.settings })
  })
  fc.assert(property, { seed: 7, numRuns: 40 })
})

test('undoing an edit made before training leaves the run on show, and Train is no step of its own', () => {
  const { points } = scenes.scene
  enter('points', 300)
  train()
  scenes.undo()
  expect([scenes.scene.points, scenes.scene.step]).toEqual([points, 71])
  scenes.redo()
  expect([scenes.scene.points, scenes.scene.step]).toEqual([300, 71])
})

test.each([false, true])('undoing the run’s own settings offers it as the last run (playing: %s)', (playing) => {
  pick('objective', 'whitening')
  train()
  scenes.playing = playing
  scenes.undo()
  expect([control('objective').value, scenes.scene.step]).toEqual(['sigreg', 0])
  scenes.edit(control('last-run').action)
  expect([control('objective').value, scenes.scene.step]).toEqual(['whitening', 71])
})

test('a run outlasts undoing the way into the chapter', () => {
  goTo('spectrum')
  goTo('learn')
  train()
  scenes.undo()
  expect(scenes.scene.chapter).toBe('spectrum')
  goTo('learn')
  expect(scenes.scene.step).toBe(71)
})

test('training again is undone', () => {
  train()
  scenes.edit(control('train').action)
  scenes.advance(set({ step: 5 }))
  scenes.undo()
  expect(scenes.scene.step).toBe(71)
})

test('Sweep’s control shows the steps that each of its runs takes', () => {
  pick('view', 'sweep')
  enter('steps', 1500)
  expect(control('steps').value).toBe(1500)
  expect(figure().facts.map(({ en }) => en)).toContain('1,500 steps each')
})

test.each([
  ['a lecture’s scene', () => scenes.edit(showingSaved(standalone(openingScene)))],
  ['Undo', () => scenes.undo()],
])('a run that was left by %s hands on its map after the next visit, and only then', (_, leave) => {
  goTo('spectrum')
  goTo('learn')
  train()
  leave()
  const visit = () => (goTo('learn'), goTo('proof'), scenes.scene.map.kind)
  expect(visit()).toBe('learned')
  scenes.edit(set({ map: ownMap }))
  expect(visit()).toBe('formula')
})
