import subsetterUrl from 'harfbuzzjs/dist/harfbuzz-subset.wasm?url&inline'
import { compress, decompress } from 'woff2-encoder'

/** The part of HarfBuzz's C interface that is used here. Every argument and result is an integer or a pointer. */
type HarfBuzz = { memory: WebAssembly.Memory } & Record<
  'malloc' | '_initialize' | `hb_${string}`,
  (...integers: number[]) => number
>

const MEMORY_MODE_WRITABLE = 2
const SETS_NAME_ID = 4
/** The entries of a font's name table that give its licence, which HarfBuzz would drop. */
const LICENCE_NAME_IDS = [13, 14]

const compiled = WebAssembly.compile(Buffer.from(subsetterUrl.split(',')[1], 'base64'))

/** A WOFF2 font with only the given characters, at all its weights. */
export async function subsetFont(woff2: Uint8Array, characters: Iterable<string>): Promise<Uint8Array> {
  const font = await decompress(woff2)
  // Each font gets an instance of its own, so that all its memory goes with it.
  const hb = (await WebAssembly.instantiate(await compiled)).exports as HarfBuzz
  hb._initialize()
  const address = hb.malloc(font.length)
  new Uint8Array(hb.memory.buffer).set(font, address)
  const face = hb.hb_face_create(hb.hb_blob_create(address, font.length, MEMORY_MODE_WRITABLE, 0, 0), 0)

  const input = hb.hb_subset_input_create_or_fail()
  const codes = hb.hb_subset_input_unicode_set(input)
  for (const character of characters) hb.hb_set_add(codes, character.codePointAt(0) as number)
  for (const id of LICENCE_NAME_IDS) hb.hb_set_add(hb.hb_subset_input_set(input, SETS_NAME_ID), id)
  const subset = hb.hb_subset_or_fail(face, input)
  if (!subset) throw new Error('HarfBuzz could not subset a font')

  const blob = hb.hb_face_reference_blob(subset)
  const [start, length] = [hb.hb_blob_get_data(blob, 0), hb.hb_blob_get_length(blob)]
  return compress(new Uint8Array(hb.memory.buffer, start, length))
}
