import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { defaultTraining } from '@shared/learning/settings'
import { launch } from '../support/app'
import { killWorkers, tasksRun, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('Learn it live', () => {
  let app
  const learning = (training = {}, changes = {}) => ({
    ...openingScene,
    chapter: 'learn',
    points: 1500,
    settings: { learn: { training: { ...defaultTraining, ...training } } },
    ...changes,
  })
  const title = async () => (await app.texts())[0]
  const number = async (pattern) => Number(pattern.exec((await app.texts()).join('\n'))[1])

  beforeAll(async () => {
    app = await launch()
    await watchMain(app)
  })
  afterAll(() => expect(app.errors).toEqual([]))

  test('Train ends at a rotation although its workers are killed, and the run can be scrubbed', async () => {
    await app.show(learning())
    expect(await number(/R\^2=([\d.]+)/)).toBeLessThan(0.3)
    await app.control('train').click()
    await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(5)
    await killWorkers(app)
    await expect.poll(title, { timeout: 90_000 }).toContain('it has learned a rotation')
    await app.settled()
    expect(await number(/R\^2=([\d.]+)/)).toBeGreaterThan(0.985)
    expect(await number(/w_1=([\d.]+)/)).toBeGreaterThan(0.98)
    expect(await number(/Qz\\\|\^2=([\d.]+)/)).toBeLessThan(await number(/bound \$([\d.]+)/))

    await app.control('history').locator('[type=range]').fill('10')
    await app.settled()
    expect(await number(/w_1=([\d.]+)/)).toBeLessThan(0.9)
    await app.control('history').locator('[type=range]').fill('71')
    await app.settled()
  })

  test('the learned map goes on to the Spectrum chapter, and comes back from a PNG', async () => {
    await app.page.locator('[data-chapter="spectrum"]').click()
    await app.settled()
    const saved = await app.scene()
    expect(saved.map.kind).toBe('learned')
    expect(await app.texts()).toContain('trained map')
    const { bytes } = await app.savePng()
    await app.show(openingScene)
    await app.drop([{ name: 'learned.png', bytes }])
    await expect.poll(async () => (await app.scene()).map).toEqual(saved.map)
  })

  test('alignment alone collapses, and divergence stops with a message on the last good state', async () => {
    await app.show(learning({ objective: 'alignment', steps: 500 }, { step: 71 }))
    expect(await title()).toContain('collapses')
    await app.show(learning({ learningRate: 10 }, { step: 71 }))
    expect(await title()).toMatch(/diverged at step \d+/)
    expect((await app.texts()).join()).not.toMatch(/NaN|Infinity/)
  })

  test('choosing a rung paints that eigenfunction', async () => {
    await app.show(learning({}, { settings: { learn: { view: 'spectral' } } }))
    const paint = () =>
      app.page.evaluate(() => [
        ...mehlerLab
          .shown()
          .marks.find(({ type }) => type === 'cloud')
          .layers[0].paint.values.slice(0, 5),
      ])
    const first = await paint()
    await app.page.locator('[data-grip="rung-4"]').press('Enter')
    await app.settled()
    expect(await paint()).not.toEqual(first)
    expect(await title()).toContain('ladder is in the data')
  })

  test('a sweep shows its progress, and stops when cancelled', async () => {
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
