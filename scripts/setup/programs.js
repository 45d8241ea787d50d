import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { packageFolder, readJson, root } from './project.js'
import { SetupError } from './report.js'

/** @typedef {[program: string, ...args: string[]]} Command */

export const isRoot = process.getuid?.() === 0

/** @param {string} program */
export function onPath(program, platform = process.platform, path = process.env.PATH ?? '') {
  const [file, delimiter] = platform === 'win32' ? [`${program}.exe`, ';'] : [program, ':']
  return path.split(delimiter).some((folder) => existsSync(join(folder, file)))
}

/**
 * The command for a package's own program. It is started through Node so that Windows needs no shell.
 * @param {string} name
 * @returns {Command}
 */
export function tool(name, program = name) {
  const folder = packageFolder(name)
  return [process.execPath, join(folder, readJson(join(folder, 'package.json')).bin[program])]
}

/** @type {Command} On Windows npm is a batch file. */
export const npm = process.platform === 'win32' ? ['cmd', '/d', '/c', 'npm'] : ['npm']

/**
 * Runs one step of the set-up and returns its output, which is shown only if it fails.
 * @param {string} what
 * @param {Command} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function step(what, [program, ...args], options) {
  const result = spawnSync(program, args, { cwd: root, ...options, encoding: 'utf8', maxBuffer: Infinity })
  if (result.status === 0) return result.stdout
  throw new SetupError(`${what} failed:\n${result.error?.message ?? (result.stdout + result.stderr).trim()}`)
}

/**
 * @param {string} cwd
 * @param {string[]} packages the packages to install; if none is named, those of the lock file
 */
export function npmInstall(cwd, ...packages) {
  // These flags override the npm_config_* variables that a parent npm process puts in the environment.
  const here = ['--prefix=.', '--global=false', '--dry-run=false', '--include=dev']
  const plainly = ['--no-save', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error']
  step('npm install', [...npm, 'install', ...here, ...plainly, ...packages], { cwd })
}

/**
 * Waits for a child, which is killed if this process is told to stop, and returns its exit status as a shell would.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<number>}
 */
export async function exitStatus(child) {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP']
  /** @type {NodeJS.Signals | undefined} */
  let received
  /** @param {NodeJS.Signals} signal */
  function forward(signal) {
    received ??= signal
    child.kill()
  }
  for (const signal of signals) process.on(signal, forward)
  try {
    const [status, signal] = await once(child, 'close')
    // Electron quits with status 0 when it is told to stop.
    /** @type {NodeJS.Signals | null} */
    const cause = received ?? signal
    return cause ? 128 + constants.signals[cause] : status
  } finally {
    for (const signal of signals) process.off(signal, forward)
  }
}

/**
 * Gives the terminal to a program until it ends.
 * @param {Command} command
 */
export const handOver = ([program, ...args], env = process.env) =>
  exitStatus(spawn(program, args, { cwd: root, env, stdio: 'inherit' }))
