import { app, type BrowserWindow, nativeTheme } from 'electron'
import type { Pool } from '@shared/engine/pool'
import { askOpenPaths } from './dialogs'
import { connectEngine } from './engine-port'
import { exportHandlers } from './exports'
import { openGate } from './gate'
import { Kept } from './kept'
import { lectureFiles } from './lecture-files'
import { menuSetter } from './menu'
import { Podium } from './podium'
import { onLaunchedAgain } from './profile'
import { createWindow, notify } from './window'

const CRASH_LOOP = { crashes: 3, withinMs: 30_000 }

/** Reloads the page whenever it crashes. The result tells whether it keeps doing so. */
function revive(window: BrowserWindow): () => boolean {
  const crashes: number[] = []
  window.webContents.on('render-process-gone', () => {
    crashes.push(Date.now())
    // Reloading from within this event would crash the main process as well.
    setTimeout(() => window.isDestroyed() || window.reload())
  })
  return () => Date.now() - (crashes.at(-CRASH_LOOP.crashes) ?? 0) < CRASH_LOOP.withinMs
}

/** Runs the lecturer's window until it is closed. */
export async function openWindow(pool: Pool, path: string | undefined): Promise<void> {
  const window = createWindow()
  const keepsCrashing = revive(window)
  const podium = new Podium(window)
  const kept = new Kept()
  const files = lectureFiles(kept)
  let unopened = path

  openGate({
    async launch() {
      // Only once: after a reload the window carries on where it was.
      const opening = unopened
      unopened = undefined
      return opening ? { file: (await files.offer([opening]))[0] } : {}
    },
    async recall() {
      const [lecture, place] = await Promise.all([kept.read('lecture'), kept.read('place')])
      return { lecture, place, presenting: podium.presenting, keepsCrashing: keepsCrashing() }
    },
    keep: ({ part, text }) => kept.write(part, text),
    setAside: (part) => kept.setAside(part),
    openEngine: (_, { webContents }) => connectEngine(pool, webContents),
    setMenu: menuSetter(window),
    setTheme: (theme) => void (nativeTheme.themeSource = theme),
    chooseFiles: async (extensions) => files.offer(await askOpenPaths(window, extensions)),
    present: (on) => (on ? podium.start() : podium.stop()),
    swapDisplays: () => podium.swap(),
    ...files.handlers,
    ...exportHandlers,
  })

  onLaunchedAgain((next) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    unopened = next ?? unopened
    notify(window.webContents, { type: 'launched' })
  })

  await new Promise<void>((resolve) =>
    app.once('will-quit', (event) => {
      // The caller exits, once the page's last words are on disk.
      event.preventDefault()
      resolve()
    }),
  )
  await kept.idle
}
