import { prepareAutomation, testWorkers } from './automation.js'
import { ensureBuild } from './build.js'
import { hasDisplay, startDisplay } from './display.js'
import { say } from './report.js'

/** Leaves a virtual display for each worker in the environment. The first is the one that we already have. */
async function startWorkerDisplays() {
  const others = await Promise.all(Array.from({ length: testWorkers - 1 }, startDisplay))
  process.env.MEHLER_TEST_DISPLAYS = JSON.stringify([{}, ...others])
}

/** Vitest's global set-up for the tests that run Electron. */
export async function setup() {
  ensureBuild()
  const hadDisplay = hasDisplay()
  const reason = await prepareAutomation()
  if (!reason) return hadDisplay ? undefined : startWorkerDisplays()
  if (process.env.CI) throw new Error(`CI must run the tests that need Electron, but ${reason}`)
  say(`the tests that need Electron are skipped because ${reason}`)
}
