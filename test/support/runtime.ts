import { prepareAutomation } from '../../scripts/setup/automation.js'
import { launchOptions } from '../../scripts/setup/launch.js'

/** Why Electron cannot be run here, if it cannot: for `describe.skipIf`. */
export const withoutElectron = await prepareAutomation()

/** For Playwright's `_electron.launch`. The app's own arguments go after `args`. */
export function electronLaunchOptions() {
  if (withoutElectron) throw new Error(withoutElectron)
  return launchOptions(process.env.MEHLER_ELECTRON)
}
