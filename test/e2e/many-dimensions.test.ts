import { expect, test } from 'vitest'
import { cliInProcess, cliJson } from '../support/cli'
import { launchForTest } from '../support/fresh-app'
import { scratch } from '../support/lectures'
import { tasksRun, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { savedIn } from '../support/saved-points'
import { light } from '../support/scenes'

const file = scratch()
const matched = ['train', '--mixing', 'coupling', '--encoder', 'matched']

test('train learns ten dimensions, the same with any workers, and saves the pairs that it scores', async () => {
  const args = [...matched, '--dim', '10']
  const trained = await cliJson([...args, '--workers', '1', '--save', file('run')])
  expect(await cliJson([...args, '--workers', '3'])).toEqual({ ...trained, seconds: expect.any(Number) })
  expect(trained.r2).toBeGreaterThan(0.999)
  expect(trained.linearR2).toBeLessThan(0.8)
  expect(trained.procrustesError).toBeLessThan(trained.bound)

  const saved = await savedIn(file('run'))
  expect(saved.shapes).toEqual(Array(2).fill([10_000, 10]))
  expect(saved.r2).toBeCloseTo(trained.r2InSample, 8)
  const { pairs } = await cliJson(['analyze', ...['z', 'h', 'z_next', 'h_next'].map((name) => file(`run/${name}.npy`))])
  expect(pairs.rho.measured).toBeCloseTo(0.9, 2)
  expect(pairs.epsilon).toBeCloseTo(trained.epsilon, 6)
})

test.each([
  [[...matched, '--dim', '7'], /--dim must be even/],
  [[...matched, '--dim', '1026'], /--dim.* to 1024/],
  [[...matched, '--dim', '1'], /--dim must be from 2/],
  [[...matched, '--width', '16'], /--width does not apply/],
  [[...matched, '--method', 'spectral'], /--method does not apply/],
  [['train', '--mixing', 'spiral', '--encoder', 'matched'], /needs --mixing coupling/],
  [['train', '--mixing', 'coupling', '--dim', '16'], /--encoder matched/],
])('%j is refused', async (args, cause) => {
  expect(await cliInProcess(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) })
})

test.skipIf(withoutElectron)('the sweep shows progress, can be cancelled, and keeps what it has finished', async () => {
  const learn = { view: 'dimensions', largestDimension: 1024, sweeping: false }
  const app = await launchForTest({ scene: light({ chapter: 'learn', settings: { learn } }) })
  await watchMain(app)
  const words = async () => (await app.texts()).join('\n')
  const kept = async () => (await app.scene()).settings.learn.dimensionScores?.points ?? []

  await app.control('sweep').click()
  await expect.poll(words).toMatch(/Training in \d+ dimensions… \d+%/)
  await expect.poll(async () => (await kept()).length, { timeout: 60_000 }).toBeGreaterThanOrEqual(6)
  await app.control('sweep').click()
  await app.settled()
  expect(await words()).toContain('Training is stopped')
  const [tasks, points] = [await tasksRun(app), await kept()]

  await app.control('largest').locator('select').selectOption('4')
  await app.settled()
  expect(await words()).toMatch(/SIGReg and whitening keep \$R\^2\\ge \.999\d\$ up to 4D/)
  await app.page.waitForTimeout(300)
  expect([await tasksRun(app), await kept(), app.errors]).toEqual([tasks, points, []])
})
