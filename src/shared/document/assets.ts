import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { Problem } from '../base/problem'

// An asset is a long string inside plain data, such as a network's weights in base64. In memory all its holders share
// the one string. In a key, a message or a lecture file, `{ "$asset": hash }` stands in its place.

const SHORTEST_ASSET = 1024

/** Prose stays in its place, where it can be read and edited. */
const isAsset = (value: unknown): value is string =>
  typeof value === 'string' && value.length >= SHORTEST_ASSET && /^[!-~]+$/.test(value.slice(0, SHORTEST_ASSET))

/** Assets by their hash. */
export type AssetTable = Record<string, string>

type Replacer = (value: unknown, holder: object) => unknown

/** Copies only the objects in which something is replaced. Typed arrays are passed over. */
function replaceDeep(data: unknown, replace: Replacer): unknown {
  if (typeof data !== 'object' || !data || ArrayBuffer.isView(data)) return data
  let copy: object | undefined
  for (const [key, value] of Object.entries(data)) {
    const replaced = replace(value, data) ?? replaceDeep(value, replace)
    if (!Object.is(replaced, value))
      Reflect.set((copy ??= Array.isArray(data) ? [...data] : { ...data }), key, replaced)
  }
  return copy ?? data
}

/** A string cannot be a weak key, so its hash is remembered under the object that holds it. */
const hashes = new WeakMap<object, { text: string; hash: string }>()

function hashOf(text: string, holder: object): string {
  let known = hashes.get(holder)
  if (known?.text !== text) hashes.set(holder, (known = { text, hash: bytesToHex(sha256(utf8ToBytes(text))) }))
  return known.hash
}

/** Returns the data with a reference in place of each asset, and adds the assets to `table`. */
export const extractAssets = (data: unknown, table: AssetTable = {}): unknown =>
  replaceDeep(data, (value, holder) => {
    if (!isAsset(value)) return undefined
    const hash = hashOf(value, holder)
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
      en: 'It refers to weights or data that are not under “assets”.',
      zh: '它引用的权重或数据不在“assets”中。',
    })
  })
