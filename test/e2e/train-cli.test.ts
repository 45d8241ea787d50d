import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse } from 'npyjs'
import { afterAll, expect, test } from 'vitest'
import { recovery } from '@shared/math/recovery'
import { cli, cliJson } from '../support/cli'

const folder = await mkdtemp(join(tmpdir(), 'train 训练-'))
afterAll(() => rm(folder, { recursive: true }))

const brief = ['--steps', '100', '--width', '12']

async function savedIn(path) {
  const tables = await Promise.all(
    ['z', 'h'].map(async (name) => parse(new Uint8Array(await readFile(join(path, `${name}.npy`))).buffer)),
  )
  const [z, h] = tables.map(({ data, shape }) => ({ values: data, width: shape[1] }))
  return { shapes: tables.map(({ shape }) => shape), ...recovery(z, h) }
}

test('a default run recovers the spiral, and the saved points agree', async () => {
  const path = join(folder, 'new', 'run')
  const result = await cliJson(['train', '--mixing', 'spiral', '--save', path])
  expect(result.r2).toBeGreaterThan(0.985)
  expect(result.orthogonalityError).toBeLessThan(0.1)
  expect(result.seconds).toBeGreaterThan(0)
  expect(await savedIn(path)).toMatchObject({
    shapes: [
      [10_000, 2],
      [10_000, 2],
    ],
    r2: expect.closeTo(result.r2, 6),
    orthogonalityError: expect.closeTo(result.orthogonalityError, 6),
    procrustesError: expect.closeTo(result.procrustesError, 6),
  })
})

test('coupling layers work beyond three dimensions', async () => {
  const path = join(folder, 'wide')
  const { r2 } = await cliJson(['train', '--mixing', 'coupling', '--dim', '4', '--save', path])
  expect(r2).toBeGreaterThan(0.9)
  expect((await savedIn(path)).shapes[1]).toEqual([10_000, 4])
})

test('the spectral solver gives eigenvalues that descend from 1', async () => {
  const { eigenvalues, r2 } = await cliJson(['train', '--mixing', 'banana', '--method', 'spectral', '--rho', '0.8'])
  expect(eigenvalues).toEqual([0, 1, 1, 2, 2, 2, 3, 3, 3, 3].map((degree) => expect.closeTo(0.8 ** degree, 1.1)))
  expect(r2).toBeGreaterThan(0.98)
})

test('the numbers do not depend on the workers', async () => {
  const run = async (workers) => ({
    ...(await cliJson(['train', '--mixing', 'twist', ...brief, '--workers', workers])),
    seconds: 0,
  })
  expect(await run('1')).toEqual(await run('3'))
})

test('without --json it prints a table', async () => {
  const { stdout } = await cli(['train', '--formula', 'z1; z2 + z1^3', ...brief])
  expect(stdout).toMatch(/orthogonality error +\d\.\d{4}/)
})

test.each([
  [[], /--mixing or --formula/],
  [['--mixing', 'knot'], /knot.*spiral/],
  [['--mixing', 'spiral', '--dim', '3'], /Only --mixing coupling takes --dim/],
  [['--mixing', 'spiral', '--width', '30'], /--width must be a multiple of 4/],
  [['--formula', 'z1'], /--formula must have two or three components/],
  [['--mixing', 'coupling', '--dim', '4', '--method', 'spectral'], /two or three dimensions/],
  [['--mixing', 'spiral', '--learning-rate', '10'], /diverged at step/],
])('train %j exits 2 and names the cause', async (args, cause) => {
  const { status, stdout, stderr } = await cli(['train', ...args, '--json'])
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1])
  expect(stderr).toMatch(cause)
})

test('a folder that cannot be made is reported', async () => {
  const file = join(folder, 'file')
  await writeFile(file, '')
  const { status, stderr } = await cli(['train', '--mixing', 'spiral', '--save', file])
  expect(status).toBe(2)
  expect(stderr).toContain(`Could not save ${file}`)
})
