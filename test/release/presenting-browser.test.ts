import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { launchChromium } from '../support/browsers/chromium'
import { lacks } from '../support/exports'
import { lectureText, press, titles } from '../support/lectures'

describe.skipIf(lacks('chromium'))('a lecture in a browser', () => {
  let built, browser, page, errors

  beforeAll(async () => {
    built = execFileSync(process.execPath, ['scripts/web.js'], { env: { ...process.env, BROWSER: 'true' } })
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  beforeEach(async () => {
    errors = []
    page = await browser.newPage({ offline: true, locale: 'en-GB', reducedMotion: 'reduce' })
    page.on('pageerror', (error) => errors.push(error.message))
    const chooser = page.waitForEvent('filechooser', { timeout: 100_000 })
    await page.goto(pathToFileURL(String(built).trim()).href)
    await page.locator('[data-control="built-in"]').waitFor()
    await press({ page }, 'ControlOrMeta+o')
    const file = { name: 'talk.json', mimeType: 'text/plain', buffer: Buffer.from(lectureText([{}, {}])) }
    await (await chooser).setFiles(file)
    await page.locator('[data-slide] canvas').nth(1).waitFor({ timeout: 100_000 })
  })
  afterEach(async () => {
    await page.close()
    expect(errors).toEqual([])
  })

  test('is presented on the browser’s full screen, and ends with it', async () => {
    await press({ page }, 'F5', 'PageDown', 'v')
    await page.waitForFunction(() => document.fullscreenElement)
    expect(await page.locator('[data-notes]').textContent()).toBe('Notes 2')
    await page.evaluate(() => document.exitFullscreen())
    await expect.poll(() => titles({ page })).toEqual(['A', 'B'])
  })

  test('has buttons to open, undo and redo, as it has no menu', async () => {
    const control = (id) => page.locator(`[data-control="${id}"]`)
    const rho = () => page.evaluate(() => mehlerLab.scene().rho)
    expect(await control('undo').isDisabled()).toBe(true)
    await press({ page }, 'BracketLeft')
    await control('undo').click()
    expect(await rho()).toBe(0.9)
    await control('redo').click()
    expect(await rho()).toBe(0.89)
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control('open').click()])
    await chooser.setFiles({
      name: 'one.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(lectureText([{ rho: 0.3 }])),
    })
    await expect.poll(rho).toBe(0.3)
  })

  test('asks before leaving unsaved edits, and saves by download', async () => {
    await page.locator('[data-slide="2"]').click()
    await page.locator('[data-control="scene-title"]').fill('Mine')
    const leave = () => void setTimeout(() => location.reload())
    const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.evaluate(leave)])
    expect(dialog.type()).toBe('beforeunload')
    await dialog.dismiss()
    const [download] = await Promise.all([page.waitForEvent('download'), press({ page }, 'ControlOrMeta+Shift+s')])
    expect(download.suggestedFilename()).toBe('Talk.json')
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).slides[1].title).toBe('Mine')
  })
})
