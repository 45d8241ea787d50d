import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { app } from 'electron'
import { ownArguments } from './switches'

/**
 * One window owns a profile, and so the state saved in it. If there is one already, it hears of this start. No data goes
 * with the request: some, such as a Chinese path, makes Electron kill the first instance (electron/electron#52020).
 */
export const claimProfile = (): boolean => app.requestSingleInstanceLock()

/** Hears of every later start of the app, and of files that macOS hands to it. */
export function onLaunchedAgain(listener: (path: string | undefined) => void): void {
  app.on('second-instance', (_, argv, folder) => {
    const file = ownArguments(argv, app.isPackaged).find((argument) => !argument.startsWith('-'))
    listener(file && resolve(folder, file))
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    listener(path)
  })
}

/** A profile that lasts as long as this process, so that any number can run at once. Must run before the app is ready. */
export function borrowProfile(): void {
  const folder = mkdtempSync(join(tmpdir(), 'mehler-render-'))
  app.setPath('userData', folder)
  app.dock?.hide()
  process.once('exit', () => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 })
    } catch {
      // Windows will not delete files that are still open, and a picture is not a failure for that.
    }
  })
}
