import { cpSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { npmInstall, step } from './programs.js'
import { isCheckout, packageFolder, readJson, root } from './project.js'

/** @type {string} */
export const DOWNLOADED_VERSION = readJson(join(root, 'package.json')).devDependencies.electron

/**
 * Finds the `electron` package. An installed copy of the app comes without it, so it is then fetched into `work`.
 * @param {string} work
 */
function installerFolder(work) {
  if (isCheckout) return packageFolder('electron')
  npmInstall(work, `electron@${DOWNLOADED_VERSION}`)
  return join(work, 'node_modules/electron')
}

/**
 * Runs Electron's own installer, with its checksums and its ELECTRON_MIRROR. The installer unpacks beside itself, so a
 * copy of it runs in `work`.
 * @param {string} work an empty folder
 * @returns {string} the folder of the runtime
 */
export function download(work) {
  const source = installerFolder(work)
  for (const file of ['install.js', 'package.json', 'checksums.json']) cpSync(join(source, file), join(work, file))
  const NODE_PATH = createRequire(join(source, 'install.js')).resolve.paths('@electron/get')?.join(delimiter)
  step('The download', [process.execPath, join(work, 'install.js')], { env: { ...process.env, NODE_PATH } })
  return join(work, 'dist')
}
