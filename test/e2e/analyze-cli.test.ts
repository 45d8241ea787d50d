import { truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { cli, cliInProcess, cliJson } from '../support/cli'
import { scratch } from '../support/lectures'
import { gaussian, npy, npz, table } from '../unit/data/fixtures'

const file = scratch()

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
      [file('h.txt', table(h, ' ')), file('z.npy', npy(z))],
      [file('run.npz', npz({ z: npy(z), h: npy(h) }))],
      [file('表.csv', table([['z1', 'z2', 'h1', 'h2'], ...both]))],
      [file('bare.csv', table(both)), '--z', '1,2', '--h', '3-4'],
    ])
      expect(await cliJson(['analyze', ...args])).toMatchObject(expected)
  })

  it('says which file it took as which', async () => {
    const { stdout } = await cli(['analyze', file('a.npy', npy(z)), file('b.npy', npy(h))])
    expect(stdout).toMatch(/^h is linear in z but not a rotation[^]*\nz +a\.npy\nh +b\.npy\n[^]*order of the files/)
  })

  it('exits 2 with one line that names the cause', async () => {
    const huge = file('huge.npy', '')
    truncateSync(huge, 2001e6)
    for (const [args, cause] of [
      [[file('bare.csv', table(both))], /Choose with --z and --h from: bare\.csv \[1, 2, 3, 4\]/],
      [[file('z.npy', npy(z)), file('cut.npy', npy(h).subarray(0, 900))], /cut\.npy: the file ends early/],
      [[huge], /2,001 MB are over the limit/],
      [[file('absent.csv')], /no such file/],
      [[file('.')], /not a file/],
    ]) {
      const { status, stdout, stderr } = await cliInProcess(['analyze', ...args, '--json'])
      expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1])
      expect(stderr).toMatch(cause)
    }
  })
})
