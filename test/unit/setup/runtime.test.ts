import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { version } from 'electron/package.json'
import { describe, expect, test } from 'vitest'
import { mirror, release } from './mirror'
import { folderWith, script } from './support'

/** A computer with an empty cache and no programs, whose only network is a mirror holding `files`. */
async function computer(files = {}) {
  const { requests, ELECTRON_MIRROR } = await mirror(files)
  const [HOME, MEHLER_CACHE] = [folderWith(), folderWith()]
  return { requests, env: { HOME, PATH: HOME, MEHLER_CACHE, ELECTRON_MIRROR } }
}

const ensureElectron = (env) => script('runtime', 'console.log(it.ensureElectron())', env)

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
    ['is missing', {}, /404/],
    ['has the wrong checksum', release, /checksum/],
  ])('a download that %s turns to assembly, says what to do and leaves nothing', async ([, files, cause]) => {
    const { env } = await computer(files)
    const { status, stderr } = await ensureElectron(env)
    expect(status).toBe(1)
    expect(stderr).toMatch(cause)
    expect(stderr).toMatch(/assembling it needs micromamba.*\n.*ELECTRON_MIRROR.*MEHLER_ELECTRON/)
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(readdirSync(env.MEHLER_CACHE)).toEqual([])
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
