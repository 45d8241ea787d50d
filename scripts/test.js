import { ensureDependencies } from './setup/dependencies.js'
import { handOver, tool } from './setup/programs.js'
import { main } from './setup/report.js'

// The build, Electron and a display are left to setup/vitest.js, since unit tests need none of them.
await main(() => {
  ensureDependencies()
  const args = process.argv.slice(2)
  const projects = args.some((arg) => arg.startsWith('--project')) ? [] : ['--project=unit', '--project=e2e']
  return handOver([...tool('vitest'), 'run', ...projects, ...args])
})
