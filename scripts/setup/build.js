import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureDependencies } from './dependencies.js'
import { step, tool } from './programs.js'
import { isCheckout, root } from './project.js'
import { say } from './report.js'

const SOURCES = ['src', 'assets', 'scripts/vite', 'electron.vite.config.ts', 'package.json', 'package-lock.json']

/**
 * This file holds the fingerprint of the last build. Any other build, such as `npm run dev`'s, empties its folder, so a
 * stale stamp cannot survive.
 */
const stamp = join(root, 'out/main/.sources')

/**
 * Hashes the sources. The hash changes when a source is edited, added, renamed or deleted.
 * @param {string} folder
 */
export function fingerprint(folder) {
  const hash = createHash('sha1')
  /** @param {string} name */
  function add(name) {
    const path = join(folder, name)
    const entry = statSync(path, { throwIfNoEntry: false })
    if (entry?.isDirectory()) for (const child of readdirSync(path).sort()) add(`${name}/${child}`)
    else if (entry) hash.update(`${name}\0${entry.size}\0`).update(readFileSync(path))
  }
  SOURCES.forEach(add)
  return hash.digest('hex')
}

/** Leaves the libraries installed and out/ up to date. */
export function ensureBuild() {
  if (!isCheckout) return
  ensureDependencies()
  const sources = fingerprint(root)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return
  say('building…')
  // Vitest sets NODE_ENV, which would make this a development build.
  step('The build', [...tool('electron-vite'), 'build'], { env: { ...process.env, NODE_ENV: 'production' } })
  writeFileSync(stamp, sources)
}
