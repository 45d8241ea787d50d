import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { useNotices } from '@renderer/features/common/notices'
import { useScene } from '@renderer/features/explore/scene-store'
import { verbatim } from '@shared/base/phrase'
import { openingScene, set } from '@shared/document/scene'

let notices, scenes
beforeEach(() => {
  vi.useFakeTimers()
  setActivePinia(createPinia())
  ;[notices, scenes] = [useNotices(), useScene()]
})
afterEach(() => vi.useRealTimers())

const shown = () => notices.notice?.message.en
const edit = () => scenes.edit(set({ seed: scenes.scene.seed + 1 }))

test('an error outlasts time and the clock, and goes with the next edit or scene', () => {
  for (const moveOn of [edit, scenes.undo, () => scenes.visit(openingScene, false)]) {
    notices.showError(new Error('Bad file'))
    scenes.advance(set({ step: 3 }))
    vi.runAllTimers()
    expect(shown()).toBe('Bad file')
    moveOn()
    expect(shown()).toBeUndefined()
  }
})

test('a message about a change goes when that is undone', () => {
  edit()
  notices.showMessage(verbatim('Deleted'))
  scenes.undo()
  expect(shown()).toBeUndefined()
})

test('a failed save outlasts edits, other messages and a talk, until a save succeeds', () => {
  notices.showLastingError('save', new Error('Disk full'))
  edit()
  notices.showMessage(verbatim('Copied'))
  expect(shown()).toBe('Copied')
  vi.runAllTimers()
  expect(shown()).toBe('Disk full')
  notices.postpone(true)
  expect(shown()).toBeUndefined()
  notices.postpone(false)
  expect(shown()).toBe('Disk full')
  notices.resolve('save')
  expect(shown()).toBeUndefined()
})

test('Close takes away only the notice on show', () => {
  notices.showLastingError('save', new Error('Disk full'))
  notices.showError(new Error('Bad file'))
  expect([0, 1].map(() => (notices.dismiss(), shown()))).toEqual(['Disk full', undefined])
})

test.each([
  ['watched', () => {}, undefined],
  ['left to run', edit, 'No room'],
])('a task that fails while %s', async (_, meanwhile, afterAnEdit) => {
  await notices.runTask(verbatim('Export'), async () => {
    meanwhile()
    throw new Error('No room')
  })
  expect(shown()).toBe('No room')
  edit()
  expect(shown()).toBe(afterAnEdit)
})
