import { mkdir, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { app } from 'electron'
import type { AssetTable } from '@shared/document/assets'
import { AssetPacks } from './asset-packs'
import { explainSaveError, writeWhole } from './read-write'

const LECTURE = 'lecture'

/**
 * Files in the profile that outlive the app. Each is replaced whole, and all in the order asked. The lecture's assets lie
 * apart from it, so that typing a note does not write every picture, network and data set again.
 */
export class SavedState {
  // Every release looks for the state of the one before in this folder.
  private readonly folder = join(app.getPath('userData'), 'kept')
  private readonly assets = new AssetPacks(join(this.folder, 'assets'))
  private queue: Promise<unknown> = Promise.resolve()

  /** Resolves when everything asked so far is on disk, or has failed. */
  get idle(): Promise<unknown> {
    return this.queue
  }

  read(name: string): Promise<string | undefined> {
    return this.enqueue(() => this.readNow(name))
  }

  write(name: string, text: string): Promise<undefined> {
    return this.enqueue(() => this.writeNow(name, text))
  }

  readAssets(): Promise<AssetTable> {
    return this.enqueue(() => this.assets.read())
  }

  writeAssets(assets: AssetTable): Promise<undefined> {
    return this.enqueue(async () => void (await this.assets.add(assets)))
  }

  /** In this order, a kill at any point leaves a lecture with all its assets. Returns those for lack of which it waits. */
  writeLecture(text: string, used: string[], added: AssetTable): Promise<string[]> {
    return this.enqueue(async () => {
      await this.assets.add(added)
      const missing = await this.assets.missing(used)
      if (missing.length > 0) return missing
      await this.writeNow(LECTURE, text)
      await this.assets.keepOnly(used)
      return []
    })
  }

  /** This needs no room on the disk. */
  forgetLecture(): Promise<undefined> {
    return this.enqueue(async () => void (await rm(this.pathOf(LECTURE), { force: true })))
  }

  /** Moves a file that cannot be read out of the way, where it can still be mended. */
  quarantine(name: string): Promise<string> {
    const aside = this.pathOf(`${name}-damaged-${Date.now()}`)
    return this.enqueue(async () => {
      const whole = await this.readWithAssets(name)
      await rename(this.pathOf(name), aside).catch(explainSaveError(aside))
      if (whole) await writeWhole(aside, Buffer.from(whole))
      return aside
    })
  }

  private readNow(name: string): Promise<string | undefined> {
    return readFile(this.pathOf(name), 'utf8').catch(() => undefined)
  }

  /** The lecture comes as in a lecture file. */
  private async readWithAssets(name: string): Promise<string | undefined> {
    const text = await this.readNow(name)
    if (name !== LECTURE || !text?.startsWith('{')) return text
    const assets = Object.fromEntries(Object.entries(await this.assets.read()).filter(([hash]) => text.includes(hash)))
    // The text is not parsed here, since it may be damaged. If an earlier release wrote it, its own `assets` win.
    return Object.keys(assets).length > 0 ? `{"assets":${JSON.stringify(assets)},${text.slice(1)}` : text
  }

  private async writeNow(name: string, text: string): Promise<undefined> {
    await mkdir(this.folder, { recursive: true }).catch(explainSaveError(this.folder))
    return void (await writeWhole(this.pathOf(name), Buffer.from(text)))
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
