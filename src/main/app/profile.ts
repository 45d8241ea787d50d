import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { removeSync } from '../files/remove'
import { type LaunchListener, LaunchQueue } from './launches'

const launches = new LaunchQueue()

/**
 * One window owns a profile, and so the state saved in it. If there is one already, it hears of this start. No data goes
 * with the request: some, such as a Chinese path, makes Electron kill the first instance (electron/electron#52020).
 * Must run before the app is ready, which is when macOS hands over the file that the app was started with.
 */
export function claimProfile(): boolean {
  launches.listenTo(app)
  return app.requestSingleInstanceLock()
}

/** Hears of every later start of the app, and of files that macOS hands to it. */
export const onLaunchedAgain = (listener: LaunchListener): void => launches.deliverTo(listener)

/** A profile that lasts as long as this process, so that any number can run at once. Must run before the app is ready. */
export function borrowProfile(): void {
  const folder = mkdtempSync(join(tmpdir(), 'mehler-render-'))
  app.setPath('userData', folder)
  app.dock?.hide()
  process.once('exit', () => {
    try {
      removeSync(folder)
    } catch {
      // Windows will not delete files that are still open, and a picture is not a failure for that.
    }
  })
}
