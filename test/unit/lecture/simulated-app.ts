// The app without its windows: the page's real stores and the main process's real file code, joined as the bridge joins
// them, over a folder. Only Electron, the page's timers and the moment of a kill are stood in for.
import { join } from 'node:path'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import * as v from 'valibot'
import { afterAll, vi } from 'vitest'
import { effectScope, nextTick, watch } from 'vue'
import writeFileAtomic from 'write-file-atomic'
import { light } from '../../support/scenes'

const forever = () => new Promise(() => {})

/** The running app. What a killed one had begun never goes on. */
let running

const stubs = {
  electron: () => ({
    app: { getPath: (name) => join(running.folder, name) },
    ipcMain: { on() {} },
    dialog: {
      async showSaveDialog() {
        const filePath = running.user.choosePath()
        return { canceled: !filePath, filePath }
      },
    },
  }),
  'write-file-atomic': () => ({ default: (path, bytes) => running.write(path, bytes) }),
  '@renderer/host': () => ({ host: { offers: () => true, listen() {}, call: (...call) => running.call(...call) } }),
}

// Test files share their modules, so these are loaded afresh, and dropped afterwards.
vi.resetModules()
vi.stubGlobal('navigator', { language: 'en', userAgent: '' })
for (const [name, stub] of Object.entries(stubs)) vi.doMock(name, stub)
afterAll(() => {
  for (const name of Object.keys(stubs)) vi.doUnmock(name)
  vi.unstubAllGlobals()
  vi.resetModules()
})

const { standalone } = await import('@renderer/chapters/scene-figure')
const { packWeights } = await import('@shared/learning/encoder')
const { parameterCount } = await import('@shared/learning/models/network')
const { describeError, Problem } = await import('@shared/base/problem')
const { callSchemas } = await import('@shared/protocol/calls')
const { DataFiles } = await import('../../../src/main/app/data-files')
const { lectureFiles } = await import('../../../src/main/app/lecture-files')
const { SavedState } = await import('../../../src/main/files/saved-state')
const { restoreState } = await import('@renderer/features/autosave/restore')
const { useNotices } = await import('@renderer/features/common/notices')
const { useScene } = await import('@renderer/features/explore/scene-store')
const { openLectureFile, startLecture } = await import('@renderer/features/lecture/files')
const { useKeptCopy } = await import('@renderer/features/lecture/kept-copy')
const { useQuestion } = await import('@renderer/features/lecture/question')
const { saveLecture } = await import('@renderer/features/lecture/saving')
const { useLecture } = await import('@renderer/features/lecture/store')
const { usePresentation } = await import('@renderer/features/present/store')

/** A slide with weights of its own, which are an asset. */
export function learnedSlide(seed, notes = '') {
  const size = { width: 16, depth: 2 }
  const weights = packWeights(new Float32Array(parameterCount(size, 2)).fill(1 / (2 + seed)))
  const map = {
    kind: 'learned',
    mixing: { kind: 'spiral' },
    shape: 2,
    encoder: { method: 'gradient', ...size, weights },
  }
  return { title: '', notes, plays: false, scene: standalone(light({ chapter: 'spectrum', map })) }
}

/**
 * Starts the app on the profile in `folder`. `user.answer(question)` answers its questions, and `user.choosePath()` its
 * save dialog. While `disk.full`, nothing can be written in the profile.
 */
export async function startApp(folder, user, disk = { full: false }) {
  const [pinia, scope, timers, listeners, busy] = [createPinia(), effectScope(), new Map(), [], new Set()]
  let alive = true
  let writesLeft = Infinity
  let died
  const death = new Promise((resolve) => (died = resolve))
  const kill = () => void ((alive = false), died())

  running = {
    folder,
    user,
    async write(path, bytes) {
      if (writesLeft-- <= 0) kill()
      if (!alive) return forever()
      if (disk.full && path.startsWith(join(folder, 'userData'))) throw Object.assign(new Error(), { code: 'ENOSPC' })
      await writeFileAtomic(path, bytes, { fsync: false })
    },
    async call(name, argument) {
      const reply = (async () => handlers[name](v.parse(callSchemas[name], structuredClone(argument))))()
      busy.add(reply)
      await Promise.allSettled([reply])
      busy.delete(reply)
      return alive ? reply.catch((error) => Promise.reject(new Problem(describeError(error)))) : forever()
    },
  }
  const state = new SavedState()
  const files = lectureFiles(state, new DataFiles())
  const handlers = {
    ...files.handlers,
    loadState: async () => ({ lecture: await state.read('lecture'), place: await state.read('place') }),
    saveState: ({ part, text }) => state.write(part, text),
    quarantineState: (part) => state.quarantine(part),
    present() {},
  }

  let timerCount = 0
  vi.stubGlobal('document', {})
  vi.stubGlobal('addEventListener', (type, listener) => listeners.push({ type, listener }))
  vi.stubGlobal('close', () => {})
  vi.stubGlobal('window', {
    setTimeout: (run) => (timers.set(++timerCount, run), timerCount),
    clearTimeout: (id) => timers.delete(id),
    setInterval() {},
  })
  setActivePinia(pinia)
  const question = useQuestion()
  scope.run(() =>
    watch(
      () => question.open,
      (open) => open?.answer(user.answer(open)),
    ),
  )

  /** Waits for the work and for all that it set going, or for a kill in the middle of it. */
  async function finish(work) {
    const done = async () => {
      const result = await work
      await nextTick()
      await question.inTurn(async () => {})
      do {
        await Promise.allSettled(busy)
        await new Promise(setImmediate)
      } while (alive && (busy.size > 0 || app.kept.isWriting()))
      return result
    }
    const result = await Promise.race([done(), death])
    if (!alive) app.kill()
    return result
  }

  const dispatch = (type, event = {}) =>
    Promise.all(listeners.filter((each) => each.type === type).map(({ listener }) => listener(event)))

  const app = {
    lectures: useLecture(),
    kept: useKeptCopy(),
    scenes: useScene(),
    notices: useNotices(),
    presentation: usePresentation(),
    isAlive: () => alive,
    finish,
    open: (path) => finish(files.offer([path]).then(([file]) => openLectureFile(file))),
    startAnew: () => finish(startLecture()),
    save: (options = {}) => finish(saveLecture(options)),
    focus: () => finish(dispatch('focus')),
    /** Lets the time pass after which changes are autosaved. */
    wait: () => finish(nextTick().then(() => [...timers.values()].forEach((run) => run()))),
    killAfterWrites: (count) => void (writesLeft = count),
    kill() {
      kill()
      scope.stop()
      disposePinia(pinia)
    },
    /** Tells whether the window closed. It does not if the user cancels its question. */
    async quit() {
      let closes = true
      vi.stubGlobal('close', () => (closes = true))
      await finish(nextTick().then(() => dispatch('beforeunload', { preventDefault: () => (closes = false) })))
      if (closes) app.kill()
      return closes
    },
  }
  await finish(scope.run(restoreState))
  return app
}
