import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'npyjs'
import { recovery } from '@shared/math/recovery'

/** The shapes and the scores of the points that `train --save` wrote to a folder. */
export async function savedIn(path) {
  const tables = await Promise.all(
    ['z', 'h'].map(async (name) => parse(new Uint8Array(await readFile(join(path, `${name}.npy`))).buffer)),
  )
  const [z, h] = tables.map(({ data, shape }) => ({ values: data, width: shape[1] }))
  return { shapes: tables.map(({ shape }) => shape), ...recovery(z, h) }
}
