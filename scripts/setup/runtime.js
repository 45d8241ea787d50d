import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { assemble, ASSEMBLED_VERSION } from './assemble.js'
import { download, DOWNLOADED_VERSION } from './download.js'
import { say, SetupError } from './report.js'
import { ensureLibraries } from './system.js'

const { platform, arch, env } = process

const [userCache, EXECUTABLE] =
  platform === 'win32'
    ? [env.LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'electron.exe']
    : platform === 'darwin'
      ? [join(homedir(), 'Library/Caches'), 'Electron.app/Contents/MacOS/Electron']
      : [env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'electron']

const cache = resolve(env.MEHLER_CACHE || join(userCache, 'mehler-lab'))

/** @param {string} version */
const folderOf = (version) => join(cache, `electron-${version}-${platform}-${arch}`)

/** @param {string} version */
const executableOf = (version) => join(folderOf(version), EXECUTABLE)

/**
 * Makes a runtime in a temporary folder and renames it, so it enters the cache whole or not at all, even if two set-ups
 * race.
 * @param {string} version
 * @param {(work: string) => string} make
 */
function addToCache(version, make) {
  mkdirSync(cache, { recursive: true })
  const work = mkdtempSync(join(cache, 'unfinished-'))
  try {
    const made = make(work)
    if (!existsSync(executableOf(version))) {
      rmSync(folderOf(version), { recursive: true, force: true })
      renameSync(made, folderOf(version))
    }
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
  return executableOf(version)
}

function assembled() {
  if (existsSync(executableOf(ASSEMBLED_VERSION))) return executableOf(ASSEMBLED_VERSION)
  if (platform !== 'linux' || arch !== 'x64') throw new SetupError('it can be assembled only on Linux x64')
  say(`assembling Electron ${ASSEMBLED_VERSION} from conda-forge and Debian packages…`)
  const executable = addToCache(ASSEMBLED_VERSION, assemble)
  say(`this older Electron is used from now on; to try the download, delete ${folderOf(ASSEMBLED_VERSION)}`)
  return executable
}

function obtain() {
  if (env.MEHLER_RUNTIME === 'assemble') return assembled()
  const cached = [DOWNLOADED_VERSION, ASSEMBLED_VERSION].map(executableOf).find(existsSync)
  if (cached) return cached
  say(`downloading Electron ${DOWNLOADED_VERSION}…`)
  try {
    return addToCache(DOWNLOADED_VERSION, download)
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(`the download failed (${/^\w*Error.*/m.exec(error.message)?.[0] ?? error.message})`)
    return assembled()
  }
}

function locate() {
  if (env.MEHLER_ELECTRON) {
    if (existsSync(env.MEHLER_ELECTRON)) return resolve(env.MEHLER_ELECTRON)
    throw new SetupError(`MEHLER_ELECTRON names "${env.MEHLER_ELECTRON}", which does not exist`)
  }
  try {
    return obtain()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    throw new SetupError(
      `there is no Electron: ${error.message}\n` +
        'Connect to the network, or set ELECTRON_MIRROR to a mirror or MEHLER_ELECTRON to an Electron executable.',
    )
  }
}

/**
 * The folder that holds all of a runtime.
 * @param {string} executable
 */
export const runtimeFolder = (executable) => resolve(executable, EXECUTABLE.replace(/[^/]+/g, '..'))

/** The path of an Electron that can run on this computer, fetched if need be. */
export function ensureElectron() {
  const executable = locate()
  ensureLibraries(executable)
  return executable
}
