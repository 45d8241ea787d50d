import { copyFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { explainFailure } from './download-failure.js'
import { npmInstall, step } from './programs.js'
import { isCheckout, packageFolder, readJson, root } from './project.js'
import { SetupError } from './report.js'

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
 * The variables that send the download through the user's proxy, or else npm's. Electron's installer goes direct unless
 * it is told.
 * @param {NodeJS.ProcessEnv} env
 */
export function proxyVariables(env) {
  if (env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY) return { ELECTRON_GET_USE_PROXY: 'true' }
  const ofNpm = env.npm_config_https_proxy || env.npm_config_proxy
  if (!ofNpm) return undefined
  const NO_PROXY = env.NO_PROXY ?? env.npm_config_noproxy
  return { ELECTRON_GET_USE_PROXY: 'true', HTTP_PROXY: ofNpm, HTTPS_PROXY: ofNpm, NO_PROXY }
}

/**
 * Runs Electron's own installer, with its checksums and its ELECTRON_MIRROR. The installer unpacks beside itself, so a
 * copy of it runs in `work`.
 * @param {string} work an empty folder
 * @returns {Promise<string>} the folder of the runtime
 */
export async function download(work) {
  const source = installerFolder(work)
  for (const file of ['install.js', 'package.json', 'checksums.json'])
    await copyFile(join(source, file), join(work, file))
  const NODE_PATH = createRequire(join(source, 'install.js')).resolve.paths('@electron/get')?.join(delimiter)
  const proxy = proxyVariables(process.env)
  // The installer prints only "fetch failed" for any broken connection. Node's own log has the reason.
  const env = { ...process.env, ...proxy, NODE_PATH, NODE_DEBUG: 'undici' }
  try {
    step('The download', [process.execPath, join(work, 'install.js')], { env })
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    throw new SetupError(explainFailure(error.message, { proxied: !!proxy }))
  }
  return join(work, 'dist')
}
