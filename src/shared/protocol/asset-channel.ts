import * as v from 'valibot'
import { type AssetTable, extractAssets, resolveAssets, trustHashes } from '../document/assets'

/** How many characters of assets a receiver is asked to hold. */
const RECEIVER_BUDGET = 32_000_000

/** What a receiver must add to its table before it reads a message, and may drop afterwards. */
export const assetChangesSchema = v.object({ added: v.record(v.string(), v.string()), dropped: v.array(v.string()) })
export type AssetChanges = v.InferOutput<typeof assetChangesSchema>

/** Sends each asset once, for as long as the receiver holds it. Every message must be unpacked, and in order. */
export class AssetSender {
  /** The length of each asset that the receiver holds, from the least recently used. */
  private readonly held = new Map<string, number>()
  private total = 0

  constructor(private readonly budget = RECEIVER_BUDGET) {}

  pack(data: unknown): [unknown, AssetChanges | undefined] {
    const used: AssetTable = {}
    const packed = extractAssets(data, used)
    if (packed === data) return [data, undefined]
    const changes: AssetChanges = { added: {}, dropped: [] }
    for (const [hash, text] of Object.entries(used)) {
      if (!this.held.delete(hash)) this.total += (changes.added[hash] = text).length
      this.held.set(hash, text.length)
    }
    for (const [hash, length] of this.held) {
      if (this.total <= this.budget || hash in used) break
      this.held.delete(hash)
      this.total -= length
      changes.dropped.push(hash)
    }
    return [packed, changes]
  }
}

export class AssetReceiver {
  private readonly table: AssetTable = {}

  unpack(packed: unknown, changes: AssetChanges | undefined): unknown {
    if (!changes) return packed
    const data = resolveAssets(packed, Object.assign(this.table, changes.added))
    trustHashes(data, changes.added)
    for (const hash of changes.dropped) Reflect.deleteProperty(this.table, hash)
    return data
  }
}
