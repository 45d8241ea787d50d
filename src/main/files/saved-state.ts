import { mkdir, readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { app } from 'electron'
import { explainSaveError, writeWhole } from './read-write'

/** Small files in the profile that outlive the app. Each is replaced whole, and all in the order asked. */
export class SavedState {
  // Every release looks for the state of the one before in this folder.
  private readonly folder = join(app.getPath('userData'), 'kept')
  private queue: Promise<unknown> = Promise.resolve()

  /** Resolves when everything asked so far is on disk, or has failed. */
  get idle(): Promise<unknown> {
    return this.queue
  }

  async read(name: string): Promise<string | undefined> {
    await this.idle
    return readFile(this.pathOf(name), 'utf8').catch(() => undefined)
  }

  write(name: string, text: string): Promise<undefined> {
    return this.enqueue(async () => {
      await mkdir(this.folder, { recursive: true }).catch(explainSaveError(this.folder))
      return void (await writeWhole(this.pathOf(name), Buffer.from(text)))
    })
  }

  /** Moves a file that cannot be read out of the way, where it can still be mended. */
  quarantine(name: string): Promise<string> {
    const aside = this.pathOf(`${name}-damaged-${Date.now()}`)
    return this.enqueue(() => rename(this.pathOf(name), aside).then(() => aside, explainSaveError(aside)))
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.json`)
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => {})
    return result
  }
}
