import { execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { vi } from 'vitest'

export const bin = fileURLToPath(new URL('../../bin/mehler-lab.js', import.meta.url))

/** Runs the built command line as a user would. The status is a signal's name if that killed it. */
export const cli = (args, options = {}) =>
  new Promise((resolve) =>
    execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  )

/**
 * Runs the same built commands in this process, which saves half a second where the process is not the point. It
 * borrows the standard streams, so only one may run at a time, and it cannot start Electron.
 */
export async function cliInProcess(args) {
  const { runCli } = createRequire(import.meta.url)('../../out/main/cli.js')
  const printed = { stdout: '', stderr: '' }
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
      printed[name] += text
      done?.()
      return true
    }),
  )
  try {
    const status = await runCli(args, {})
    return { status, ...printed }
  } finally {
    for (const spy of spies) spy.mockRestore()
  }
}

export async function cliJson(args, run = cliInProcess) {
  const { status, stdout, stderr } = await run([...args, '--json'])
  if (status !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
