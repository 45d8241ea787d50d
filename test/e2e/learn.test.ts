import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { learning, light } from '../support/scenes'
import { killWorkers, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('Learn it live', () => {
  const app = freshApp({ scene: learning(), afterLaunch: watchMain })
  const title = async () => (await app.texts())[0]
  const number = async (pattern) => Number(pattern.exec((await app.texts()).join('\n'))[1])

  test('Train ends at a rotation although its workers are killed, can be scrubbed, and its map goes on to the Spectrum chapter and a PNG', async () => {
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

    await app.page.locator('[data-chapter="spectrum"]').click()
    await app.settled()
    const saved = await app.scene()
    expect(saved.map.kind).toBe('learned')
    expect(await app.texts()).toContain('trained map')
    const { bytes } = await app.savePng()
    await app.page.locator('[data-chapter="learn"]').click()
    await app.settled()
    expect(await app.texts()).toContain('trained 1,200 steps')
    await app.show(light())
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

  test('Step leaves step 0, and another objective waits to be trained', async () => {
    await app.show(learning({ steps: 100, width: 12 }))
    await app.control('step').click()
    await expect.poll(app.texts).toContain('trained 1 step')
    await app.control('history').locator('[type=range]').fill('71')
    await expect.poll(app.texts).toContain('trained 100 steps')

    await app.control('objective').locator('select').selectOption('whitening')
    await app.settled()
    expect(await app.texts()).toEqual(expect.arrayContaining(['Whitening', 'trained 0 steps']))
    expect(await app.control('play').innerText()).toBe('Play')
    await app.control('last-run').click()
    await app.settled()
    expect(await app.texts()).toEqual(expect.arrayContaining(['SIGReg', 'trained 100 steps']))
  })

  test('playing a mixing with no value stops at once', async () => {
    await app.show(learning({ mixing: { kind: 'formula', text: 'log(z1); z2' } }))
    await app.control('play').click()
    await app.settled()
    await expect.poll(() => app.control('play').innerText()).toBe('Play')
    expect(await app.control('train').isDisabled()).toBe(true)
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
})
