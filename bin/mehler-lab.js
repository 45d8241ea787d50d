#!/usr/bin/env node
import { ensureBuild } from '../scripts/setup/build.js'
import { requireDisplay } from '../scripts/setup/display.js'
import { launch, launchHidden } from '../scripts/setup/launch.js'
import { main } from '../scripts/setup/report.js'
import { downloadElectron, ensureElectron } from '../scripts/setup/runtime.js'

await main(async () => {
  ensureBuild()
  const args = process.argv.slice(2)
  const { askElectron, runCli } = await import(new URL('../out/main/cli.js', import.meta.url).href)
  // The arguments are checked first, so bad ones are refused before Electron is fetched or started.
  let opens = false
  const status = await runCli(args, {
    downloadElectron,
    open: async () => void (opens = true),
    hiddenWindow: async () => askElectron(launchHidden.bind(null, await ensureElectron())),
  })
  if (!opens) return status
  requireDisplay()
  return launch(await ensureElectron(), args)
})
