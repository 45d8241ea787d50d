import { expect, test } from 'vitest'
import { cli, cliInProcess, cliJson } from '../support/cli'
import { scratch } from '../support/lectures'
import { savedIn } from '../support/saved-points'

const file = scratch()

const brief = ['--steps', '100', '--width', '12']

test('the saved points have the scores that are printed', async () => {
  const { r2 } = await cliJson(['train', '--mixing', 'spiral', ...brief, '--save', file('run')], cli)
  expect((await savedIn(file('run'))).r2).toBeCloseTo(r2, 6)
})

test('analyze recognises the saved pairs, and agrees on ε, δ and the bound', async () => {
  const trained = await cliJson([
    'train',
    '--mixing',
    'banana',
    '--steps',
    '400',
    '--rho',
    '0,9',
    '--save',
    file('run'),
  ])
  const names = ['h_next', 'z', 'h', 'z_next'].map((name) => file(`run/${name}.npy`))
  const { pairs } = await cliJson(['analyze', ...names])
  expect(pairs.rho.measured).toBeCloseTo(0.9, 2)
  expect(trained).toMatchObject({ rho: 0.9, epsilon: expect.closeTo(pairs.epsilon, 6), noBound: null })
  expect(trained.delta).toBeCloseTo(pairs.delta, 3)
  expect(trained.bound).toBeCloseTo(pairs.bound, 2)
  expect(trained.bound).toBeGreaterThan(trained.procrustesError)
})

test.each([
  [['--shape', '1'], /z ~ N\(0, I\)/],
  [['--rho', '1'], /0 < ρ < 1/],
])('train %j gives no bound, and says why', async (args, reason) => {
  const { bound, noBound } = await cliJson(['train', '--mixing', 'banana', ...brief, ...args])
  expect([bound, noBound]).toEqual([null, expect.stringMatching(reason)])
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
  const { stdout } = await cliInProcess(['train', '--formula', 'z1; z2 + z1^3', ...brief])
  expect(stdout).toMatch(/orthogonality error +\d\.\d{4}/)
})

test.each([
  [[], /--mixing or --formula/],
  [['--mixing', 'knot'], /knot.*spiral/],
  [['--mixing', 'spiral', '--dim', '3'], /Only --mixing coupling takes --dim/],
  [['--mixing', 'coupling', '--dim', '9'], /--dim must be from 2 to 8/],
  [['--mixing', 'spiral', '--rho', '0.9,0.5'], /Give one --rho/],
  [['--mixing', 'spiral', '--width', '30'], /--width must be a multiple of 4/],
  [['--formula', 'z1'], /--formula must have two or three components/],
  [['--mixing', 'coupling', '--dim', '4', '--method', 'spectral'], /two or three dimensions/],
  [['--mixing', 'spiral', '--learning-rate', '10'], /diverged at step/],
])('train %j exits 2 and names the cause', async (args, cause) => {
  const { status, stdout, stderr } = await cliInProcess(['train', ...args, '--json'])
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1])
  expect(stderr).toMatch(cause)
})

test('a folder that cannot be made is reported', async () => {
  const path = file('file', '')
  const { status, stderr } = await cliInProcess(['train', '--mixing', 'spiral', '--save', path])
  expect(status).toBe(2)
  expect(stderr).toContain(`Could not save ${path}`)
})
