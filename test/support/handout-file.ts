import { mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { afterAll } from 'vitest'
import { handoutIds } from '@shared/protocol/handout'
import { root } from '../../scripts/setup/project.js'

/** The hand-out of a lecture's document, as the built app assembles it. With none, it is the page of `npm run web`. */
export async function handoutOf(document?, title = 'A class') {
  const { assembleHandout } = await import(pathToFileURL(join(root, 'out/main/handout.js')).href)
  return String(await assembleHandout(join(root, 'out'), title, document && JSON.stringify(document)))
}

export const partOf = (html, part) => new RegExp(`id="${handoutIds[part]}"[^>]*>([^<]*)`).exec(html)[1]

export const unpackedScript = (html) => String(gunzipSync(Buffer.from(partOf(html, 'app'), 'base64')))

/** Returns a function that saves a page and gives its file:// address. The files go when the tests end. */
export function pageSaver() {
  const folder = mkdtempSync(join(tmpdir(), 'mehler-pages-'))
  afterAll(() => rm(folder, { recursive: true, force: true }))
  return (name, html) => {
    writeFileSync(join(folder, name), html)
    return pathToFileURL(join(folder, name)).href
  }
}
