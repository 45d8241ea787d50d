import { ensureDependencies } from './setup/dependencies.js'
import { handOver, tool } from './setup/programs.js'
import { main } from './setup/report.js'

// The build, Electron and a display are left to setup/vitest.js, since unit tests need none of them.
await main(() => {
  ensureDependencies()
  return handOver([...tool('vitest'), 'run', ...process.argv.slice(2)])
})
