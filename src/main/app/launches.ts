import { resolve } from 'node:path'
import type { App } from 'electron'
import { ownArguments } from './switches'

/** The paths are the files to open, if the start named any. */
export type LaunchListener = (...paths: string[]) => void

/** Holds later starts of the app, and files that macOS hands to it, until there is a window to take them. */
export class LaunchQueue {
  private readonly waiting: string[][] = []
  private listener: LaunchListener = (...paths) => this.waiting.push(paths)

  listenTo(app: Pick<App, 'on' | 'isPackaged'>): void {
    app.on('second-instance', (_, argv, folder) => {
      const files = ownArguments(argv, app.isPackaged).filter((argument) => !argument.startsWith('-'))
      this.listener(...files.map((file) => resolve(folder, file)))
    })
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.listener(path)
    })
  }

  deliverTo(listener: LaunchListener): void {
    this.listener = listener
    for (const paths of this.waiting.splice(0)) listener(...paths)
  }
}
