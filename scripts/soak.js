// The soak test at its full length. `npm run test:release` runs it for one minute.
import { ensureDependencies } from './setup/dependencies.js'
import { handOver, tool } from './setup/programs.js'
import { main } from './setup/report.js'

await main(() => {
  ensureDependencies()
  process.env.MEHLER_SOAK_MINUTES ??= '20'
  return handOver([...tool('vitest'), 'run', '--project=release', 'test/release/soak.test.ts'])
})
