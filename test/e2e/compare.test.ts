import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('comparing', () => {
  const app = freshApp()

  async function press(...keys) {
    for (const key of keys) await app.page.keyboard.press(key)
    await app.settled()
  }
  const panels = () => app.page.evaluate(() => mehlerLab.shown().parts.flatMap(({ id, panel }) => (panel ? id : [])))

  test('is pinned, changed, turned, swapped, saved and undone by the keyboard', async () => {
    const before = await app.scene()
    await press('m')
    expect(await panels()).toEqual(['a:h', 'a:loss', 'h', 'loss'])
    await press('[')
    expect(await app.texts()).toContain('Correlation ρ: 0.90 against 0.89')
    expect(await axeViolations(app.page)).toEqual([])

    await app.page.locator('[data-grip="a:h"]').focus()
    await press('ArrowRight')
    const turned = await app.scene()
    expect(turned.map).toEqual(before.map)
    expect(turned.pinned.map).not.toEqual(before.map)
    await press('Shift+M')
    expect(await app.scene()).toMatchObject({ rho: 0.9, map: turned.pinned.map, pinned: { rho: 0.89 } })
    expect(extractScene((await app.savePng()).bytes)).toMatchObject({ rho: 0.9, pinned: { rho: 0.89 } })

    await press('m')
    expect(await panels()).toEqual(['z', 'map', 'h', 'decay', 'loss'])
    await press(...Array(5).fill('ControlOrMeta+z'))
    expect(await app.scene()).toEqual(before)
  })

  test('plays on both sides, goes along to another chapter, and warns of small type', async () => {
    await app.control('panels').locator('summary').click()
    await app.control('pin').click()
    await press('[', '4')
    expect(await panels()).toEqual(['a:partial', 'a:slice', 'partial', 'slice'])
    await app.control('show-all').click()
    await app.control('fit-panels').click()
    await app.settled()
    expect(await panels()).toHaveLength(4)

    await app.page.keyboard.press('1')
    await app.page.waitForFunction(() => mehlerLab.scene().step > 1.2)
    expect(await app.page.evaluate(() => mehlerLab.shown().marks.filter(({ type }) => type === 'cloud').length)).toBe(2)
    await app.control('unpin').click()
    expect(await app.scene()).not.toHaveProperty('panels')
  })
})
