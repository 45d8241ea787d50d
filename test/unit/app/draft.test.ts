import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { effectScope, ref } from 'vue'
import { formulaControl } from '@renderer/chapters/common/formula-control'
import { PAUSE_MS, useDraft } from '@renderer/features/common/draft'
import { useScene } from '@renderer/features/explore/scene-store'
import { formulaSpectrum } from '@shared/formula/spectrum'
import { checkFormula } from '@shared/formula/parse'
import { openingScene, set } from '@shared/document/scene'

const WHOLE = 'z1 + z2^2; z2; z3'
const WORKER_MS = 30
const showing = (text) => ({ ...openingScene, map: { kind: 'formula', text } })

function verdictOf(text) {
  try {
    formulaSpectrum(text)
  } catch (problem) {
    return { message: problem.phrase }
  }
}

const draftOf = (source) => effectScope().run(() => useDraft(source))

let scenes, box
const formula = () => scenes.scene.map.text

/** A formula box over the real store and control. A timer stands in for the way to the workers. */
function start() {
  setActivePinia(createPinia())
  scenes = useScene()
  scenes.visit(showing(WHOLE), false)
  const control = () => formulaControl('h', formula(), (text) => set({ map: showing(text).map }))
  box = draftOf({
    text: formula,
    judge: (typed) =>
      control().check(typed) ?? new Promise((resolve) => setTimeout(() => resolve(verdictOf(typed)), WORKER_MS)),
    take: (typed) => scenes.edit(control().set(typed), 'box'),
    live: { mayBeUnfinished: (typed) => control().mayBeUnfinished(typed), finish: scenes.endGesture },
    lastChange: () => scenes.lastChange,
  })
}

beforeEach(() => {
  vi.useFakeTimers()
  start()
})
afterEach(() => vi.useRealTimers())

const wait = (ms) => vi.advanceTimersByTimeAsync(ms)
async function typeKeys(text, msPerKey = 150) {
  for (let length = 1; length <= text.length; length++) {
    box.type(text.slice(0, length))
    await wait(msPerKey)
  }
}
async function enter() {
  box.enter()
  await wait(WORKER_MS)
}

describe('a formula box', () => {
  test('lets no prefix of a mistyped formula through', async () => {
    await typeKeys('z1 + foo(z2); z2; z3')
    await wait(2 * PAUSE_MS)
    expect([formula(), scenes.canUndo, box.refusal.value.position]).toEqual([WHOLE, false, 5])
  })

  test('takes back a prefix that a slow typist’s pauses let through', async () => {
    await typeKeys('z1 + 2*foo(z2); z2; z3', 2 * PAUSE_MS)
    expect(formula()).toBe('z1 + 2')
    await enter()
    expect([formula(), scenes.canUndo, box.text.value]).toEqual([WHOLE, false, 'z1 + 2*foo(z2); z2; z3'])
  })

  test('follows the typing in the same dimension, as one step', async () => {
    await typeKeys('z2; z1; z3 + 1')
    expect(formula()).toBe('z2; z1; z3 + 1')
    scenes.undo()
    expect([box.text.value, scenes.canUndo]).toEqual([WHOLE, false])
  })

  test.each([
    ['Enter', enter],
    ['a pause', () => wait(PAUSE_MS)],
  ])('changes the dimension after %s', async (_, confirm) => {
    await typeKeys('z2; z1')
    expect(formula()).toBe(WHOLE)
    await confirm()
    expect(formula()).toBe('z2; z1')
  })

  test('keeps out what only the workers refuse', async () => {
    box.type('log(z1); z2; z3')
    await enter()
    expect([formula(), box.refusal.value.message.en]).toEqual([WHOLE, expect.stringContaining('no real value')])
  })

  test('takes nothing that an input method is still composing', async () => {
    box.type('z2; z1; z3', true)
    await wait(2 * PAUSE_MS)
    expect([formula(), box.text.value]).toEqual([WHOLE, 'z2; z1; z3'])
  })

  test('carries text that is being judged past another edit, but not into another scene', async () => {
    box.type('z2; z1; z3')
    scenes.edit(set({ rho: 0.5 }))
    await wait(WORKER_MS)
    expect(formula()).toBe('z2; z1; z3')
    box.type('z3; z2; z1')
    scenes.visit(showing(WHOLE), false)
    await wait(2 * PAUSE_MS)
    expect([formula(), box.text.value]).toEqual([WHOLE, WHOLE])
  })

  test('drops refused text at the next change, but not as the clock runs', () => {
    box.type('z1 +')
    scenes.advance(set({ step: 4 }))
    expect(box.text.value).toBe('z1 +')
    scenes.edit(set({ rho: 0.5 }))
    expect([box.text.value, box.refusal.value]).toEqual([WHOLE, undefined])
  })

  test('drops refused text on Undo, and brings it back on Redo', () => {
    box.type('z1 +')
    box.undo()
    expect([box.text.value, box.canUndo.value]).toEqual([WHOLE, false])
    box.redo()
    expect([box.text.value, !!box.refusal.value]).toEqual(['z1 +', true])
  })

  test('however it is used, the scene has a measurable map, and the box comes to show it or says why not', async () => {
    const texts = ['z1', 'z1 +', 'z1 + foo', 'z2; z1', 'z2; z1; z3', 'log(z1); z2; z3', '', WHOLE]
    const action = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...texts).map((text) => () => box.type(text)) },
      { weight: 3, arbitrary: fc.constantFrom(1, WORKER_MS, 2 * PAUSE_MS).map((ms) => () => wait(ms)) },
      fc.constantFrom(
        () => void box.enter(),
        () => box.abandon(),
        () => (box.canUndo.value ? box.undo() : scenes.undo()),
        () => (box.canRedo.value ? box.redo() : scenes.redo()),
        () => scenes.edit(set({ seed: scenes.scene.seed + 1 })),
        () => scenes.open(showing('z1^3')),
      ),
    )
    const run = async (actions) => {
      start()
      for (const act of actions) {
        await act()
        expect(checkFormula(formula()) ?? verdictOf(formula())).toBeUndefined()
      }
      await wait(2 * PAUSE_MS)
      expect(box.text.value === formula()).toBe(!box.refusal.value)
    }
    await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 20, size: 'max' }), run), { seed: 1, numRuns: 150 })
  })
})

test('a box that is no part of the scene undoes its own entries', () => {
  const width = ref('800')
  const own = draftOf({ text: () => width.value, judge() {}, take: (typed) => (width.value = typed), lastChange() {} })
  own.type('900')
  own.enter()
  expect(width.value).toBe('900')
  own.undo()
  expect([width.value, own.canUndo.value]).toEqual(['800', false])
})
