import { spawnSync } from 'node:child_process'
import { isRoot, onPath, step } from './programs.js'
import { say, SetupError } from './report.js'

/**
 * These packages depend on all the other libraries that Electron needs. Debian 13 and Ubuntu 24.04 renamed two, hence
 * the alternatives.
 */
const ELECTRON_LIBRARIES = 'libgtk-3-0t64 | libgtk-3-0, libasound2t64 | libasound2, libnss3, libgbm1, libgl1'

/**
 * Installs Debian packages as root; anyone else is told the command.
 * @param {string} missing how messages name what is missing
 * @param {string} packages in the syntax of a Depends field
 */
export function installPackages(missing, packages, asRoot = isRoot) {
  if (!onPath('apt-get')) throw new SetupError(`this computer lacks ${missing}; add that with your package manager`)
  if (!asRoot) throw new SetupError(`this computer lacks ${missing}. Run: sudo apt-get satisfy '${packages}'`)
  say(`installing ${missing}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  // One dead source fails the update, though the others may hold all that we need.
  spawnSync('apt-get', ['update'], { env, stdio: 'ignore' })
  step(`Installing ${missing}`, ['apt-get', 'satisfy', '-qq', '--no-install-recommends', packages], { env })
}

/** @param {string} executable */
export function ensureLibraries(executable) {
  if (process.platform !== 'linux') return
  const missing = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.match(/\S+(?= => not found)/g)
  if (missing) installPackages(`libraries that Electron needs, such as ${missing[0]}`, ELECTRON_LIBRARIES)
}
