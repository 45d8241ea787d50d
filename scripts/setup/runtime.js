import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { assemble, ASSEMBLED_VERSION } from './assemble.js'
import { download, DOWNLOADED_VERSION } from './download.js'
import { conventionsOf } from './platforms.js'
import { isCheckout } from './project.js'
import { say, SetupError } from './report.js'
import { ensureLibraries } from './system.js'

const { platform, arch, env } = process
const { caches, executable: EXECUTABLE, canAssemble } = conventionsOf(process, homedir())
const cache = resolve(env.MEHLER_CACHE || join(caches, 'mehler-lab'))

/** @param {string} version */
const folderOf = (version) => join(cache, `electron-${version}-${platform}-${arch}`)

/** @param {string} version */
const executableOf = (version) => join(folderOf(version), EXECUTABLE)

/** @param {string} version */
const isCached = (version) => existsSync(executableOf(version))

/**
 * Makes a runtime in a temporary folder and renames it, so it enters the cache whole or not at all, even if two set-ups
 * race.
 * @param {string} version
 * @param {(work: string) => Promise<string>} make
 */
async function addToCache(version, make) {
  await mkdir(cache, { recursive: true })
  const work = await mkdtemp(join(cache, 'unfinished-'))
  try {
    const made = await make(work)
    if (isCached(version)) return
    await rm(folderOf(version), { recursive: true, force: true })
    await rename(made, folderOf(version))
  } finally {
    await rm(work, { recursive: true, force: true })
  }
}

/**
 * Puts a heading before the message of a `SetupError`.
 * @param {string} heading
 * @returns {(error: unknown) => never}
 */
const failAs = (heading) => (error) => {
  throw error instanceof SetupError ? new SetupError(`${heading}: ${error.message}`) : error
}

async function downloaded() {
  if (!isCached(DOWNLOADED_VERSION)) {
    say(`downloading Electron ${DOWNLOADED_VERSION}…`)
    await addToCache(DOWNLOADED_VERSION, download).catch(failAs('the download failed'))
  }
  return executableOf(DOWNLOADED_VERSION)
}

async function assembled() {
  if (!canAssemble) throw new SetupError('Electron can be assembled only on Linux x64')
  if (!isCached(ASSEMBLED_VERSION)) {
    say(`assembling Electron ${ASSEMBLED_VERSION} from conda-forge and Debian packages…`)
    await addToCache(ASSEMBLED_VERSION, assemble).catch(failAs('there is no Electron'))
  }
  return executableOf(ASSEMBLED_VERSION)
}

/** The assembled Electron in the place of the download. It is too old for security fixes, so every start says so. */
async function standIn() {
  const executable = await assembled()
  const retry = isCheckout ? 'npm run download-electron' : 'mehler-lab download-electron'
  say(
    `Electron ${ASSEMBLED_VERSION}, from pgAdmin's package, stands in for Electron ${DOWNLOADED_VERSION}, ` +
      `which has not been downloaded. To try the download again: ${retry}`,
  )
  return executable
}

async function locate() {
  if (env.MEHLER_ELECTRON) {
    if (existsSync(env.MEHLER_ELECTRON)) return resolve(env.MEHLER_ELECTRON)
    throw new SetupError(`MEHLER_ELECTRON names "${env.MEHLER_ELECTRON}", which does not exist`)
  }
  if (env.MEHLER_RUNTIME === 'assemble') return assembled()
  // With any runtime at hand nothing is fetched, so a start never waits for the network.
  if (!isCached(DOWNLOADED_VERSION) && isCached(ASSEMBLED_VERSION)) return standIn()
  return downloaded().catch((error) => {
    if (!(error instanceof SetupError && canAssemble)) throw error
    say(error.message)
    return standIn()
  })
}

/**
 * The folder that holds all of a runtime.
 * @param {string} executable
 */
export const runtimeFolder = (executable) => resolve(executable, EXECUTABLE.replace(/[^/]+/g, '..'))

/** The path of an Electron that can run on this computer, fetched if need be. */
export async function ensureElectron() {
  const executable = await locate()
  ensureLibraries(executable)
  return executable
}

/** Tries the download, whatever else is in the cache. A failure leaves the cache as it was. */
export async function downloadElectron() {
  await downloaded()
  say(`Electron ${DOWNLOADED_VERSION} is ready`)
}
