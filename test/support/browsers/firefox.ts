import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { endGroup, freePort, pageOf } from './session'

const preferences = {
  // No name is looked up, and the services that would call home are off.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.startup.page': 0,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  // A student's browser, in a window that USER_CHROME may narrow.
  'toolkit.legacyUserProfileCustomizations.stylesheets': true,
  'intl.accept_languages': 'en-GB',
  'ui.prefersReducedMotion': 1,
}

/** Without its toolbar, the window can be as narrow as a phone. */
const USER_CHROME = ':root { min-width: 0 !important } #navigator-toolbox { visibility: collapse !important }'

const commands = {
  navigate: 'Navigate',
  refresh: 'Refresh',
  execute: 'ExecuteScript',
  actions: 'PerformActions',
  resize: 'SetWindowRect',
  screenshot: 'TakeScreenshot',
}

/** Speaks Marionette, whose every message is its length in bytes, a colon and JSON. */
function marionette(socket) {
  const waiting = new Map()
  let [received, lastId] = [Buffer.of(), 0]
  socket.on('data', (chunk) => {
    received = Buffer.concat([received, chunk])
    for (let colon; (colon = received.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(received.subarray(0, colon))
      if (received.length < end) return
      const message = JSON.parse(received.subarray(colon + 1, end))
      received = received.subarray(end)
      // The first message is a greeting, and each of the others a reply.
      if (Array.isArray(message)) waiting.get(message[1])(message[2], message[3])
    }
  })
  const endAll = () => waiting.forEach((settle) => settle({ message: 'Firefox has closed' }))
  socket.on('close', endAll).on('error', endAll)
  return (name, parameters) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, (error, result) =>
        error ? reject(new Error(error.message)) : resolve(result && 'value' in result ? result.value : result),
      )
      const json = JSON.stringify([0, lastId, `WebDriver:${name}`, parameters])
      socket.write(`${Buffer.byteLength(json)}:${json}`)
    })
}

/** Starts Firefox with a new profile. */
export async function launchFirefox() {
  const [home, port] = [mkdtempSync(join(tmpdir(), 'mehler-firefox-')), await freePort()]
  const lines = Object.entries({ ...preferences, 'marionette.port': port }).map(
    (entry) => `user_pref(${entry.map((part) => JSON.stringify(part))});`,
  )
  writeFileSync(join(home, 'user.js'), lines.join('\n'))
  mkdirSync(join(home, 'chrome'))
  writeFileSync(join(home, 'chrome/userChrome.css'), USER_CHROME)
  const env = { ...process.env, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }
  const child = spawn('firefox-esr', ['--marionette', '--no-remote', '--profile', home], {
    env,
    detached: true,
    stdio: 'ignore',
  })
  const close = () => endGroup(child).then(() => rm(home, { recursive: true, force: true, maxRetries: 5 }))
  try {
    const socket = await vi.waitFor(
      async () => {
        const socket = connect(port, '127.0.0.1')
        await once(socket, 'connect')
        return socket
      },
      { timeout: 90_000, interval: 200 },
    )
    const send = marionette(socket)
    await send('NewSession', { timeouts: { script: 120_000 } })
    return pageOf((name, parameters = { full: false }) => send(commands[name], parameters), close)
  } catch (error) {
    await close()
    throw error
  }
}
