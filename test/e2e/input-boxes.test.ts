import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const WHOLE = 'z1 + 0.3*z2^2; z2; z3'

describe.skipIf(withoutElectron)('input boxes', () => {
  const app = freshApp({ scene: light({ map: { kind: 'formula', text: WHOLE } }) })
  const number = () => app.control('rho').locator('input.number')
  const formula = () => app.control('formula').locator('textarea')
  const rho = async () => (await app.scene()).rho
  const alerts = () => app.page.getByRole('alert').count()
  const canUndo = () => app.inMain(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').enabled)

  test('Undo goes by focus, once, by key or by menu, and on any layout', async () => {
    const session = await app.page.context().newCDPSession(app.page)
    const modifiers = process.platform === 'darwin' ? 4 : 2
    const onLayout = (key, code) => () =>
      session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, modifiers })
    for (const undo of [
      () => app.page.keyboard.press('ControlOrMeta+z'),
      () => app.menu('undo'),
      onLayout('z', 'KeyY'),
      onLayout('z', 'KeyW'),
      onLayout('я', 'KeyZ'),
    ]) {
      for (const typed of ['0.5', '0.50', '0.4']) {
        await number().fill(typed)
        await number().press('Enter')
      }
      await number().fill('0.3')
      for (const expected of [0.4, 0.5, 0.9]) {
        await undo()
        await expect.poll(() => number().inputValue(), { interval: 10 }).toBe(expected.toFixed(2))
        expect(await rho()).toBe(expected)
      }
    }
    await number().blur()
    await expect.poll(canUndo).toBe(false)
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: '?', code: 'Minus', modifiers: 8 })
    await app.page.getByRole('dialog', { name: 'Keys' }).waitFor()
  })

  test('a PNG has the number not yet entered and no prefix of a formula; refused text leaves with the next change', async () => {
    await formula().selectText()
    await formula().pressSequentially('z1 + foo(z2); z2; z3')
    await number().fill('0.25')
    expect([(await app.scene()).map.text, await alerts()]).toEqual([WHOLE, 1])
    expect(extractScene((await app.savePng()).bytes)).toMatchObject({ rho: 0.25, map: { text: WHOLE } })
    expect([await formula().inputValue(), await alerts()]).toEqual([WHOLE, 0])

    for (const change of [() => app.control('rho').locator('[type=range]').fill('0.5'), () => app.show({ seed: 8 })]) {
      await number().fill('7')
      await number().press('Enter')
      expect(await alerts()).toBe(1)
      await change()
      await expect.poll(() => number().inputValue()).toBe('0.50')
      expect(await alerts()).toBe(0)
    }
  })
})
