import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { freshApp } from '../support/fresh-app'
import { lectureText, press } from '../support/lectures'
import { plugProjector } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { learning, light } from '../support/scenes'

describe.skipIf(withoutElectron)('controls', () => {
  const app = freshApp()
  const playButton = async () => (await app.control('play').textContent()).trim()
  const step = async () => (await app.scene()).step
  const formula = () => app.control('formula').locator('textarea')
  const notices = () => app.page.locator('[data-notice]').allTextContents()
  const mixing = (text) => learning({ mixing: { kind: 'formula', text }, steps: 100 })

  describe('the clock', () => {
    test('Reset while playing is undone', async () => {
      await app.show({ step: 20 })
      await press(app, 'Space', 'r')
      expect(await step()).toBeLessThan(20)
      await press(app, 'ControlOrMeta+z')
      expect(await step()).toBeGreaterThanOrEqual(20)
      expect(await playButton()).toBe('Pause')
    })

    test('Step starts a training run from step 0', async () => {
      await app.show(learning({ steps: 100 }))
      await app.control('step').click()
      await expect.poll(step).toBe(1)
      await app.settled()
      expect((await app.texts()).join()).toMatch(/trained [1-9]/)
      expect(await playButton()).toBe('Play')
    })

    test('playing stops at a problem, whose message stays', async () => {
      await app.show(mixing('log(z1); z2'))
      await app.control('play').click()
      await app.settled()
      expect(await playButton()).toBe('Play')
      expect((await app.texts()).join()).toContain('no real value')
    })

    test('playing stops at the end, and in a figure with no clock', async () => {
      await app.show(light({ chapter: 'ou' }))
      const end = await app.page.evaluate(() => mehlerLab.shown().figure.clock.end)
      await app.page.evaluate((step) => mehlerLab.open({ step }, true), end - 0.1)
      await expect.poll(step).toBe(end)
      expect([await playButton(), await app.control('step').isDisabled()]).toEqual(['Play', true])

      await app.show(learning())
      await app.control('play').click()
      await app.page.getByRole('radio', { name: 'Solve' }).check()
      await app.control('play').waitFor({ state: 'detached' })
      await app.page.getByRole('radio', { name: 'Train' }).check()
      expect(await playButton()).toBe('Play')
    })
  })

  describe('boxes', () => {
    test('a mixing with no value is refused at its box', async () => {
      await app.show(mixing('z1; z2 + z1^2'))
      const before = await app.texts()
      await formula().fill('log(z1); z2')
      await formula().press('Enter')
      await app.settled()
      expect(await app.control('formula').getByRole('alert').textContent()).toContain('no real value')
      expect(await app.texts()).toEqual(before)
    })

    test('a command waits for a formula that the workers are still judging', async () => {
      await app.show({ map: { kind: 'formula', text: 'z1; z2; z3' } })
      const text = 'z1 + abs(z2*z1)/4; z2'
      await formula().fill(text)
      expect(extractScene((await app.savePng()).bytes).map.text).toBe(text)
    })

    test('a number is kept when the press that leaves its box lands on a slider of the same map', async () => {
      await app.control('more').locator('summary').click()
      await app.control('angle').locator('input.number').fill('33')
      await app
        .control('latitude')
        .locator('[type=range]')
        .click({ position: { x: 10, y: 5 } })
      const { map } = await app.scene()
      expect(map.angle).toBe(33)
      expect(map.axis[2]).toBeLessThan(-0.9)
    })

    test('in the export dialog, Undo and Esc serve the box and leave the scene and the dialog alone', async () => {
      await press(app, 'BracketLeft', 'ControlOrMeta+e')
      const dialog = app.page.getByRole('dialog')
      await dialog.locator('[data-control="picture-size"] select').selectOption('custom')
      const width = dialog.locator('[data-control="pictureWidth"] input')
      await width.fill('800')
      await width.press('Tab')
      await width.fill('900')
      await width.press('Escape')
      expect(await width.inputValue()).toBe('800')
      await press(app, 'ControlOrMeta+z', 'ControlOrMeta+z')
      await app.menu('undo')
      await app.settled()
      expect([await width.inputValue(), (await app.scene()).rho]).toEqual(['2,560', 0.89])
    })

    test('the presenter window’s boxes have the context menu and Undo', async () => {
      await app.inMain(({ Menu }) => {
        Menu.prototype.popup = function ({ window }) {
          globalThis.poppedUp = [window.getTitle(), ...this.items.map(({ role }) => role)]
        }
      })
      await press(app, 'F5')
      const [presenter] = await Promise.all([app.electron.waitForEvent('window'), plugProjector(app, true)])
      const box = presenter.locator('[data-control="rho"] input.number')
      await box.click({ button: 'right' })
      await expect
        .poll(() => app.inMain(() => globalThis.poppedUp))
        .toEqual([expect.stringContaining('Presenter'), 'cut', 'copy', 'paste', 'selectall'])
      await box.fill('0.3')
      await box.press('Enter')
      expect((await app.scene()).rho).toBe(0.3)
      await box.press('ControlOrMeta+z')
      expect((await app.scene()).rho).toBe(0.9)
      await plugProjector(app, false)
    })
  })

  describe('errors', () => {
    const openTalk = async () => {
      await app.drop([{ name: 'talk.json', bytes: Buffer.from(lectureText([{}, { rho: 0.5 }])) }])
      await app.page.locator('[data-slide="2"]').waitFor()
    }

    test('an old one goes with F5, PageDown or an edit', async () => {
      await openTalk()
      for (const key of ['BracketLeft', 'F5', 'PageDown', 'PageDown', 'F5']) {
        await app.drop([{ name: 'notes.doc', bytes: Buffer.from('?') }])
        await expect.poll(notices).toEqual([expect.stringContaining('notes.doc')])
        await press(app, key)
        expect(await notices(), key).toEqual([])
      }
    })

    test('a failed save keeps off the projector, comes back after the talk, and goes with a save', async () => {
      await openTalk()
      await app.answerDialogs(join(app.folder, 'missing', 'talk.json'))
      await app.menu('save-lecture-as')
      await app.page.getByRole('alert').waitFor()
      const failure = await notices()
      await press(app, 'PageDown')
      expect(await notices()).toEqual(failure)
      await press(app, 'F5')
      expect(await notices()).toEqual([])
      await press(app, 'Escape')
      expect(await notices()).toEqual(failure)
      await app.answerDialogs(join(app.folder, 'talk.json'))
      await app.menu('save-lecture-as')
      await expect.poll(notices).toEqual([])
    })
  })
})
