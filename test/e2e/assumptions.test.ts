import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { sceneOf } from '../support/quick-scene'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('the Assumptions chapter', () => {
  const app = freshApp()
  const words = async () => (await app.settled(), (await app.texts()).join('\n'))
  async function open(view) {
    await app.show(sceneOf('assumptions'))
    await app.control('view').locator('select').selectOption(view)
  }

  test('trains a run that sticks, and a larger nudge frees it', async () => {
    await open('stuck')
    expect(await words()).toMatch(/run 1 is stuck[^]*8 of 8 nudges fall back/)
    const box = app.control('nudge').locator('input').first()
    await box.fill('1.5')
    await box.press('Enter')
    expect(await words()).toMatch(/can take it lower[^]*nudges end lower/)
    await app.control('replay').click()
    await expect.poll(async () => (await app.texts())[0]).toContain('where will each run end?')
  })

  test('steers as well through a rotation, until the cost singles out an axis', async () => {
    await open('lqr')
    expect(await words()).toContain('the very same path')
    await app.control('oneAxis').click()
    expect(await words()).toMatch(/costs \d+% more/)
  })

  test('straightens the slowest feature in a Gaussian world', async () => {
    await open('eigenfunctions')
    expect(await words()).toContain('but bends')
    await app.control('gaussian').click()
    expect(await words()).toMatch(/is a straight line[^]*lambda_1=1\.00[^]*lambda_2=2\.00[^]*lambda_3=3\.00/)
  })
})
