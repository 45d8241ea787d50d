#!/usr/bin/env node
import { ensureBuild } from '../scripts/setup/build.js'
import { ensureDisplay, requireDisplay } from '../scripts/setup/display.js'
import { launch } from '../scripts/setup/launch.js'
import { main } from '../scripts/setup/report.js'
import { ensureElectron } from '../scripts/setup/runtime.js'

await main(async () => {
  ensureBuild()
  const args = process.argv.slice(2)
  const { runCli } = await import(new URL('../out/main/cli.js', import.meta.url).href)
  // The arguments are checked here, so bad ones are refused before Electron is fetched or started.
  /** @type {(() => Promise<void> | void) | undefined} */
  let findDisplay
  const status = await runCli(args, {
    open: async () => void (findDisplay = requireDisplay),
    inWindow: async () => void (findDisplay = ensureDisplay),
  })
  if (!findDisplay) return status
  await findDisplay()
  return launch(ensureElectron(), args)
})
