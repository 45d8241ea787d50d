import { prepareAutomation } from './setup/automation.js'
import { ensureBuild } from './setup/build.js'
import { handOver } from './setup/programs.js'
import { main, say } from './setup/report.js'

await main(async () => {
  ensureBuild()
  const reason = await prepareAutomation()
  if (reason) say(`the benchmarks that need Electron cannot run because ${reason}`)
  return handOver([process.execPath, 'bench/run.js', ...process.argv.slice(2)])
})
