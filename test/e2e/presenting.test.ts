import { beforeEach, describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { plugProjector } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { lectureText, press, rho } from '../support/lectures'
import { light } from '../support/scenes'

const twist = (a) => ({ kind: 'twist', a })
const scenes = [{ rho: 0.5 }, { rho: 0.5, map: twist(1) }, { rho: 0.8, map: twist(2) }, { rho: 0.3 }]

describe.skipIf(withoutElectron)('presenting', () => {
  const app = freshApp()
  let page

  const place = () => page.locator('[data-position]').textContent()
  const isBlank = () => page.locator('[data-blank]').isVisible()
  const slider = (within = page) => within.locator('[type=range]').first()
  const windows = () =>
    app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .sort((a, b) => a.id - b.id)
        .map((window) => ({
          x: window.getBounds().x,
          full: process.platform === 'darwin' ? window.isSimpleFullScreen() : window.isFullScreen(),
        })),
    )
  /** Blockers are numbered from 0. */
  const blockers = () =>
    app.inMain(({ powerSaveBlocker }) => [...Array(20).keys()].filter((id) => powerSaveBlocker.isStarted(id)))

  beforeEach(async () => {
    page = app.page
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await plugProjector(app, false)
  })

  async function openTalk() {
    await app.drop([{ name: 'talk.json', bytes: Buffer.from(lectureText(scenes)) }])
    await expect.poll(() => rho(app)).toBe(0.5)
  }

  async function presentFrom(position) {
    await openTalk()
    await press(app, 'F5', ...Array(position - 1).fill('PageDown'))
    await expect.poll(windows).toEqual([{ x: 0, full: true }])
    await app.settled()
  }

  test('with no lecture it shows the current scene, and the display stays awake even when paused', async () => {
    await app.show(light({ rho: 0.42 }))
    expect(await blockers()).toEqual([])
    await press(app, 'F5', 'PageDown', 'F5')
    await expect.poll(windows).toEqual([{ x: 0, full: true }])
    expect([await rho(app), (await blockers()).length]).toEqual([0.42, 1])
    expect(await page.locator('nav, aside').count()).toBe(0)

    const [figure, control] = [await page.locator('canvas[role=img]').boundingBox(), await slider().boundingBox()]
    expect(control.y).toBeGreaterThanOrEqual(figure.y + figure.height)
    expect(figure.height / (await page.evaluate(() => innerHeight))).toBeGreaterThan(0.95)
    await press(app, 'Escape')
    await expect.poll(blockers).toEqual([])
    await expect.poll(windows).toMatchObject([{ full: false }])
  })

  test('a clicker key takes one step whichever control has the focus, moves no slider and reloads nothing', async () => {
    await openTalk()
    await page.evaluate(() => (globalThis.sameLoad = true))
    await slider().focus()
    await press(app, 'F5', 'PageDown')
    await app.settled()
    await press(app, 'Tab')
    for (const [key, position, blank, a] of [
      ['PageDown', '3 / 4', false, 2],
      ['PageUp', '2 / 4', false, 1],
      ['F5', '2 / 4', false, 1],
      ['Period', '2 / 4', true, 1],
      ['b', '2 / 4', false, 1],
      ['b', '2 / 4', true, 1],
      ['PageDown', '2 / 4', false, 1],
    ]) {
      await slider().focus()
      await press(app, key)
      expect([key, await place(), await isBlank(), (await app.scene()).map.a]).toEqual([key, position, blank, a])
    }
    await press(app, 'Escape', 'F5')
    expect([await place(), await page.evaluate(() => globalThis.sameLoad)]).toEqual(['2 / 4', true])

    // A held key takes one step, and the keys work in a number box except in the middle of typing.
    await page.keyboard.down('PageDown')
    await page.keyboard.down('PageDown')
    await page.keyboard.up('PageDown')
    expect(await place()).toBe('3 / 4')
    await page.locator('input.number').focus()
    await press(app, '0', 'Period', '5', 'Enter')
    expect([(await app.scene()).map.a, await isBlank()]).toEqual([0.5, false])
    await press(app, 'Period')
    expect(await isBlank()).toBe(true)
    await press(app, 'Period', '3', 'PageUp')
    expect([await place(), (await app.scene()).map.a]).toEqual(['2 / 4', 1])

    // Arrows go back to the clicker once the pointer has used the slider, and the ends hold.
    await slider().click()
    expect((await app.scene()).map.a).not.toBe(1)
    await press(app, 'ArrowRight', 'ArrowDown', 'ArrowRight')
    expect(await place()).toBe('4 / 4')
    await press(app, 'Home', 'PageUp')
    expect(await place()).toBe('1 / 4')
  })

  test('ρ and the map glide within a chapter, a jump is cross-faded, and reduced motion does neither', async () => {
    await presentFrom(1)
    async function watchStep(key, target) {
      await app.settled()
      await page.evaluate(() => {
        const seen = (globalThis.seen = { rhos: [], faded: false })
        const look = () => {
          seen.rhos.push(mehlerLab.scene().rho)
          seen.faded ||= document.getAnimations().some(({ effect }) => effect.getTiming().duration > 0)
          if (globalThis.seen === seen) requestAnimationFrame(look)
        }
        look()
      })
      await press(app, key)
      await expect.poll(() => app.scene()).toMatchObject(target)
      await app.settled()
      await page.locator('[data-veil]').waitFor({ state: 'hidden' })
      const { rhos, faded } = await page.evaluate(() => [globalThis.seen, (globalThis.seen = null)][0])
      return { glided: rhos.some((value) => value > 0.5 && value < 0.8), faded }
    }
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    expect(await watchStep('PageDown', scenes[1])).toEqual({ glided: false, faded: true })
    expect(await watchStep('PageDown', scenes[2])).toEqual({ glided: true, faded: false })
    await page.emulateMedia({ reducedMotion: 'reduce' })
    expect(await watchStep('PageUp', scenes[1])).toEqual({ glided: false, faded: false })
  })

  test('the spotlight follows the pointer and the keys', async () => {
    await presentFrom(2)
    const centre = async () => {
      const { x, y, width, height } = await page.locator('[data-spotlight] > div').boundingBox()
      return [x + width / 2, y + height / 2].map(Math.round)
    }
    await press(app, 'o')
    await page.mouse.move(300, 200)
    await expect.poll(centre).toEqual([300, 200])
    await press(app, 'Shift+ArrowRight')
    expect((await centre())[0]).toBeGreaterThan(320)
  })

  test('on one display the notes open beside the figure; Esc closes the key sheet and not the talk', async () => {
    await presentFrom(2)
    await press(app, 'v')
    expect(await page.locator('[data-notes]').textContent()).toBe('Notes 2')
    expect(await axeViolations(page)).toEqual([])
    await press(app, 'v', 'Shift+Slash')
    expect(await page.getByRole('dialog').textContent()).toContain('PageDown')
    expect(await axeViolations(page)).toEqual([])
    await press(app, 'Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(await place()).toBe('2 / 4')
  })

  test('a second display gets a presenter window, and unplugging it loses nothing', async () => {
    await presentFrom(2)
    const plugIn = async () => (await Promise.all([app.electron.waitForEvent('window'), plugProjector(app, true)]))[0]
    const seconds = async (view) =>
      (await view.getByRole('timer').textContent()).split(':').reduce((m, s) => 60 * m + +s)
    const presenter = await plugIn()
    await expect.poll(windows).toEqual([
      { x: 1280, full: true },
      { x: 0, full: false },
    ])
    await presenter.locator('[data-next] canvas').waitFor()
    expect(await page.locator('[data-notes]').count()).toBe(0)
    expect(await axeViolations(presenter)).toEqual([])

    await slider(presenter).focus()
    await presenter.keyboard.press('PageDown')
    expect([await place(), await presenter.locator('[data-notes]').textContent()]).toEqual(['3 / 4', 'Notes 3'])
    await slider(presenter).fill('0.25')
    await presenter.locator('[data-control="swap"]').click()
    await expect.poll(windows).toMatchObject([{ x: 0 }, { x: 1280 }])
    await presenter.locator('[data-control="swap"]').click()
    await expect.poll(() => seconds(presenter)).toBeGreaterThan(0)
    const [scene, elapsed] = [await app.scene(), await seconds(presenter)]
    expect(scene.rho).toBe(0.25)

    await plugProjector(app, false)
    await expect.poll(windows).toEqual([{ x: 0, full: true }])
    expect([await place(), await app.scene(), (await blockers()).length]).toEqual(['3 / 4', scene, 1])
    const again = await plugIn()
    expect(await seconds(again)).toBeGreaterThanOrEqual(elapsed)

    await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .find((w) => w.id > 1)
        .close(),
    )
    await expect.poll(() => app.control('notes').getAttribute('aria-pressed')).toBe('false')
    await press(app, 'v')
    await expect.poll(windows).toHaveLength(2)
    await press(app, 'Escape')
    await expect.poll(windows).toMatchObject([{ full: false }])
  })
})
