import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { openSlides, press, titles } from '../support/lectures'
import { liveSlide, noisePicture, pictureSlide, textSlide } from '../support/own-slides'
import { plugProjector } from '../support/probes'
import { withoutElectron } from '../support/runtime'

const question = { text: 'Which is it?', choices: [], correct: [], answer: 'A rotation' }
const slides = [
  ...[...'ABCDEFGHIJK'].map((title, i) => (i % 2 ? pictureSlide(title, noisePicture(i)) : textSlide(title))),
  liveSlide('A rotation', { question }),
]

describe.skipIf(withoutElectron)('the overview, and copying slides', () => {
  const app = freshApp()
  const order = async () => (await titles(app)).join('')
  const place = () => app.page.locator('[data-position]').textContent()
  const cursor = (page = app.page) => page.locator('[data-tile].cursor').getAttribute('data-tile').then(Number)
  const overviews = (page = app.page) => page.locator('[data-overview]').count()

  test('in mid-talk it jumps by keys, number and click, betrays no answer, and Esc closes only itself', async () => {
    const { page } = app
    await openSlides(app, slides)
    await press(app, 'F5', 's')
    await expect.poll(() => page.locator('[data-tile] canvas').count()).toBe(slides.length)
    expect(await page.locator('[data-tile="12"]').textContent()).toContain('Which is it?')
    expect(await page.locator('[data-overview]').innerHTML()).not.toContain('A rotation')
    expect(await axeViolations(page)).toEqual([])

    await press(app, 'End', 'ArrowLeft', 'PageUp', 'Delete')
    expect([await cursor(), await place()]).toEqual([10, '1 / 12'])
    await press(app, 'Home', 'ArrowDown')
    const [first, below] = await Promise.all(
      [1, await cursor()].map((tile) => page.locator(`[data-tile="${tile}"]`).boundingBox()),
    )
    expect([below.x, below.y > first.y]).toEqual([first.x, true])
    await press(app, 'Escape')
    expect([await overviews(), await place()]).toEqual([0, '1 / 12'])

    await press(app, 's', '9', '9', 'Enter')
    expect([await overviews(), await place()]).toEqual([1, '1 / 12'])
    await press(app, '1', '1', 'Enter')
    expect([await overviews(), await place()]).toEqual([0, '11 / 12'])
    await press(app, 's', 'PageUp', 'F5')
    expect(await place()).toBe('10 / 12')
    await press(app, 's')
    await page.locator('[data-tile="3"]').click()
    expect([await overviews(), await place()]).toEqual([0, '3 / 12'])
  })

  test('with a presenter window it opens there, whichever window has the keys, and follows an unplugging', async () => {
    await openSlides(app, slides)
    await plugProjector(app, false)
    await press(app, 'F5')
    const [presenter] = await Promise.all([app.electron.waitForEvent('window'), plugProjector(app, true)])
    await presenter.locator('[data-notes]').waitFor()
    await press(app, 's', 'ArrowRight')
    await presenter.keyboard.press('ArrowRight')
    await presenter.locator('[data-tile="2"] canvas').waitFor()
    expect([await overviews(), await cursor(presenter), await place()]).toEqual([0, 3, '1 / 12'])
    await presenter.keyboard.press('Enter')
    await press(app, 's', 'Escape')
    expect([await overviews(presenter), await place()]).toEqual([0, '3 / 12'])

    await presenter.keyboard.press('s')
    await plugProjector(app, false)
    await app.page.locator('[data-overview][open]').waitFor()
    expect(await app.page.locator('[data-overview]').innerHTML()).not.toContain('A rotation')
  })

  test('slides are duplicated, cut and pasted by keys and by the menu, also into another lecture', async () => {
    const { page } = app
    await openSlides(app, slides.slice(0, 4))
    await page.locator('[data-slide="2"]').click()
    await press(app, 'ControlOrMeta+d')
    expect(await order()).toBe('ABBCD')
    await press(app, 'ControlOrMeta+x')
    await expect.poll(order).toBe('ABCD')
    await press(app, 'End', 'ControlOrMeta+v')
    await expect.poll(order).toBe('ABCDB')

    await press(app, 's', 'Home', 'Shift+ArrowRight')
    await page.locator('[data-tile="4"]').click({ modifiers: ['ControlOrMeta'] })
    expect(await axeViolations(page)).toEqual([])
    await press(app, 'ControlOrMeta+c', 'ControlOrMeta+a', 'Delete')
    expect(await order()).toBe('')
    await press(app, 'ControlOrMeta+z', 'Escape')
    expect(await order()).toBe('ABCDB')

    await app.menu('new-lecture')
    await page.locator('[data-answer="discard"]').click()
    await app.menu('paste-scenes')
    await expect.poll(order).toBe('ABD')
    await page.locator('[data-slide="2"]').click()
    expect((await app.scene()).content.picture).toEqual(slides[1].scene.content.picture)
    await app.menu('cut-scenes')
    await expect.poll(order).toBe('AD')
    expect(await app.inMain(({ clipboard }) => clipboard.readText())).toContain(slides[1].scene.content.picture.data)

    // A box takes text as usual, and other text is passed over unless slides were asked for.
    await app.inMain(({ clipboard }) => clipboard.writeText('Plain'))
    await press(app, 'ControlOrMeta+v')
    await app.control('scene-notes').focus()
    await press(app, 'ControlOrMeta+v')
    await expect.poll(() => app.control('scene-notes').inputValue()).toBe('Plain')
    expect(await page.getByRole('alert').count()).toBe(0)
    await app.menu('paste-scenes')
    await page.getByText('no scenes on the clipboard').waitFor()
    expect(await order()).toBe('AD')
  })

  test('a thumbnail keeps its picture until that of the changed slide is ready', async () => {
    await openSlides(app, [liveSlide('A')])
    const canvas = await app.page.locator('[data-slide] canvas').elementHandle()
    const picture = () => canvas.evaluate((element) => element.isConnected && element.toDataURL())
    const before = await picture()
    await press(app, 'BracketLeft', 'ControlOrMeta+Shift+Enter')
    await expect.poll(picture).not.toBe(before)
    expect(await picture()).toMatch(/^data:/)
  })

  test('the key sheet fits a small window in both languages', async () => {
    for (const key of ['l', 'l']) {
      await press(app, key, 'F1')
      const overflow = await app.page.getByRole('dialog').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)
      expect(overflow).toBe(0)
      await press(app, 'Escape')
      await app.page.getByRole('dialog').waitFor({ state: 'detached' })
      // A dialog is hidden at once, but its close event comes with the next frame.
      await app.settled()
    }
  })
})
