// The soak test at its full length. `npm test` runs it for one minute.
import { ensureDependencies } from './setup/dependencies.js'
import { handOver, tool } from './setup/programs.js'
import { main } from './setup/report.js'

await main(() => {
  ensureDependencies()
  process.env.MEHLER_SOAK_MINUTES ??= '20'
  return handOver([...tool('vitest'), 'run', '--project', 'e2e', 'test/e2e/soak.test.ts'])
})
