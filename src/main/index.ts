import { app, Menu, session } from 'electron'
import { runInHiddenWindow } from './app/hidden-window'
import { openWindow } from './app/main-window'
import { borrowProfile, claimProfile } from './app/profile'
import { ownArguments } from './app/switches'
import { runCli } from './cli'
import { registerScheme, serveSite } from './windows/site'
import { createPool } from './workers/pool'

// Without a usable GPU there would be no WebGL at all. Only the app's own shaders ever run.
app.commandLine.appendSwitch('enable-unsafe-swiftshader')
// A lost context must come back however often it is lost: after sleep, or when a projector is plugged in.
app.disableDomainBlockingFor3DAPIs()
app.commandLine.appendSwitch('disable-gpu-process-crash-limit')
// Left alone, the page's nursery for short-lived objects keeps doubling for minutes while a scene plays.
app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=8')
// Chromium's own chatter would bury the one line that the command line prints.
if (!process.env.ELECTRON_ENABLE_LOGGING) app.commandLine.appendSwitch('log-level', '3')
Menu.setApplicationMenu(null)
registerScheme()

const pool = createPool()

async function start(): Promise<void> {
  pool.warmUp()
  await app.whenReady()
}

void runCli(ownArguments(process.argv, app.isPackaged), {
  async open(file) {
    if (!claimProfile()) return
    await start()
    serveSite(session.defaultSession)
    await openWindow(pool, file)
  },
  async inWindow(command, file, out) {
    borrowProfile()
    await start()
    return runInHiddenWindow(pool, command, file, out)
  },
}).then((status) => {
  pool.close()
  app.exit(status)
})
