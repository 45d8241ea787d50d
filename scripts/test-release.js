// The tests that are too slow for `npm test`: packaging, installs, the soak, injected faults and heavy formats.
import { ensureDependencies } from './setup/dependencies.js'
import { handOver, tool } from './setup/programs.js'
import { main } from './setup/report.js'

await main(() => {
  ensureDependencies()
  return handOver([...tool('vitest'), 'run', '--project=release', ...process.argv.slice(2)])
})
