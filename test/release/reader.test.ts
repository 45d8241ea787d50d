import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { lacks } from '../support/exports'
import { press } from '../support/lectures'
import { pretendOldSafari } from '../support/old-safari'
import { isColourful, picture } from '../support/pixels'
import { laptop, readerInChromium } from '../support/reader'
import { numberOf, pages } from '../support/reader-lecture'

const count = Object.keys(pages).length
const idsIn = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => elements.map(({ dataset }) => dataset.control))
const panelsOf = (page) => page.evaluate(() => mehlerLab.shown().panels.map(({ id }) => id))

describe.skipIf(lacks('chromium'))('the reader, with a mouse and keys', () => {
  const open = readerInChromium()

  test('keeps its place through a reload and the browser’s Back, with storage blocked', async () => {
    const { page, control, place, headline } = await open(laptop, undefined, pretendOldSafari)
    expect([await place(), await headline()]).toEqual([1, 'Why the best encoder is a rotation'])
    expect(await control('reader-back').isDisabled()).toBe(true)
    await control('reader-next').click()
    await press({ page }, 'ArrowRight')
    await control('reader-contents').click()
    await page.locator('[data-page="9"]').click()
    await expect.poll(() => new URL(page.url()).hash).toBe('#9')
    await page.reload()
    expect(await place()).toBe(9)
    for (const earlier of [3, 2, 1]) {
      await page.goBack()
      await expect.poll(place).toBe(earlier)
    }
    await page.goForward()
    await expect.poll(place).toBe(2)

    for (const [typed, reached] of [
      ['999', count],
      ['nonsense', 1],
      ['4', 4],
      ['0', 1],
    ]) {
      await page.evaluate((typed) => (location.hash = typed), typed)
      await expect.poll(() => new URL(page.url()).hash).toBe(`#${reached}`)
      expect(await place()).toBe(reached)
    }
  })

  test('shows a slide’s words as text, all its panels and lines at once, and only its controls', async () => {
    const { page, control, goTo, headline } = await open(laptop, 'text')
    expect(await headline()).toBe('The loss  *is* 2*3 <b>')
    expect(await page.locator('[data-text] li').count()).toBe(2)
    expect(await page.locator('[data-text] figure').textContent()).toBe('A gradient')
    expect(await page.locator('[data-text] img').evaluate(({ naturalWidth }) => naturalWidth)).toBe(320)

    await goTo('clouds')
    expect(await panelsOf(page)).toEqual(['z', 'h'])
    expect(await idsIn(page, '.dock [data-control]')).toEqual(['play'])
    await page.locator('[data-reading] strong').dblclick()
    expect(await page.evaluate(() => String(getSelection()))).toBe('Drag')
    await control('language').click()
    expect(await page.locator('[data-reading] strong').textContent()).toBe('拖动')

    await goTo('whole')
    expect(await idsIn(page, '.dock [data-control]')).toEqual(['play', 'a'])
    await goTo('goal')
    expect(await idsIn(page, '.fields > [data-control]')).toEqual(['a', 'rho'])
  })

  test('draws a picture, a board, ink on a panel and both sides of a comparison', async () => {
    const { page, goTo } = await open(laptop, 'picture')
    expect((await page.getByAltText('Sunrise').boundingBox()).width).toBeGreaterThan(900)
    await goTo('board')
    const board = picture(await page.locator('[data-inked] img').screenshot())
    expect(board.shareOf(isColourful)).toBeGreaterThan(0.001)
    await goTo('ink')
    expect(await page.evaluate(() => mehlerLab.shown().layers.map(({ id }) => id))).toContain('ink-h')
    expect(await page.locator('[data-inked]').count()).toBe(0)
    await goTo('comparison')
    expect(await page.evaluate(() => mehlerLab.shown().marks.filter(({ type }) => type === 'cloud').length)).toBe(4)
  })

  test('gives a question’s answer away nowhere until a choice is picked', async () => {
    const { page, control, goTo, settled } = await open(laptop, 'question')
    await control('reader-contents').click()
    const everything = await page.locator('#app').innerHTML()
    for (const secret of ['The twist loses', 'always costs', 'raises the loss', 'above its floor', 'Strength'])
      expect(everything).not.toContain(secret)
    await press({ page }, 'Escape')

    await page.locator('[data-choice="0"]').click()
    await settled()
    expect(await page.locator('.answer').innerText()).toMatch(/Not this one\. The right choice is B\.\s+A twist always/)
    expect(await page.locator('canvas').getAttribute('aria-label')).toContain('above its floor')
    expect(await page.locator('[data-reading]').count()).toBe(1)
    expect(await control('reader-put-back').count()).toBe(0)
    await goTo('title')
    await goTo('question')
    expect(await page.locator('[data-choice="0"]').getAttribute('aria-pressed')).toBe('true')
    await control('reader-answer').click()
    expect(await page.locator('.answer').innerText()).toBe('')
  })

  test('walks the proof, and offers to put a changed figure back', async () => {
    const { control, scene, place, page } = await open(laptop, 'proof')
    await control('reader-next-step').click()
    expect((await scene()).settings.proof.proofStep).toBe(6)
    expect([await control('reader-next-step').isDisabled(), await control('reader-put-back').count()]).toEqual([
      true,
      0,
    ])
    await control('rho').locator('[type=range]').press('ArrowLeft')
    expect([(await scene()).rho, await place()]).toEqual([0.89, numberOf('proof')])
    await control('reader-put-back').click()
    expect(await scene()).toMatchObject({ rho: 0.9, settings: { proof: { proofStep: 5 } } })
    expect(await page.getByText('Step 1 of 2').count()).toBe(1)
  })

  test('lets none of the lecturer’s keys or gestures act', async () => {
    const { page, scene, place } = await open(laptop, 'whole')
    const before = await scene()
    await page.locator('canvas').dblclick({ position: { x: 600, y: 30 } })
    await press({ page }, 'F2', 'Shift+F2', 'Delete', 'p', 'x', 'e', 'm', 'h', 'g', '3', 'Shift+PageDown', 'Shift+F5')
    await press({ page }, 'ControlOrMeta+Enter', 'ControlOrMeta+e', 'ControlOrMeta+z', 'ControlOrMeta+Shift+n')
    expect([await scene(), await place()]).toEqual([before, numberOf('whole')])
    expect(await page.locator('[data-position]').textContent()).toBe(`4 / ${count}`)
    expect(await page.locator('dialog[open], .panel-tools, textarea').count()).toBe(0)
    expect(await page.evaluate(() => document.fullscreenElement)).toBe(null)
  })

  test('opens the lab on the scene on show, and comes back to the page from wherever the student has gone', async () => {
    const { page, control, scene, place } = await open(laptop, 'goal')
    await page.evaluate(() => mehlerLab.open({ rho: 0.5 }))
    await control('reader-lab').click()
    await press({ page }, 'BracketLeft')
    await control('reader-return').click()
    expect([(await scene()).rho, await place()]).toEqual([0.49, numberOf('goal')])

    await control('reader-lab').click()
    await page.locator('[data-chapter=ou]').click()
    await page.goBack()
    expect([await place(), await scene()]).toMatchObject([numberOf('goal'), { chapter: 'rotation', rho: 0.9 }])

    await control('reader-lab').click()
    await press({ page }, 'PageDown', 'ControlOrMeta+Enter')
    await control('reader-return').click()
    await page.getByRole('button', { name: 'Discard changes' }).click()
    expect(await page.locator('[data-position]').textContent()).toBe(`7 / ${count}`)
  })

  test.each(['light', 'dark'])('has no fault of access on any page, in the %s theme', async (theme) => {
    const { page, control, goTo } = await open(laptop)
    if (theme === 'dark') await control('theme').click()
    for (const name of Object.keys(pages)) {
      await goTo(name)
      if (name === 'question') await page.locator('[data-choice="0"]').click()
      expect.soft(await axeViolations(page, { minorToo: true }), name).toEqual([])
    }
    await control('reader-contents').click()
    expect(await axeViolations(page, { minorToo: true, within: 'dialog[open]' })).toEqual([])
  })
})
