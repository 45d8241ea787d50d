import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { Problem } from '../base/problem'
import { digestOf } from './reconcile'

// An asset is a long string inside plain data, such as a network's weights in base64. In memory all its holders share
// the one string. In a key, a message or a lecture file, `{ "$asset": hash }` stands in its place.

const SHORTEST_ASSET = 1024

/** Prose stays in its place, where it can be read and edited. */
const isAsset = (value: unknown): value is string =>
  typeof value === 'string' && value.length >= SHORTEST_ASSET && /^[!-~]+$/.test(value.slice(0, SHORTEST_ASSET))

/** Assets by their hash. */
export type AssetTable = Record<string, string>

type Replacer = (value: unknown, holder: object, key: string) => unknown

/** Copies only the objects in which something is replaced. Typed arrays are passed over. */
function replaceDeep(data: unknown, replace: Replacer): unknown {
  if (typeof data !== 'object' || !data || ArrayBuffer.isView(data)) return data
  let copy: object | undefined
  for (const [key, value] of Object.entries(data)) {
    const replaced = replace(value, data, key) ?? replaceDeep(value, replace)
    if (!Object.is(replaced, value))
      Reflect.set((copy ??= Array.isArray(data) ? [...data] : { ...data }), key, replaced)
  }
  return copy ?? data
}

/** A string cannot be a weak key, so its hash is remembered under the object that holds it. */
const hashes = new WeakMap<object, Map<string, { text: string; hash: string }>>()

function knownHash(text: string, holder: object, key: string): string | undefined {
  const known = hashes.get(holder)?.get(key)
  return known?.text === text ? known.hash : undefined
}

function remember(text: string, holder: object, key: string, hash: string): string {
  hashes.set(holder, (hashes.get(holder) ?? new Map()).set(key, { text, hash }))
  return hash
}

const hashOf = (text: string, holder: object, key: string): string =>
  knownHash(text, holder, key) ?? remember(text, holder, key, bytesToHex(sha256(utf8ToBytes(text))))

/**
 * Hashes the new assets in the data natively and off this thread, so that `extractAssets` need not do it in JavaScript.
 * Returns nothing if there are none.
 */
export function hashAhead(data: unknown): Promise<void> | undefined {
  const unhashed: [text: string, holder: object, key: string][] = []
  replaceDeep(data, (value, holder, key) => {
    if (isAsset(value) && !knownHash(value, holder, key)) unhashed.push([value, holder, key])
  })
  async function hashAll(): Promise<void> {
    const done = new Map<string, string>()
    for (const [text, holder, key] of unhashed) {
      const hash = knownHash(text, holder, key) ?? done.get(text) ?? (await digestOf(new TextEncoder().encode(text)))
      done.set(text, remember(text, holder, key, hash))
    }
  }
  // A hand-out that is served over plain HTTP has no `subtle`.
  return unhashed.length > 0 && crypto.subtle ? hashAll() : undefined
}

/** Notes the hashes of the data's assets that are in `table`, so that `extractAssets` need not compute them. */
export function trustHashes(data: unknown, table: AssetTable): void {
  const known = new Map(Object.entries(table).map(([hash, text]) => [text, hash]))
  replaceDeep(data, (value, holder, key) => {
    const hash = typeof value === 'string' && known.get(value)
    if (hash) remember(value, holder, key, hash)
  })
}

export const lengthOf = (assets: AssetTable): number =>
  Object.values(assets).reduce((length, text) => length + text.length, 0)

/** Returns the data with a reference in place of each asset, and adds the assets to `table`. */
export const extractAssets = (data: unknown, table: AssetTable = {}): unknown =>
  replaceDeep(data, (value, holder, key) => {
    if (!isAsset(value)) return undefined
    const hash = hashOf(value, holder, key)
    table[hash] = value
    return { $asset: hash }
  })

/** Returns the data with each reference replaced by its asset. Throws a `Problem` if `table` lacks one. */
export const resolveAssets = (data: unknown, table: AssetTable): unknown =>
  replaceDeep(data, (value) => {
    if (typeof value !== 'object' || !value || !('$asset' in value)) return undefined
    const hash = String(value.$asset)
    if (Object.hasOwn(table, hash)) return table[hash]
    throw new Problem({
      en: 'It refers to a picture, weights or data that are not under “assets”.',
      zh: '它引用的图片、权重或数据不在“assets”中。',
    })
  })
