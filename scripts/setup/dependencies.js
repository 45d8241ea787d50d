import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { npmInstall } from './programs.js'
import { readJson, root } from './project.js'
import { say } from './report.js'

/**
 * Compares the lock with npm's own record of what it installed. A linked node_modules belongs to another checkout, and
 * is left alone.
 * @param {string} folder
 */
export function needsInstall(folder) {
  const modules = join(folder, 'node_modules')
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false
  const record = join(modules, '.package-lock.json')
  if (!existsSync(record)) return true
  const installed = readJson(record).packages
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).some(
    ([path, { version, optional }]) => path && (path in installed ? installed[path].version !== version : !optional),
  )
}

export function ensureDependencies(folder = root) {
  if (!needsInstall(folder)) return
  say(`installing the libraries of ${readJson(join(folder, 'package.json')).name}…`)
  npmInstall(folder)
}
