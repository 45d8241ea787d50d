import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { decode } from 'fast-png'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { root } from '../../scripts/setup/project.js'
import { sandboxSwitches } from '../../scripts/setup/sandbox.js'
import { cli, cliJson } from '../support/cli'
import { electronLaunchOptions, withoutElectron } from '../support/runtime'
import { mirror, release } from '../unit/setup/mirror'

const INSTALL_TIMEOUT = 600_000

describe.skipIf(withoutElectron || process.platform !== 'linux')('outside the checkout', () => {
  let home, env

  beforeAll(() => {
    home = mkdtempSync(join(tmpdir(), '梅勒 lab '))
    // As in a new terminal: neither npm nor Vitest has started it.
    const kept = Object.entries(electronLaunchOptions().env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_ENV)/.test(name))
    env = { ...Object.fromEntries(kept), XDG_CONFIG_HOME: join(home, 'settings') }
  })
  afterAll(() => rmSync(home, { recursive: true, force: true }))

  const run = (program, args, options = {}) => promisify(execFile)(program, args, { cwd: home, env, ...options })

  async function expectRender(program, switches = [], options = {}) {
    const picture = join(home, '图 1.png')
    rmSync(picture, { force: true })
    await run(program, [...switches, 'render', '--out', '图 1.png', '--width', '640', '--lang', 'zh'], options)
    const { width, height, channels, data } = decode(readFileSync(picture))
    expect([width, height]).toEqual([640, 360])
    // The clouds are in colour, and their points come from the workers; the ground and the text are near grey.
    let coloured = 0
    for (let i = 0; i < data.length; i += channels) if (Math.abs(data[i] - data[i + 2]) > 40) coloured++
    expect(coloured).toBeGreaterThan(0.01 * width * height)
  }

  /** Starts the command as typed. Its Electron is a wrapper that adds a debugging port, through which to look. */
  async function expectWindow(command) {
    const profile = mkdtempSync(join(home, 'profile-'))
    const MEHLER_ELECTRON = join(profile, 'electron')
    const wrapper = `exec '${env.MEHLER_ELECTRON}' --remote-debugging-port=0 --user-data-dir='${profile}' "$@"`
    writeFileSync(MEHLER_ELECTRON, `#!/bin/sh\n${wrapper}`, { mode: 0o755 })
    const app = spawn(command, { cwd: home, env: { ...env, MEHLER_ELECTRON }, stdio: ['ignore', 'ignore', 'inherit'] })
    const ended = once(app, 'exit')
    onTestFinished(() => void app.kill())
    const portFile = join(profile, 'DevToolsActivePort')
    await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/)
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`)
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.locator('canvas').first().waitFor()
    expect(await page.title()).toContain('Mehler Lab')
    await page.close()
    expect(await ended).toEqual([0, null])
  }

  describe('the packaged app, on a stick', () => {
    let app

    beforeAll(async () => {
      const { stdout } = await run('npm', ['run', '-s', 'package', '--', join(home, 'dist')], { cwd: root })
      renameSync(stdout.trim(), (app = join(home, '优盘 stick')))
    }, INSTALL_TIMEOUT)

    const withoutNode = () => ({ env: { ...env, PATH: app, MEHLER_ELECTRON: undefined } })

    test('holds the build and the assets in an archive, and nothing else', () => {
      const asar = createRequire(join(root, 'packaging/package.json'))('@electron/asar')
      const files = asar.listPackage(join(app, 'resources/app.asar'))
      expect(new Set(files.map((file) => file.split('/')[1]))).toEqual(new Set(['assets', 'out', 'package.json']))
      expect(files).toContain('/assets/icon.png')
      expect(readdirSync(join(app, 'resources'))).not.toContain('app.asar.unpacked')
    })

    test('renders with no Node', () => expectRender(join(app, 'mehler-lab'), sandboxSwitches(), withoutNode()))

    test('computes and refuses as the command line does', async () => {
      const decay = (rho) => ['decay', '--rho', rho, '--samples', '2000']
      const packaged = (args) => run(join(app, 'mehler-lab'), [...sandboxSwitches(), ...args], withoutNode())
      const { degrees } = await cliJson(decay('0.5'), cli)
      expect(JSON.parse((await packaged([...decay('0.5'), '--json'])).stdout).degrees).toEqual(degrees)
      await expect(packaged(decay('2'))).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('--rho') })
    })
  })

  async function tarball() {
    const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', home], { cwd: root })
    return join(home, stdout.trim())
  }

  /** A repository of the working tree as it is now, committed or not. */
  async function gitUrl() {
    const cwd = mkdtempSync(join(home, 'repository-'))
    const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: root })
    for (const file of stdout.split('\0'))
      if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file))
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false']
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Snapshot']])
      await run('git', args, { cwd })
    return `git+${pathToFileURL(cwd)}`
  }

  describe.for([
    ["npm pack's tarball", tarball],
    ['a git URL', gitUrl],
  ])('installed from %s', ([, source]) => {
    let command

    beforeAll(async () => {
      const prefix = mkdtempSync(join(home, 'prefix-'))
      const quickly = ['--prefer-offline', '--no-audit', '--no-fund']
      await run('npm', ['install', '--global', '--prefix', prefix, ...quickly, await source()])
      command = join(prefix, 'bin/mehler-lab')
    }, INSTALL_TIMEOUT)

    test('downloads Electron when it first needs it', async () => {
      const { ELECTRON_MIRROR } = await mirror(release)
      const caches = { MEHLER_CACHE: mkdtempSync(join(home, 'cache-')), electron_config_cache: join(home, 'downloads') }
      const unset = { MEHLER_ELECTRON: undefined, MEHLER_RUNTIME: undefined }
      const first = { ...env, ...caches, ...unset, ELECTRON_MIRROR, electron_use_remote_checksums: '1' }
      expect((await run(command, [], { env: first })).stdout).toBe('the mirrored runtime\n')
    })

    test('opens the window', () => expectWindow(command))

    test('renders with no display', () =>
      expectRender(command, [], { env: { ...env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined } }))
  })
})
