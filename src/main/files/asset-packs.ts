import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { sum } from '@shared/base/numbers'
import type { AssetTable } from '@shared/document/assets'
import { explainSaveError, writeWhole } from './read-write'

const packSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), {})

/**
 * A folder of assets, each written once. Those that arrive together share a file, a pack, since a long lecture has a
 * thousand of them and every file waits for the disk.
 */
export class AssetPacks {
  /** For each pack that has been read or written, the length of each asset by its hash. */
  private readonly packs = new Map<string, Map<string, number>>()

  constructor(private readonly folder: string) {}

  async read(): Promise<AssetTable> {
    const assets: AssetTable = {}
    for (const name of await this.list()) Object.assign(assets, await this.readPack(name))
    return assets
  }

  /** Those of the hashes whose assets are not on disk. */
  async missing(hashes: string[]): Promise<string[]> {
    if (hashes.length === 0) return []
    const stored = new Set((await this.list()).flatMap((name) => [...(this.packs.get(name)?.keys() ?? [])]))
    return hashes.filter((hash) => !stored.has(hash))
  }

  /** Writes those of the assets that are not on disk yet. */
  async add(assets: AssetTable): Promise<void> {
    await this.writePack(await this.missing(Object.keys(assets)), assets)
  }

  /** Clears out the packs that mostly hold other assets than these. One that cannot be cleared only takes up room. */
  async keepOnly(hashes: string[]): Promise<void> {
    const unplaced = new Set(hashes)
    for (const name of await this.list()) {
      const held = [...(this.packs.get(name) ?? [])]
      const used = held.filter(([hash]) => unplaced.delete(hash))
      const [heldLength, usedLength] = [held, used].map((entries) => sum(entries.map(([, length]) => length)))
      if (2 * usedLength > heldLength) continue
      const kept = used.map(([hash]) => hash)
      await this.shrink(name, kept).catch(() => {})
    }
  }

  /** The assets that stay are in their new pack before the old one goes. */
  private async shrink(name: string, kept: string[]): Promise<void> {
    if (kept.length > 0) {
      const pack = await this.readPack(name)
      if (!kept.every((hash) => hash in pack)) return
      await this.writePack(kept, pack)
    }
    this.packs.delete(name)
    await rm(join(this.folder, name))
  }

  private async readPack(name: string): Promise<AssetTable> {
    return this.note(name, v.parse(packSchema, await readFile(join(this.folder, name), 'utf8').catch(() => '')))
  }

  private async writePack(hashes: string[], assets: AssetTable): Promise<void> {
    if (hashes.length === 0) return
    const [name, pack] = [`${randomUUID()}.json`, Object.fromEntries(hashes.map((hash) => [hash, assets[hash]]))]
    await mkdir(this.folder, { recursive: true }).catch(explainSaveError(this.folder))
    await writeWhole(join(this.folder, name), Buffer.from(JSON.stringify(pack)))
    this.note(name, pack)
  }

  private note(name: string, pack: AssetTable): AssetTable {
    this.packs.set(name, new Map(Object.entries(pack).map(([hash, text]) => [hash, text.length])))
    return pack
  }

  private list(): Promise<string[]> {
    return readdir(this.folder).catch(() => [])
  }
}
