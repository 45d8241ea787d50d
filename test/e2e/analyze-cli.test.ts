import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { cli, cliJson } from '../support/cli'
import { gaussian, npy, npz, table } from '../unit/data/fixtures'

const folder = mkdtempSync(join(tmpdir(), 'analyze '))
afterAll(() => rmSync(folder, { recursive: true }))

function save(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const z = gaussian(300, 2)
const h = z.map(([a, b]) => [2 * b, 2 * a])
const both = z.map((row, i) => [...row, ...h[i]])

// With h = 2Qz, AᵀA − I is 3I, and h − Qz is as long as z.
const expected = {
  rows: 300,
  dimension: 2,
  r2: expect.closeTo(1, 9),
  orthogonalityError: expect.closeTo(3 * Math.SQRT2, 9),
  procrustesError: expect.closeTo(Math.hypot(...z.flat()) ** 2 / 300, 9),
  determinant: -1,
}

describe('analyze', () => {
  it('gives one result from two files, an archive, a table, and chosen columns', async () => {
    for (const args of [
      [save('h.txt', table(h, ' ')), save('z.npy', npy(z))],
      [save('run.npz', npz({ z: npy(z), h: npy(h) }))],
      [save('表.csv', table([['z1', 'z2', 'h1', 'h2'], ...both]))],
      [save('bare.csv', table(both)), '--z', '1,2', '--h', '3-4'],
    ])
      expect(await cliJson(['analyze', ...args])).toMatchObject(expected)
  })

  it('says which file it took as which', async () => {
    const { stdout } = await cli(['analyze', save('a.npy', npy(z)), save('b.npy', npy(h))])
    expect(stdout).toMatch(/^h is linear in z but not a rotation[^]*\nz +a\.npy\nh +b\.npy\n[^]*order of the files/)
  })

  it('exits 2 with one line that names the cause', async () => {
    const huge = save('huge.npy', '')
    truncateSync(huge, 600e6)
    for (const [args, cause] of [
      [[save('bare.csv', table(both))], /Choose with --z and --h from: bare\.csv \[1, 2, 3, 4\]/],
      [[save('z.npy', npy(z)), save('cut.npy', npy(h).subarray(0, 900))], /cut\.npy: the file ends early/],
      [[huge], /600 MB are over the limit/],
      [[join(folder, 'absent.csv')], /no such file/],
      [[folder], /not a file/],
    ]) {
      const { status, stdout, stderr } = await cli(['analyze', ...args, '--json'])
      expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1])
      expect(stderr).toMatch(cause)
    }
  })
})
