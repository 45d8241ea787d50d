import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The project's root. The path also holds in a bundled benchmark, which lies two folders deep, as this file does. */
export const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..')

/** Whether this is a source checkout. An installed copy comes built, without its sources. */
export const isCheckout = existsSync(join(root, 'src'))

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

/** @param {string} name */
export const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`))
