import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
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
 * Runs the app and returns its exit status. Chromium and the system's libraries chatter on standard error, so only the
 * app's own lines pass; the last lines of the log are shown if the app fails with no message of its own.
 * @param {string} executable
 * @param {string[]} commandLine
 */
export async function launch(executable, commandLine) {
  const { args, env } = launchOptions(executable)
  // On Windows, Electron quits if anything but `--` follows an argument that looks like a URL, such as "Note: …".
  const own = commandLine.length > 0 ? ['--', ...commandLine] : []
  const child = spawn(executable, [...args, ...own], { env, stdio: ['inherit', 'inherit', 'pipe'] })
  /** @type {string[]} */
  const log = []
  let explained = false
  createInterface({ input: child.stderr }).on('line', (line) => {
    const isOurs = line.startsWith('mehler-lab: ')
    explained ||= isOurs
    if (isOurs || env.ELECTRON_ENABLE_LOGGING) process.stderr.write(`${line}\n`)
    if (log.push(line) > KEPT_LOG_LINES) log.shift()
  })
  const status = await exitStatus(child).catch((error) => {
    throw new SetupError(`Electron did not start: ${error.message}`)
  })
  if (status !== 0 && !explained && !child.killed) {
    const advice = sandboxAdvice(log.join('\n'), executable)
    say(advice ?? [`Electron ended with status ${status}`, ...log].join('\n'))
  }
  return status
}
