import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Also right inside a bundled benchmark, which lies as deep as this file. */
export const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..')

/** An installed copy comes built, without its sources. */
export const isCheckout = existsSync(join(root, 'src'))

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/** @param {string} name */
export const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`))
