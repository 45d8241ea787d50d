import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onPath } from './programs.js'
import { SetupError } from './report.js'
import { installPackages } from './system.js'

export const hasDisplay = (platform = process.platform, env = process.env) =>
  platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)

export function requireDisplay() {
  if (hasDisplay()) return
  throw new SetupError(
    'there is no display to open the window on. Start it from a desktop or over `ssh -X`, ' +
      'or draw a picture without one: `mehler-lab render --out scene.png` (in a checkout, `npm start -- render --out scene.png`)',
  )
}

/** An Xauthority entry for any address and display, so that only we can use the server. */
function authority() {
  const fields = [Buffer.of(), Buffer.of(), Buffer.from('MIT-MAGIC-COOKIE-1'), randomBytes(16)]
  return Buffer.concat([Buffer.of(255, 255), ...fields.flatMap((field) => [Buffer.of(0, field.length), field])])
}

/** Starts a virtual display, which ends with `stop`, or else when we do. `env` has the variables that lead to it. */
async function startServer() {
  if (!onPath('Xvfb')) installPackages('Xvfb, a virtual display', 'xvfb')
  const folder = mkdtempSync(join(tmpdir(), 'mehler-display-'))
  const XAUTHORITY = join(folder, 'authority')
  writeFileSync(XAUTHORITY, authority())
  // The server picks a free display number and prints it once it is ready.
  const args = ['-displayfd', '1', '-screen', '0', '2560x1440x24', '-nolisten', 'tcp', '-noreset', '-auth', XAUTHORITY]
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const ended = once(server, 'exit')
  function stop() {
    server.ref()
    server.kill()
    rmSync(folder, { recursive: true, force: true })
    return ended
  }
  process.once('exit', stop)
  let printed = ''
  for await (const chunk of server.stdout) if ((printed += chunk).endsWith('\n')) break
  if (!printed) throw new SetupError('Xvfb did not start; run it by itself to see why')
  server.unref()
  return { env: { DISPLAY: `:${printed.trim()}`, XAUTHORITY }, stop }
}

/** Starts a virtual display, which ends when we do. Returns the environment variables that lead to it. */
export const startDisplay = async () => (await startServer()).env

/** Where there is no display, starts a virtual one for this process and its children. */
export async function ensureDisplay() {
  if (!hasDisplay()) Object.assign(process.env, await startDisplay())
}

/**
 * Where there is no display, lends `work` a virtual one, and waits for it to end afterwards.
 * @param {(env: NodeJS.ProcessEnv) => Promise<void>} work
 */
export async function withDisplay(work) {
  if (hasDisplay()) return work({})
  const { env, stop } = await startServer()
  await work(env).finally(stop)
}
