import { ensureDependencies } from './setup/dependencies.js'
import { requireDisplay } from './setup/display.js'
import { launchOptions } from './setup/launch.js'
import { handOver, isRoot, tool } from './setup/programs.js'
import { main } from './setup/report.js'
import { ensureElectron } from './setup/runtime.js'
import { checkSandbox } from './setup/sandbox.js'

await main(async () => {
  requireDisplay()
  ensureDependencies()
  const { executablePath, env } = launchOptions(await ensureElectron())
  checkSandbox(executablePath, env)
  // electron-vite would put --no-sandbox after the project's path, among the app's own arguments.
  if (isRoot) env.ELECTRON_DISABLE_SANDBOX = '1'
  env.ELECTRON_EXEC_PATH = executablePath
  return handOver([...tool('electron-vite'), 'dev', '--watch', ...process.argv.slice(2)], env)
})
