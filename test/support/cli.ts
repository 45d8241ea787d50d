import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const bin = fileURLToPath(new URL('../../bin/mehler-lab.js', import.meta.url))

/** Runs the built command line as a user would. */
export const cli = (args, options = {}) =>
  new Promise((resolve) =>
    execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  )

export async function cliJson(args) {
  const { status, stdout, stderr } = await cli([...args, '--json'])
  if (status !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
