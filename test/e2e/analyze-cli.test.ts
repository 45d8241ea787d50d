import { truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { cli, cliInProcess, cliJson } from '../support/cli'
import { walks } from '../support/data-worlds'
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
    expect(stdout).toMatch(/^h is linear in z but not a rotation[^]*order of the files[^]*\nz +a\.npy\nh +b\.npy\n/)
  })

  it('pairs a trajectory at the lag, with z or without', async () => {
    const walk = npy(walks({ steps: 3000, width: 2, rho: 0.8 }))
    const path = file('walk.npz', npz({ z: walk, h: walk }))
    const near = expect.closeTo(0.64, 1)
    expect(await cliJson(['analyze', path, '--lag', '2'])).toMatchObject({
      finding: 'rotation',
      r2HeldOut: expect.closeTo(1, 9),
      r2ByLatent: [1, 1],
      mcc: expect.closeTo(1, 9),
      pairs: { rhoByLatent: [near, near], bound: expect.any(Number) },
    })
    const { stdout } = await cli(['analyze', path, '--h', 'h', '--lag', '2'])
    expect(stdout).toMatch(/^h passes every check[^]*necessary, and not sufficient[^]*\ndegree 2 /)
  })

  it('prints a row for each checkpoint, and no floor where a hypothesis fails', async () => {
    const stages = [1, 2].map((k) => file(`h_${k}00.npy`, npy(k === 1 ? gaussian(300, 2, 5) : z)))
    const { stdout } = await cli(['analyze', file('z.npy', npy(z)), ...stages])
    expect(stdout).toMatch(/h_100.*: unrelated\nh_200.*: rotation\n/)
    const moved = npy(z.map(([a, b]) => [a + 1, b]))
    const off = await cli(['analyze', file('off.npz', npz({ z: npy(z), h: moved, z_next: npy(z), h_next: moved }))])
    expect(off.stdout).toMatch(/centred h +fails[^]*floor 2\(1−ρ\)n +not defined/)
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
