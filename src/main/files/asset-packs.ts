import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import type { AssetTable } from '@shared/document/assets'
import { explainSaveError, writeWhole } from './read-write'

const packSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), {})

/**
 * A folder of assets, each written once. Those that arrive together share a file, a pack, since a long lecture has a
 * thousand of them and every file waits for the disk.
 */
export class AssetPacks {
  /** The hashes in each pack that has been read or written. */
  private readonly packs = new Map<string, string[]>()

  constructor(private readonly folder: string) {}

  async read(): Promise<AssetTable> {
    const assets: AssetTable = {}
    for (const name of await this.list()) {
      const pack = v.parse(packSchema, await readFile(join(this.folder, name), 'utf8').catch(() => ''))
      this.packs.set(name, Object.keys(pack))
      Object.assign(assets, pack)
    }
    return assets
  }

  /** Writes those of the assets that are not on disk yet. */
  async add(assets: AssetTable): Promise<void> {
    const stored = new Set((await this.list()).flatMap((name) => this.packs.get(name) ?? []))
    const added = Object.entries(assets).filter(([hash]) => !stored.has(hash))
    if (added.length === 0) return
    const [name, pack] = [`${randomUUID()}.json`, Object.fromEntries(added)]
    await mkdir(this.folder, { recursive: true }).catch(explainSaveError(this.folder))
    await writeWhole(join(this.folder, name), Buffer.from(JSON.stringify(pack)))
    this.packs.set(name, Object.keys(pack))
  }

  /** Removes the packs that hold none of these assets. One that cannot be removed only takes up room. */
  async keepOnly(assets: AssetTable): Promise<void> {
    for (const name of await this.list()) {
      if (this.packs.get(name)?.some((hash) => hash in assets)) continue
      this.packs.delete(name)
      await rm(join(this.folder, name)).catch(() => {})
    }
  }

  private list(): Promise<string[]> {
    return readdir(this.folder).catch(() => [])
  }
}
