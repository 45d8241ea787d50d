import { app, Menu, session } from 'electron'
import { runInHiddenWindow } from './app/hidden-window'
import { openWindow } from './app/main-window'
import { borrowProfile, claimProfile } from './app/profile'
import { ownArguments } from './app/switches'
import { runCli } from './cli'
import type { InWindow } from './cli/common/desktop'
import { answerNode, isAskedByNode } from './cli/relay'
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

async function hiddenWindow(): Promise<InWindow> {
  pool.warmUp()
  await app.whenReady()
  return (request, signal, report) => runInHiddenWindow(pool, request, signal, report)
}

async function beforeCommand(): Promise<void> {
  borrowProfile()
  // Chromium takes SIGTERM and SIGINT as a wish to quit, with status 0. A listener replaces its handler, but only if
  // it is added once the app is ready.
  app.on('will-quit', () => app.exit(1))
  await app.whenReady()
}

async function open(files: string[]): Promise<void> {
  if (!claimProfile()) return
  pool.warmUp()
  await app.whenReady()
  serveSite(session.defaultSession)
  await openWindow(pool, files)
}

async function run(): Promise<number> {
  if (!isAskedByNode()) return runCli(ownArguments(process.argv, app.isPackaged), { beforeCommand, open, hiddenWindow })
  borrowProfile()
  await answerNode(hiddenWindow)
  return 0
}

void run().then((status) => {
  pool.close()
  app.exit(status)
})
