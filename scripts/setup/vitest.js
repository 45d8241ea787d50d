import { prepareAutomation } from './automation.js'
import { ensureBuild } from './build.js'
import { say } from './report.js'

/** Vitest's global set-up for the end-to-end tests. */
export async function setup() {
  ensureBuild()
  const reason = await prepareAutomation()
  if (!reason) return
  if (process.env.CI) throw new Error(`CI must run the tests that need Electron, but ${reason}`)
  say(`the tests that need Electron are skipped because ${reason}`)
}
