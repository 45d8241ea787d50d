import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { encode } from 'fast-png'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { newSlide } from '@shared/document/new-slide'
import { extractScene } from '@shared/document/png'
import { standalone } from '@renderer/chapters/scene-figure'
import { launchChromium } from '../support/browsers/chromium'
import {
  exportAs,
  hostileNotes,
  hostileTitle,
  lacks,
  lecture,
  openLecture,
  outcome,
  startExport,
} from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { pretendOldSafari } from '../support/old-safari'
import { isColourful, picture } from '../support/pixels'
import { withoutElectron } from '../support/runtime'

const tablesOf = (page) => page.evaluate(() => mehlerLab.shown().figure.tables)
const openLab = (page) => page.locator('[data-control=reader-lab]').click()
const carriedLecture = (page) => page.evaluate(() => JSON.parse(document.getElementById('handout-lecture').text))

describe.skipIf(withoutElectron || lacks('chromium'))('the hand-out', () => {
  const app = freshApp()
  let browser

  /** Opens a file as a double-click would, with no network. */
  async function visit(file, init = () => {}) {
    const page = await browser.newPage({ offline: true, locale: 'en-GB', reducedMotion: 'reduce' })
    onTestFinished(() => page.close())
    const [errors, requests] = [[], []]
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()))
    // Playwright starts to catch file dialogs only some time after the first listener is added.
    page.on('filechooser', () => {})
    await page.addInitScript(init)
    await page.goto(pathToFileURL(file).href)
    await page.waitForFunction(() => globalThis.mehlerLab?.shown()?.settled, null, { polling: 100, timeout: 100_000 })
    return { page, errors, requests }
  }

  async function downloaded(page, act) {
    const [download] = await Promise.all([page.waitForEvent('download'), act()])
    return readFileSync(await download.path())
  }

  beforeAll(async () => void (browser = await launchChromium()))
  afterAll(() => browser?.close())
  beforeEach(() => openLecture(app))

  /** Exports the lecture and lends it to a student, whose use of it must fetch nothing and meet no error. */
  async function asStudent(use) {
    const path = await exportAs(app, '讲义 1.html', 'handout', { 'export-notes': true })
    const { page, errors, requests } = await visit(path)
    await use(page, path)
    expect(requests).toEqual([pathToFileURL(path).href])
    expect(errors).toEqual([])
    return page
  }

  it('is one file of at most 8 MB, which opens at the first scene, with its words as text and their fonts', () =>
    asStudent(async (page, path) => {
      expect(statSync(path).size).toBeLessThanOrEqual(8e6)
      expect(standalone(await page.evaluate(() => mehlerLab.scene()))).toEqual(standalone(await app.scene()))
      expect(await page.title()).toContain(hostileTitle)
      expect((await carriedLecture(page)).slides[0]).toMatchObject({ title: hostileTitle, notes: hostileNotes })
      expect(await page.locator('b:text("bold"), img[src=x]').count()).toBe(0)
      expect(await page.locator('[data-notes]').textContent()).toContain(hostileNotes)
      const slicesFor = (text) =>
        page.evaluate(async (text) => (await document.fonts.load('9px "Noto Sans SC Variable"', text)).length, text)
      for (const character of '饕餮旋转') expect(await slicesFor(character)).toBeGreaterThan(0)
    }))

  it('measures the same numbers as the desktop, on Web Workers', () =>
    asStudent(async (page) => {
      expect(page.workers().length).toBeGreaterThan(0)
      const changes = { seed: 5, map: { kind: 'twist', a: 1.5 }, samples: 100_000 }
      await page.evaluate((changes) => mehlerLab.open(changes), changes)
      await app.show(changes)
      const desktop = await tablesOf(app.page)
      expect(desktop.map(({ name }) => name)).toEqual(['decay', 'map share', 'loss'])
      // Versions of V8 differ in the last bit of Math.exp and its kin. Another sample would differ in the third digit.
      const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 12) : value)
      const expected = desktop.map((table) => ({ ...table, rows: table.rows.map((row) => row.map(near)) }))
      await expect.poll(() => tablesOf(page)).toEqual(expected)
    }))

  it('saves a PNG and an SVG, and opens that PNG again', () =>
    asStudent(async (page) => {
      await openLab(page)
      await page.evaluate(() => mehlerLab.open({ seed: 5 }))
      const buffer = await downloaded(page, () => page.keyboard.press('ControlOrMeta+s'))
      expect(extractScene(buffer).seed).toBe(5)
      expect(String(await downloaded(page, () => startExport(page, 'svg', { 'export-words': 'text' })))).toMatch(
        /data:font\/woff2[^]*<text /,
      )
      await outcome(page)
      const outlined = String(await downloaded(page, () => startExport(page, 'svg', { 'export-words': 'outlines' })))
      expect([outlined.includes('<g id="headline"'), outlined.includes('<text')]).toEqual([true, false])
      await outcome(page)
      await page.evaluate(() => mehlerLab.open({ seed: 6 }))
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('ControlOrMeta+o')])
      await chooser.setFiles({ name: 'scene.png', mimeType: 'image/png', buffer })
      await page.waitForFunction(() => mehlerLab.scene().seed === 5)
    }))

  it('draws, plays, copies and saves in a browser as old as Safari 16.4, with its storage blocked', async () => {
    const { page, errors } = await visit(await exportAs(app, 'old.html', 'handout'), pretendOldSafari)
    const clouds = () => page.evaluate(() => mehlerLab.shown().marks.filter(({ type }) => type === 'cloud').length)
    expect(await clouds()).toBe(2)
    await openLab(page)
    await page.keyboard.press('Space')
    await page.waitForFunction(() => mehlerLab.scene().step > 0)
    await page.keyboard.press('Space')
    await page.locator('[data-control=copy]').click()
    await page.getByText('on the clipboard').waitFor()
    expect(await page.evaluate(() => globalThis.copied)).toBe('image/png')
    await page.keyboard.press('l')
    await page.locator('html[lang^=zh]').waitFor()
    const saved = picture(await downloaded(page, () => page.keyboard.press('ControlOrMeta+s')))
    expect(saved.shareOf(isColourful)).toBeGreaterThan(0.01)
    expect(String(await downloaded(page, () => startExport(page, 'svg')))).toContain('<g id="headline"')
    expect(errors.filter((error) => !error.includes('storage is blocked'))).toEqual([])
  })

  it('runs no script but its own', async () => {
    const page = await asStudent(() => {})
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' })),
    )
    expect(await page.evaluate(() => 'ran' in window)).toBe(false)
  })

  it('leaves the notes out unless they are asked for', async () => {
    const plain = readFileSync(await exportAs(app, 'plain.html', 'handout', { 'export-notes': false }), 'utf8')
    expect(plain).toContain('A twist')
    expect(plain).not.toContain('A second line')
  })

  it('takes pictures beyond the 8 MB and shows them, but leaves PDFs to the desktop', async () => {
    const noise = encode({ width: 1600, height: 1200, channels: 3, data: randomBytes(1600 * 1200 * 3) })
    const data = `data:image/png;base64,${Buffer.from(noise).toString('base64')}`
    const slide = newSlide({ layout: 'picture', text: '', picture: { data, width: 1600, height: 1200 } }, 'Noise')
    await openLecture(app, { ...lecture, version: 2, slides: [slide, ...lecture.slides] })
    await asStudent(async (page, path) => {
      expect(statSync(path).size).toBeGreaterThan(8e6)
      expect(picture(await page.screenshot()).shareOf(isColourful)).toBeGreaterThan(0.05)
      expect(await page.evaluate(() => [...document.scripts].some(({ text }) => text.includes('InvalidPDF')))).toBe(
        false,
      )
      await openLab(page)
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('ControlOrMeta+o')])
      await chooser.setFiles({ name: 'deck.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-') })
      await page.getByText('only the desktop app can import').waitFor()
    })
  })

  it('says when a lecture cannot fit, and writes nothing', async () => {
    const slides = Array(300).fill({ ...lecture.slides[2], notes: 'x'.repeat(20_000) })
    await openLecture(app, { ...lecture, slides })
    await expect(exportAs(app, 'huge.html', 'handout', { 'export-notes': true })).rejects.toThrow(
      /would be \d+\.\d MB, and the limit is 8 MB\. The lecture takes 6\.\d MB/,
    )
    expect(existsSync(join(app.folder, 'huge.html'))).toBe(false)
  })

  it('is what `npm run web` opens', async () => {
    const env = { ...process.env, BROWSER: 'true' }
    const { page, errors } = await visit(execFileSync('npm', ['run', '-s', 'web'], { env, encoding: 'utf8' }).trim())
    expect((await tablesOf(page))[0].name).toBe('decay')
    expect(errors).toEqual([])
  })
})
