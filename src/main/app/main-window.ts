import { app, type BrowserWindow, nativeTheme } from 'electron'
import type { Pool } from '@shared/engine/pool'
import { exportHandlers } from '../exports'
import { askOpenPaths, askSavePath } from '../files/dialogs'
import { SavedState } from '../files/saved-state'
import { connectEngine } from '../windows/engine-port'
import { openGate } from '../windows/gate'
import { menuSetter } from '../windows/menu'
import { PresentationDisplays } from '../windows/presentation-displays'
import { createWindow, notify } from '../windows/window'
import { DataFiles } from './data-files'
import { lectureFiles } from './lecture-files'
import { onLaunchedAgain } from './profile'

const CRASH_LOOP = { crashes: 3, withinMs: 30_000 }

/** Reloads the page whenever it crashes. The result tells whether it keeps doing so. */
function reloadOnCrash(window: BrowserWindow): () => boolean {
  const crashes: number[] = []
  window.webContents.on('render-process-gone', () => {
    crashes.push(Date.now())
    // Reloading from within this event would crash the main process as well.
    setTimeout(() => window.isDestroyed() || window.reload())
  })
  return () => Date.now() - (crashes.at(-CRASH_LOOP.crashes) ?? 0) < CRASH_LOOP.withinMs
}

/** Runs the lecturer's window until it is closed. */
export async function openWindow(pool: Pool, paths: string[]): Promise<void> {
  const window = createWindow()
  const keepsCrashing = reloadOnCrash(window)
  const displays = new PresentationDisplays(window)
  const state = new SavedState()
  const data = new DataFiles()
  const files = lectureFiles(state, data)
  const unopened = [...paths]

  openGate({
    async launch() {
      // The files are opened only once: after a reload the window carries on where it was.
      return unopened.length > 0 ? { files: await files.offer(unopened.splice(0)) } : {}
    },
    async loadState() {
      const [lecture, place] = await Promise.all([state.read('lecture'), state.read('place')])
      return { lecture, place, presenting: displays.presenting, keepsCrashing: keepsCrashing() }
    },
    saveState: ({ part, text }) => state.write(part, text),
    quarantineState: (part) => state.quarantine(part),
    openEngine: (_, { webContents }) => connectEngine(pool, data, webContents),
    setMenu: menuSetter(window),
    setTheme: (theme) => void (nativeTheme.themeSource = theme),
    chooseFiles: async (extensions) => files.offer(await askOpenPaths(window, extensions)),
    present: (on) => (on ? displays.start() : displays.stop()),
    swapDisplays: () => displays.swap(),
    ...files.handlers,
    ...exportHandlers(askSavePath),
  })

  onLaunchedAgain((...next) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    unopened.push(...next)
    notify(window.webContents, { type: 'launched' })
  })

  await new Promise<void>((resolve) =>
    app.once('will-quit', (event) => {
      // The caller exits, once the state that the closing page sent is on disk.
      event.preventDefault()
      resolve()
    }),
  )
  await state.idle
}
