import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { explainFailure } from '../../../scripts/setup/download-failure.js'
import { nodeRefusal } from '../../../scripts/setup/node-version.js'
import { conventionsOf } from '../../../scripts/setup/platforms.js'
import { readJson, root } from '../../../scripts/setup/project.js'
import { script } from './support'

describe('the range of Node', () => {
  test('is that of Vite', () => {
    const range = (folder) => readJson(join(root, folder, 'package.json')).engines.node
    expect([range('.'), range('node_modules/vite')]).toEqual(Array(2).fill('^20.19.0 || >=22.12.0'))
    const works = (version) => !nodeRefusal(version)
    expect(['20.19.0', '20.20.2', '22.12.0', '22.100.1', '23.0.0', '24.0.0', '26.10.0'].every(works)).toBe(true)
    expect(['18.20.5', '20.2.0', '20.18.3', '21.7.3', '21.19.0', '22.0.0', '22.11.0'].filter(works)).toEqual([])
  })

  test('is checked before a script does anything', async () => {
    const older = "Object.defineProperty(process.versions, 'node', { value: '22.11.0' })"
    expect(
      await script('report', `${older}; await it.main(() => console.log('ran')); return process.exitCode`),
    ).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^mehler-lab: this is Node 22.11.0. Install Node 22.12 or later.*\n$/),
    })
  })
})

test.each([
  ['win32', 'x64', {}, 'C:\\Users\\梅', 'C:\\Users\\梅\\AppData\\Local', 'electron.exe', false],
  ['win32', 'arm64', { LOCALAPPDATA: 'D:\\本地' }, 'C:\\Users\\梅', 'D:\\本地', 'electron.exe', false],
  ['darwin', 'x64', {}, '/Users/梅', '/Users/梅/Library/Caches', 'Electron.app/Contents/MacOS/Electron', false],
  ['linux', 'arm64', { XDG_CACHE_HOME: '/caches' }, '/home/梅', '/caches', 'electron', false],
  ['linux', 'x64', {}, '/home/梅', '/home/梅/.cache', 'electron', true],
])('%s on %s keeps Electron in its own place', (platform, arch, env, home, caches, executable, canAssemble) => {
  expect(conventionsOf({ platform, arch, env }, home)).toEqual({ caches, executable, canAssemble })
})

describe('a failed download', () => {
  const broken = (reason) => `UNDICI 7: request to GET https://host/a.zip errored - ${reason}\nTypeError: fetch failed`

  test.each([
    [broken('getaddrinfo ENOTFOUND host'), false, /^getaddrinfo ENOTFOUND host\nConnect to the network/],
    [broken('connect ECONNREFUSED 127.0.0.1:8'), true, /ECONNREFUSED.*\nCheck the proxy/],
    [broken('self-signed certificate in certificate chain'), true, /chain\n.*NODE_EXTRA_CA_CERTS/],
    [broken(''), false, /fetch failed\nConnect to the network/],
    ['Error: Cannot find native binding. npm has a bug\n    at binding.js', false, /\nThe archive came.*Smart App/],
    ['Error: ENOSPC: no space left on device, write', false, /\nFree 500 MB/],
    ["Error: EPERM: operation not permitted, rename 'a'", false, /\n.*virus scanner/],
    ['The download failed:\nKilled', false, /^Killed\nTry again/],
  ])('names its cause: %s', (log, proxied, message) => {
    const explained = explainFailure(log, { proxied })
    expect(explained).toMatch(message)
    expect(explained.includes('Connect to the network')).toBe(message.source.includes('Connect to the network'))
  })
})

describe('the packager', () => {
  const { mac, win } = readJson(join(root, 'packaging/electron-builder.json'))

  test('is given icons that it need not convert', () => {
    const [icns, ico] = [mac, win].map(({ icon }) => readFileSync(join(root, 'packaging', icon)))
    expect([icns.toString('latin1', 0, 4), icns.readUInt32BE(4)]).toEqual(['icns', icns.length])
    // It refuses an .ico with no image of 256 pixels, a width that the format writes as 0.
    const widths = Array.from({ length: ico.readUInt16LE(4) }, (_, i) => ico[6 + 16 * i])
    expect([ico.readUInt16LE(2), widths]).toEqual([1, [16, 32, 48, 0]])
  })

  test('offers macOS to open lectures, scenes and data, and takes none of them from other apps', () => {
    expect(mac.fileAssociations.flatMap(({ ext }) => ext)).toEqual(
      expect.arrayContaining(['json', 'png', 'npy', 'csv']),
    )
    expect(new Set(mac.fileAssociations.map(({ rank }) => rank))).toEqual(new Set(['Alternate']))
  })
})
