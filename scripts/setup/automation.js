import { availableParallelism } from 'node:os'
import { ensureDisplay } from './display.js'
import { launchOptions } from './launch.js'
import { SetupError } from './report.js'
import { ensureElectron } from './runtime.js'
import { checkSandbox } from './sandbox.js'

/** How many test files run at once. Each may start an app with workers of its own, so more would only crowd them. */
export const testWorkers = Math.min(4, availableParallelism())

/**
 * Readies Electron and a display for tests and benchmarks. The outcome goes into the environment, so child processes
 * find the work done.
 * @returns {Promise<string | undefined>} the reason, if Electron cannot be run
 */
export async function prepareAutomation() {
  const { env } = process
  if (env.MEHLER_WITHOUT_ELECTRON) return env.MEHLER_WITHOUT_ELECTRON
  try {
    const executable = await ensureElectron()
    await ensureDisplay()
    checkSandbox(executable, launchOptions(executable).env)
    env.MEHLER_ELECTRON = executable
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    return (env.MEHLER_WITHOUT_ELECTRON = error.message)
  }
}
