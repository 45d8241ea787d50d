import { spawn } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { withDisplay } from './display.js'
import { exitStatus } from './programs.js'
import { root } from './project.js'
import { say, SetupError } from './report.js'
import { sandboxAdvice, sandboxSwitches } from './sandbox.js'

const KEPT_LOG_LINES = 20

/**
 * Returns the arguments and the environment that start the app on a given Electron.
 * @param {string} executablePath
 */
export function launchOptions(executablePath) {
  const env = { ...process.env }
  // Editors built on Electron leave this set in their terminals, and it would make our Electron run as plain Node.
  delete env.ELECTRON_RUN_AS_NODE
  return { executablePath, args: [...sandboxSwitches(), root], env }
}

/**
 * The variables that send a program's temporary files to a folder.
 * @param {string} folder
 * @returns {NodeJS.ProcessEnv}
 */
export const temporaryFilesIn = (folder, platform = process.platform) =>
  platform === 'win32' ? { TEMP: folder, TMP: folder } : { TMPDIR: folder }

/**
 * Chromium and the system's libraries chatter on standard error, so only the app's own lines pass. Returns the exit
 * status and, if the app failed with no message of its own, a `failure` that ends with the last lines of the log.
 * @param {import('node:child_process').ChildProcess & { stderr: import('node:stream').Readable }} child
 */
async function outcomeOf(child) {
  /** @type {string[]} */
  const log = []
  let explained = false
  createInterface({ input: child.stderr }).on('line', (line) => {
    const isOurs = line.startsWith('mehler-lab: ')
    explained ||= isOurs
    if (isOurs || process.env.ELECTRON_ENABLE_LOGGING) process.stderr.write(`${line}\n`)
    if (log.push(line) > KEPT_LOG_LINES) log.shift()
  })
  const status = await exitStatus(child).catch((error) => {
    throw new SetupError(`Electron did not start: ${error.message}`)
  })
  if (status === 0 || explained || child.killed) return { status }
  const advice = sandboxAdvice(log.join('\n'), child.spawnfile)
  return { status, failure: advice ?? [`Electron ended with status ${status}`, ...log].join('\n') }
}

/**
 * Opens the app's window, and returns the exit status once it has closed.
 * @param {string} executable
 * @param {string[]} commandLine
 */
export async function launch(executable, commandLine) {
  const { args, env } = launchOptions(executable)
  // On Windows, Electron quits if anything but `--` follows an argument that looks like a URL, such as "Note: …".
  const own = commandLine.length > 0 ? ['--', ...commandLine] : []
  const child = spawn(executable, [...args, ...own], { env, stdio: ['inherit', 'inherit', 'pipe'] })
  const { status, failure } = await outcomeOf(child)
  if (failure) say(failure)
  return status
}

/**
 * Runs the app with no window on show. Its profile and temporary files lie in a folder that is removed from here, so
 * it has nothing to put away: an abort kills it outright, which works alike on every system and cannot hang.
 * @param {string} executable
 * @param {{ env: NodeJS.ProcessEnv, signal: AbortSignal, onLine(line: string): void }} options
 */
export async function launchHidden(executable, { env: request, signal, onLine }) {
  const folder = await mkdtemp(join(tmpdir(), 'mehler-command-'))
  try {
    await withDisplay(async (display) => {
      signal.throwIfAborted()
      const { args, env } = launchOptions(executable)
      Object.assign(env, display, temporaryFilesIn(folder), request)
      const child = spawn(executable, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
      signal.addEventListener('abort', () => child.kill('SIGKILL'))
      createInterface({ input: child.stdout }).on('line', onLine)
      const { failure } = await outcomeOf(child)
      if (failure) throw new SetupError(failure)
    })
  } finally {
    // On Windows a virus scanner may still hold a file open, and a finished picture is not a failure for that.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
  }
}
