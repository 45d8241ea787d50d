import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { version } from 'electron/package.json'
import { describe, expect, test } from 'vitest'
import { ASSEMBLED_VERSION } from '../../../scripts/setup/assemble.js'
import { mirror, proxy, release } from './mirror'
import { folderWith, script, write } from './support'

/** A computer with an empty cache and no programs, whose only network is a mirror holding `files`. */
async function computer(files = {}) {
  const { requests, ELECTRON_MIRROR } = await mirror(files)
  const [HOME, MEHLER_CACHE] = [folderWith(), folderWith()]
  return { requests, env: { HOME, PATH: HOME, MEHLER_CACHE, ELECTRON_MIRROR } }
}

const ensureElectron = (env) => script('runtime', 'console.log(await it.ensureElectron())', env)

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('finding Electron', () => {
  test('it is downloaded once, then taken from the cache in silence', async () => {
    const { requests, env } = await computer(release)
    const first = await ensureElectron({ ...env, electron_use_remote_checksums: '1' })
    expect(first.stderr).toBe(`mehler-lab: downloading Electron ${version}…\n`)
    expect(readFileSync(first.stdout, 'utf8')).toContain('the mirrored runtime')
    requests.length = 0
    expect(await ensureElectron(env)).toEqual({ ...first, stderr: '' })
    expect(requests).toEqual([])
  })

  test.for([
    ['is missing', {}, /404.*\nThe server refused/],
    ['has the wrong checksum', release, /checksum.*\nWhat came is not the published archive/],
  ])('a download that %s turns to assembly, says what to do and leaves nothing', async ([, files, cause]) => {
    const { env } = await computer(files)
    const { status, stderr } = await ensureElectron(env)
    expect(status).toBe(1)
    expect(stderr).toMatch(cause)
    expect(stderr).toMatch(/ELECTRON_MIRROR.*MEHLER_ELECTRON.*\n.*\n.*assembling it needs micromamba/)
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(readdirSync(env.MEHLER_CACHE)).toEqual([])
  })

  test('a stand-in says so at every start without touching the network, until its command has downloaded', async () => {
    const files = {}
    const { requests, env } = await computer(files)
    write(env.MEHLER_CACHE, { [`electron-${ASSEMBLED_VERSION}-linux-x64/electron`]: 'the stand-in' })
    const retry = () => script('runtime', 'await it.downloadElectron()', { ...env, electron_use_remote_checksums: '1' })
    async function expectStandIn() {
      requests.length = 0
      const { stdout, stderr } = await ensureElectron(env)
      expect(stderr).toMatch(/^mehler-lab: .*pgAdmin.* stands in .*: npm run download-electron\n$/)
      expect([readFileSync(stdout, 'utf8'), requests]).toEqual(['the stand-in', []])
    }

    await expectStandIn()
    expect(await retry()).toMatchObject({ status: 1, stderr: expect.stringContaining('404') })
    await expectStandIn()
    // Whoever asks for the assembled Electron needs no reminder.
    expect((await ensureElectron({ ...env, MEHLER_RUNTIME: 'assemble' })).stderr).toBe('')
    Object.assign(files, release)
    expect((await retry()).status).toBe(0)
    const { stdout, stderr } = await ensureElectron(env)
    expect([readFileSync(stdout, 'utf8'), stderr]).toEqual([expect.stringContaining('the mirrored runtime'), ''])
  })

  test.for(['HTTPS_PROXY', 'https_proxy', 'npm_config_https_proxy'])('the download goes through %s', async (name) => {
    const [{ requests, env }, { tunnels, address }] = [await computer(release), await proxy()]
    const ELECTRON_MIRROR = env.ELECTRON_MIRROR.replace('http:', 'https:')
    const { stderr } = await ensureElectron({ ...env, ELECTRON_MIRROR, [name]: address })
    expect([tunnels, requests]).toEqual([[new URL(ELECTRON_MIRROR).host], []])
    expect(stderr).toMatch(/407.*\nThe proxy wants a password/)
  })

  test('NO_PROXY is obeyed', async () => {
    const [{ env }, { tunnels, address }] = [await computer(release), await proxy()]
    const routed = { ...env, HTTP_PROXY: address, NO_PROXY: '127.0.0.1', electron_use_remote_checksums: '1' }
    expect([(await ensureElectron(routed)).status, tunnels]).toEqual([0, []])
  })

  test('MEHLER_RUNTIME=assemble attempts no download', async () => {
    const { requests, env } = await computer(release)
    expect((await ensureElectron({ ...env, MEHLER_RUNTIME: 'assemble' })).stderr).toMatch(/needs micromamba/)
    expect(requests).toEqual([])
  })

  test('MEHLER_ELECTRON comes first, and must exist', async () => {
    const { requests, env } = await computer(release)
    const own = join(folderWith({ electron: '' }), 'electron')
    expect((await ensureElectron({ ...env, MEHLER_ELECTRON: own })).stdout).toBe(own)
    expect((await ensureElectron({ ...env, MEHLER_ELECTRON: `${own}x` })).stderr).toMatch(/electronx", which does not/)
    expect(requests).toEqual([])
  })

  test('with no Electron the tests learn the reason, once', async () => {
    const { env } = await computer()
    const twice = 'await it.prepareAutomation(); console.log(await it.prepareAutomation())'
    const { stdout, stderr } = await script('automation', twice, env)
    expect(stdout).toMatch(/^there is no Electron/)
    expect(stderr.match(/downloading/g)).toHaveLength(1)
  })
})
