import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { gaussian, npy, npz } from '../unit/data/fixtures'

const z = npy(gaussian(200, 2))

describe.skipIf(withoutElectron)('A lag for your data', () => {
  const app = freshApp()
  const report = async () => (await app.scene()).settings.data?.report
  const roles = async () => (await report())?.inputs.map(({ role }) => role)
  const lagBox = () => app.page.locator('dialog [data-control="lag"]')

  async function choose(name, arrays) {
    writeFileSync(join(app.folder, name), npz(arrays))
    await app.answerDialogs(join(app.folder, name))
  }

  async function enterLag(lag) {
    await app.menu('data-lag')
    await lagBox().fill(lag)
    expect(await axeViolations(app.page, { within: 'dialog' })).toEqual([])
    await lagBox().press('Enter')
  }

  test('the chooser takes h with no z, and asks again until it has a lag', async () => {
    await choose('run.npz', { a: z, b: z })
    await app.menu('open-data')
    await app.page.locator('[data-role="h"]').selectOption(['b'])
    await app.control('measure').click()
    await app.page.getByText('h alone cannot be judged').waitFor()
    expect(await axeViolations(app.page, { within: 'dialog' })).toEqual([])
    await lagBox().fill('195')
    await app.page.getByText('from 1 to 190').waitFor()
    expect(await app.control('measure').isDisabled()).toBe(true)
    await lagBox().fill('2')
    await app.control('measure').click()
    await expect.poll(roles).toEqual(['h'])
  })

  test('the open files are measured again, and a lag that is too long leaves the figure alone', async () => {
    await choose('run.npz', { z, h: z })
    await app.menu('open-data')
    await expect.poll(roles).toEqual(['z', 'h'])
    await app.answerDialogs(join(app.folder, 'missing.npz'))
    await enterLag('4')
    await expect.poll(async () => (await report()).pairs?.count).toBe(196)
    const before = await report()
    await enterLag('199')
    await app.page.getByText('A lag of 199 leaves too few pairs').waitFor()
    expect(await report()).toEqual(before)
  })

  test('files that are not at hand are asked for, and explicit pairs take no lag', async () => {
    await choose('alone.npz', { h: z })
    await enterLag('3')
    await expect.poll(roles).toEqual(['h'])

    await choose('pairs.npz', { z, h: z, z_next: z, h_next: z })
    await app.menu('open-data')
    await expect.poll(roles).toHaveLength(4)
    await app.menu('data-lag')
    await app.page.getByText('so it takes no lag').waitFor()
  })
})
