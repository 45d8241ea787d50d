import { resolve } from 'node:path'
import type { App } from 'electron'
import { ownArguments } from './switches'

/** The path is the file to open, if the start named one. */
export type LaunchListener = (path: string | undefined) => void

/** Holds later starts of the app, and files that macOS hands to it, until there is a window to take them. */
export class LaunchQueue {
  private readonly waiting: (string | undefined)[] = []
  private listener: LaunchListener = (path) => this.waiting.push(path)

  listenTo(app: Pick<App, 'on' | 'isPackaged'>): void {
    app.on('second-instance', (_, argv, folder) => {
      const file = ownArguments(argv, app.isPackaged).find((argument) => !argument.startsWith('-'))
      this.listener(file && resolve(folder, file))
    })
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.listener(path)
    })
  }

  deliverTo(listener: LaunchListener): void {
    this.listener = listener
    for (const path of this.waiting.splice(0)) listener(path)
  }
}
