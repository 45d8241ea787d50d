import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { endGroup, freePort, pageOf } from './session'

const paths = {
  navigate: 'url',
  refresh: 'refresh',
  execute: 'execute/sync',
  actions: 'actions',
  resize: 'window/rect',
  screenshot: 'screenshot',
}

/** With a tight toolbar, the window can be as narrow as a phone. */
const GTK_CSS = '* { min-width: 0; margin: 0; padding: 0; border-width: 0 }'

/** Starts WebKitGTK's MiniBrowser, which needs a display, through its WebDriver server. */
export async function launchWebKit() {
  const [home, port] = [mkdtempSync(join(tmpdir(), 'mehler-webkit-')), await freePort()]
  mkdirSync(join(home, 'gtk-3.0'))
  writeFileSync(join(home, 'gtk-3.0/gtk.css'), GTK_CSS)
  writeFileSync(join(home, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n')
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1' }
  const child = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    env,
    detached: true,
    stdio: 'ignore',
  })
  const close = () => endGroup(child).then(() => rm(home, { recursive: true, force: true, maxRetries: 5 }))

  async function request(path, body?) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    )
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }

  try {
    await vi.waitFor(() => request('status'), { timeout: 30_000 })
    const { sessionId } = await request('session', { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } })
    return pageOf((name, parameters) => request(`session/${sessionId}/${paths[name]}`, parameters), close)
  } catch (error) {
    await close()
    throw error
  }
}
