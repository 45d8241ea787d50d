import { nodeRefusal } from './node-version.js'

/** Something is missing from this computer, and the message says what to do about it. */
export class SetupError extends Error {}

/**
 * Writes a message to standard error, because standard output is reserved for a command's result.
 * @param {string} message
 */
export const say = (message) => void process.stderr.write(`mehler-lab: ${message}\n`)

/**
 * Runs the body of a script, if this Node can. The body may return its exit status.
 * @param {() => unknown} body
 */
export async function main(body) {
  try {
    const refusal = nodeRefusal(process.versions.node)
    if (refusal) throw new SetupError(refusal)
    process.exitCode = Number((await body()) ?? 0)
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exitCode = 1
  }
}
