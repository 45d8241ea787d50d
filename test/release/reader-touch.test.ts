import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { lacks } from '../support/exports'
import { phone, phoneFaults, readerInChromium } from '../support/reader'
import { numberOf, pages } from '../support/reader-lecture'

const small = phone(360, 640)

describe.skipIf(lacks('chromium'))('the reader, by touch', () => {
  const open = readerInChromium()

  test.each([
    [360, 640, 'zh'],
    [390, 844, 'en'],
    [640, 360, 'en'],
    [844, 390, 'zh'],
    [768, 1024, 'en'],
  ])('at %i×%i in %s, has nothing too small, too wide or out of reach', async (width, height, language) => {
    const { page, control, goTo } = await open(phone(width, height))
    if (language === 'zh') await control('language').tap()
    for (const name of Object.keys(pages)) {
      await goTo(name)
      expect.soft(await page.evaluate(phoneFaults), name).toEqual([])
    }
    await control('reader-contents').tap()
    expect.soft(await page.evaluate(phoneFaults), 'the contents').toEqual([])
    await page.locator(`[data-page="${numberOf('comparison')}"]`).tap()

    for (const grip of ['a:z', 'h']) {
      await page.locator(`[data-grip="${grip}"]`).evaluate((element) => element.scrollIntoView())
      const { y, height: own } = await control('a').boundingBox()
      expect.soft([y > height / 2, y + own <= height], `the slider, at ${grip}`).toEqual([true, true])
    }
  })

  test('a swipe turns the page, but not from a slider, a cloud or a formula that scrolls', async () => {
    const { page, drag, place, centred, goTo, scene } = await open(small)
    await drag([300, 400], [-200, 20])
    await expect.poll(place).toBe(2)
    expect(await axeViolations(page, { minorToo: true })).toEqual([])
    await drag((await centred('[data-scrolls]')).middle, [-140, 0])
    await expect.poll(() => page.locator('[data-scrolls]').evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(50)
    expect(await place()).toBe(2)
    await drag([60, 80], [200, 0])
    await expect.poll(place).toBe(1)

    await goTo('whole')
    const before = await scene()
    const slider = await page.locator('[type=range]').boundingBox()
    await drag([slider.x + 0.38 * slider.width, slider.y + 22], [70, 0])
    const cloud = await centred('[data-grip=z]')
    await drag([cloud.x + 30, cloud.y + 30], [200, 0])
    const after = await scene()
    expect([after.map.a > before.map.a, after.camera.angle === before.camera.angle]).toEqual([true, false])
    expect(await place()).toBe(numberOf('whole'))
  })

  test.each([
    ['upright', small],
    ['on its side', phone(640, 360)],
  ])('%s, a drag on a cloud turns Q in every direction, and one beside it scrolls', async (_, device) => {
    const { page, drag, place, centred, scene, scrolled } = await open(device, 'clouds')
    const cloud = await centred('[data-grip=h]')
    const top = await scrolled()
    for (const by of [
      [0, -70],
      [0, 70],
      [70, 0],
      [-70, 0],
    ]) {
      const { map, camera } = await scene()
      await drag([cloud.middle[0] - 12, cloud.middle[1] - 12], by)
      expect((await scene()).map).not.toEqual(map)
      expect([(await scene()).camera, await scrolled(), await place()]).toEqual([camera, top, numberOf('clouds')])
    }
    await page.locator('[data-control=reader-put-back]').tap()
    const before = await scene()
    await drag([cloud.x + 20, cloud.y + 30], [0, 80])
    await expect.poll(scrolled).toBeLessThan(top - 30)
    expect(await scene()).toEqual(before)
  })

  test('a pinch zooms a cloud and not the page, and a tap marks a dot', async () => {
    const { page, pinch, centred, scene } = await open(small, 'clouds')
    const { middle } = await centred('[data-grip=h]')
    const { map } = await scene()
    await pinch(middle, 80, 160)
    expect(await scene()).toMatchObject({ map, camera: { zoom: expect.closeTo(2, 1) } })
    await pinch(middle, 160, 80)
    expect((await scene()).camera.zoom).toBeCloseTo(1, 1)
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
    await page.touchscreen.tap(middle[0] - 30, middle[1] - 30)
    await expect.poll(async () => (await scene()).settings.rotation.marked).toEqual(expect.any(Number))
  })

  test('a goal shows its verdict by the controls, and its tick in the contents', async () => {
    const { page, control } = await open(small, 'goal')
    await control('a').locator('.number').fill('3')
    await page.keyboard.press('Enter')
    await control('reader-goal').getByText('Goal reached').waitFor()
    await control('reader-goal').tap()
    const check = page.getByRole('button', { name: 'Check' })
    expect((await check.boundingBox()).y).toBeLessThan(540)
    await check.tap()
    await control('reader-contents').tap()
    await page.locator(`[data-page="${numberOf('goal')}"] [data-status=right]`).waitFor()
  })

  test('a tap on a symbol gives its meaning, on the screen, until the next tap', async () => {
    const { page, centred } = await open(small, 'clouds')
    await page.touchscreen.tap(...(await centred('[data-reading] svg[aria-label=Q]')).middle)
    const tip = page.getByRole('tooltip')
    await expect.poll(() => tip.textContent()).toMatch(/orthogonal matrix/)
    const { x, width } = await tip.boundingBox()
    expect([x >= 0, x + width <= 360]).toEqual([true, true])
    await page.getByRole('heading', { level: 1 }).tap()
    await tip.waitFor({ state: 'detached' })
  })

  test('a link in a figure leads to another, which explains itself and leads back', async () => {
    const { page, control, centred, scene, place, scrolled } = await open(small, 'theorem')
    const reading = () => page.locator('[data-reading]').textContent()
    for (const wayBack of ['reader-put-back', 'reader-back']) {
      await page.touchscreen.tap(...(await centred('.grip[aria-label*="no constraint"]')).middle)
      await expect.poll(async () => (await scene()).chapter).toBe('assumptions')
      await page.locator('.dock [type=range]').waitFor()
      expect([await scrolled(), await reading()]).toEqual([0, expect.not.stringContaining('Four hypotheses')])
      await control(wayBack).tap()
      expect([await place(), await reading()]).toEqual([numberOf('theorem'), 'Four hypotheses.'])
    }
  })

  test('a comparison’s tall column stays within the canvas that iOS allows, and still answers the finger', async () => {
    const { page, drag, centred, scene } = await open(phone(430, 932, 3), 'comparison')
    const { pixels, onScreen } = await page.locator('canvas').evaluate((canvas) => ({
      pixels: canvas.width * canvas.height,
      onScreen: canvas.clientWidth * canvas.clientHeight * devicePixelRatio ** 2,
    }))
    expect([onScreen > 8e6, pixels <= 8e6]).toEqual([true, true])
    const { camera } = await scene()
    await drag((await centred('[data-grip=h]')).middle, [0, 60])
    expect((await scene()).camera).not.toEqual(camera)
  })

  test('the lab has a figure of full width, and its way back in view', async () => {
    const { page, control, place, settled } = await open(small, 'whole')
    await control('reader-lab').tap()
    await settled()
    const { width, height } = await page.locator('.figure').boundingBox()
    expect([width, height > 640 / 2]).toEqual([360, true])
    await control('strip').tap()
    expect((await page.locator('.figure').boundingBox()).height).toBeGreaterThan(640 / 2)
    const { x, y } = await control('reader-return').boundingBox()
    await page.touchscreen.tap(x + 20, y + 20)
    expect(await place()).toBe(numberOf('whole'))
  })
})
