import { describe, expect, test } from 'vitest'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { cli, cliJson } from '../support/cli'
import { compute } from '../support/engine'
import { freshApp } from '../support/fresh-app'
import { scratch } from '../support/lectures'
import { tasksRun, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { savedIn } from '../support/saved-points'
import { learning } from '../support/scenes'
import { lastOf, runOf } from '../unit/learning/support'

const file = scratch()

describe('what is learned', () => {
  test.each([
    { mixing: { kind: 'twist' } },
    { mixing: { kind: 'coupling', dimension: 3 } },
    { mixing: { kind: 'coupling', dimension: 2 }, objective: 'whitening' },
    { mixing: { kind: 'banana' }, objective: 'infonce' },
    { mixing: { kind: 'formula', text: '1000*z1 + 5000; exp(z2/2 + z1/4)/1000' } },
  ])('%j is recovered in a short run', async (settings) => {
    const { metrics } = await lastOf({ ...settings, steps: 500 })
    expect(metrics.r2).toBeGreaterThan(0.95)
    expect(metrics.procrustesError).toBeLessThan(0.15)
  })

  test.each([0, 1])('the spectral solver finds that every function ties at ρ = %i', async (rho) => {
    const { eigenvalues } = await compute(spectralJob, runOf({}, { points: 20_000, rho }))
    for (const { measured } of eigenvalues.slice(1)) expect(measured).toBeCloseTo(rho, 1)
  })
})

describe('train, on the command line', () => {
  test('a default run recovers the spiral, and the saved points agree', async () => {
    const path = file('new/run')
    const result = await cliJson(['train', '--mixing', 'spiral', '--save', path], cli)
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
    const path = file('wide')
    const { r2 } = await cliJson(['train', '--mixing', 'coupling', '--dim', '4', '--save', path])
    expect(r2).toBeGreaterThan(0.9)
    expect((await savedIn(path)).shapes[1]).toEqual([10_000, 4])
  })
})

describe.skipIf(withoutElectron)('interrupting', () => {
  const app = freshApp({ afterLaunch: watchMain })

  test('a sweep shows its progress, and stops when cancelled', async () => {
    await app.show(learning())
    await app.control('view').locator('[value="sweep"]').check()
    await expect.poll(async () => (await app.texts()).join()).toMatch(/each world… [1-8]\/9/)
    await app.control('sweep').click()
    await app.settled()
    const tasks = await tasksRun(app)
    await app.page.waitForTimeout(2500)
    expect(await tasksRun(app)).toBe(tasks)
  })

  test('a run can be restarted, and the app quits in mid-step', async () => {
    await app.show(learning({ steps: 50_000 }))
    for (const button of ['train', 'reseed']) {
      await app.control(button).click()
      await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(2)
    }
    expect((await app.scene()).seed).toBe(8)
    const exit = new Promise((resolve) => app.electron.process().once('exit', resolve))
    await app.close()
    expect(await exit).toBe(0)
  })
})
