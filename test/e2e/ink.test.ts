import { readFileSync } from 'node:fs'
import { beforeEach, describe, expect, test } from 'vitest'
import { range } from '@shared/base/numbers'
import { decodePoints, encodePoints } from '@shared/document/ink'
import { extractScene } from '@shared/document/png'
import { axeViolations } from '../support/axe'
import { exportAs, startExport } from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { lectureText, press, rho } from '../support/lectures'
import { picture } from '../support/pixels'
import { plugProjector } from '../support/probes'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('ink', () => {
  const app = freshApp()
  const strokes = async () => (await app.scene()).ink ?? []
  const place = () => app.page.locator('[data-position]').textContent()
  const isRed = ([r, g, b, a]) => a > 200 && r > 150 && g < 80 && b < 80

  beforeEach(async () => {
    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    await plugProjector(app, false)
  })

  /** Starts a level line through the middle of the drawing surface, and leaves the button down. */
  async function startLine(page) {
    const { x, y, width, height } = await page.locator('[data-ink]').boundingBox()
    await page.mouse.move(x + 0.4 * width, y + height / 2)
    await page.mouse.down()
    await page.mouse.move(x + 0.6 * width, y + height / 2, { steps: 4 })
  }

  const middleOf = (selector) =>
    app.page
      .locator(selector)
      .first()
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data])

  test('in a talk, from the presenter window: the room sees it wet, and the clicker leaves it on its slide', async () => {
    await app.drop([{ name: 'talk.json', bytes: Buffer.from(lectureText([{ rho: 0.5 }, { rho: 0.6 }])) }])
    await expect.poll(() => rho(app)).toBe(0.5)
    await press(app, 'F5')
    const [presenter] = await Promise.all([app.electron.waitForEvent('window'), plugProjector(app, true)])
    await presenter.locator('[data-control=pen]').click()
    await app.settled()
    await startLine(presenter)
    expect([isRed(await middleOf('[data-ink] canvas')), await strokes()]).toEqual([true, []])
    expect(await app.page.locator('.ink-palette').count()).toBe(0)

    await presenter.keyboard.press('PageDown')
    await presenter.mouse.up()
    expect([await place(), await strokes()]).toEqual(['2 / 2', []])
    await presenter.keyboard.press('ArrowLeft')
    await expect.poll(() => middleOf('.figure canvas').then(isRed)).toBe(true)
    expect(await axeViolations(presenter)).toEqual([])

    await presenter.keyboard.press('w')
    expect([await place(), (await app.scene()).content.layout]).toEqual(['2 / 3', 'board'])
    await presenter.keyboard.press('Escape')
    expect([await app.page.locator('[data-ink]').count(), await place()]).toEqual([0, '2 / 3'])
    await press(app, 'Escape')
    await app.page.locator('[data-position]').waitFor({ state: 'detached' })
  })

  test('a stylus has pressure and an eraser end, and a palm or a second finger leaves no mark', async () => {
    await press(app, 'w')
    await app.settled()
    const session = await app.page.context().newCDPSession(app.page)
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 200, id })) })
    const stylus = (type, x, force) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y: 300,
        force,
        pointerType: 'pen',
        button: 'left',
        clickCount: 1,
      })

    await touch('touchStart', 300)
    await touch('touchStart', 300, 700)
    await touch('touchMove', 350, 750)
    await touch('touchEnd')
    await expect.poll(strokes).toHaveLength(1)

    await touch('touchStart', 600)
    await stylus('mousePressed', 400, 0.2)
    await stylus('mouseMoved', 500, 0.9)
    await stylus('mouseReleased', 500, 0)
    await touch('touchEnd')
    const [, written, ...others] = await strokes()
    expect([decodePoints(written.points).map(([, , pressure]) => +pressure.toFixed(1)), others]).toEqual([
      [0.2, 0.9],
      [],
    ])

    // The protocol cannot turn a stylus over, so this event is made by hand.
    const over = { pointerId: 1, pointerType: 'pen', button: 5, buttons: 32, clientX: 450, clientY: 300 }
    for (const type of ['pointerdown', 'pointerup']) await app.page.dispatchEvent('[data-ink]', type, over)
    expect((await strokes()).map(({ points }) => decodePoints(points)[0].length)).toEqual([2])
  })

  test('much ink stays over the clouds while they play', async () => {
    const drawn = await app.page.evaluate(() => {
      const { marks, framing } = mehlerLab.shown()
      return { at: marks.find(({ type }) => type === 'cloud').view.origin, ...framing }
    })
    const { at, width, height, scale } = drawn
    const anchor = { part: 'page', box: [0, 0, width, height], at }
    const lineAt = (y) => encodePoints([-50, 0, 50].map((x) => [at[0] + x, at[1] + y]))
    const ink = range(-30, 30).map((y) => ({ tool: 'pen', colour: 'red', points: lineAt(y), anchor }))
    await app.page.evaluate((ink) => mehlerLab.open({ ink }, true), ink)
    await app.page.waitForFunction(() => mehlerLab.scene().step > 0.5)
    const patch = await app.page.locator('.figure canvas').evaluate(
      (canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x - 10, y - 10, 20, 20).data],
      at.map((value) => value * scale),
    )
    expect(range(0, 399).every((i) => isRed(patch.slice(4 * i, 4 * i + 4)))).toBe(true)
  })

  test('the keys alone draw, erase and undo', async () => {
    await press(app, 'Shift+P')
    await app.page.locator('[data-nib]').waitFor()
    await press(app, 'Enter', 'ArrowRight', 'ArrowRight', 'Shift+ArrowDown', 'Space')
    const [start, , , end] = decodePoints((await strokes())[0].points)
    expect([end[0] - start[0], end[1] - start[1]]).toEqual([40, 4])
    expect(await axeViolations(app.page)).toEqual([])
    await press(app, 'd', 'Enter', 'Enter')
    expect(await strokes()).toEqual([])
    await press(app, 'ControlOrMeta+z')
    expect(await strokes()).toHaveLength(1)
  })

  test('a board exports with its ink, or with no trace of it', async () => {
    await press(app, 'w')
    await app.settled()
    await startLine(app.page)
    await app.page.mouse.up()
    const [{ points }] = await strokes()
    const exported = async (...request) => readFileSync(await exportAs(app, ...request))

    const inked = await exported('inked.png', 'png')
    expect([isRed(picture(inked).at(960, 540)), extractScene(inked).ink.length]).toEqual([true, 1])
    expect(String(await exported('inked.svg', 'svg'))).toMatch(/id="ink-page"[^>]*><path/)
    expect(String(await exported('inked.pdf', 'page'))).toMatch(/^%PDF/)
    expect(String(await exported('inked.html', 'handout'))).toContain(points)

    const clean = await exported('clean.png', 'png', { 'export-ink': false })
    expect([isRed(picture(clean).at(960, 540)), extractScene(clean).ink]).toEqual([false, undefined])
    expect(String(await exported('clean.html', 'handout'))).not.toContain(points)

    await app.inMain(({ dialog }) => {
      dialog.showSaveDialog = async (_, { defaultPath }) => ((globalThis.offered = defaultPath), { canceled: true })
    })
    await startExport(app.page, 'svg')
    await expect.poll(() => app.inMain(() => globalThis.offered)).toMatch(/mehler-lab-board\.svg$/)
  })
})
