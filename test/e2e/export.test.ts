import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { decode } from 'fast-png'
import Papa from 'papaparse'
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { extractScene } from '@shared/document/png'
import { launch } from '../support/app'
import * as exports from '../support/exports'
import { withoutElectron } from '../support/runtime'

const { exportAs, hostileNotes, hostileTitle, lacks, lecture, openLecture, outcome, pixelsOf, quickScene } = exports
const { run, startExport, worstPatch } = exports

describe.skipIf(withoutElectron)('exports', () => {
  let app
  beforeAll(async () => {
    app = await launch()
    await app.show(quickScene)
  })
  afterEach(() => expect(app.errors).toEqual([]))
  afterAll(() => app?.close())

  it('opens from the menu with the panels hidden, and says what a lecture export lacks', async () => {
    await app.page.keyboard.press('h')
    await app.menu('export-handout')
    await app.page.getByText('Open a lecture, or add a scene').waitFor()
    expect(await app.control('export-start').isDisabled()).toBe(true)
    await app.page.keyboard.press('Escape')
    await app.page.locator('dialog').waitFor({ state: 'detached' })
    await app.page.keyboard.press('h')
  })

  it('writes the final numbers as CSV, by keyboard alone', async () => {
    const path = join(app.folder, 'decay.csv')
    await app.answerDialogs(path)
    await app.control('export').press('Enter')
    await app.page.locator('dialog').waitFor()
    // Round from the last kind to the second.
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await app.page.keyboard.press(key)
    expect(await outcome(app.page)).toBe('Saved decay.csv.')
    const { data } = Papa.parse(readFileSync(path, 'utf8'), { dynamicTyping: true, skipEmptyLines: true })
    const [{ columns, rows }] = await app.page.evaluate(() => mehlerLab.shown().figure.tables)
    expect(data).toEqual([columns, ...rows])
    expect(data[3][1]).toBeCloseTo(0.9 ** 3, 12)
  })

  it('has no serious fault of access in its dialog', async () => {
    await app.page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'))
    await app.page.keyboard.press('Control+e')
    await app.page.locator('input[value=video]').check()
    const { violations } = await app.page.evaluate(() => axe.run('dialog', { preload: false }))
    await app.page.keyboard.press('Escape')
    await app.page.locator('dialog').waitFor({ state: 'detached' })
    expect(violations.map(({ id }) => id)).toEqual([])
  })

  /** Returns the SVG's text. */
  async function expectSvgLikePng(name, ground) {
    const svg = readFileSync(await exportAs(app, `${name}.svg`, 'svg', { 'picture-ground': ground }))
    const painted = await pixelsOf(app.page, (await app.savePng(`${name}.png`)).bytes, 'image/png')
    const overWhite = (pixels) => pixels.map((value, i) => 255 - ((255 - value) * pixels[i | 3]) / 255)
    const compare = (drawn) => (drawn[3] === painted[3] ? worstPatch(overWhite(drawn), overWhite(painted), 1920) : 255)
    await expect.poll(() => pixelsOf(app.page, svg, 'image/svg+xml').then(compare)).toBeLessThan(25)
    return String(svg)
  }

  it('draws an SVG that looks like the PNG, with text as text and only the clouds as bitmaps', async () => {
    const svg = await expectSvgLikePng('english', 'light')
    expect(svg).toMatch(/<text [^>]*>Higher degrees lose more/)
    expect(svg.match(/<image /g)).toHaveLength(2)
  })

  it('does so in Chinese, on no ground', async () => {
    await app.page.keyboard.press('l')
    expect(await expectSvgLikePng('chinese', 'transparent')).toMatch(/<text [^>]*>最优编码器/)
    await app.page.keyboard.press('l')
  })

  it('does so with a heat map, on a dark ground', async () => {
    await app.show({ chapter: 'mehler' })
    expect(await app.page.evaluate(() => mehlerLab.shown().marks.map(({ type }) => type))).toContain('heat')
    await expectSvgLikePng('heat', 'dark')
  })

  it('writes a numbered PNG of each scene, with the scene inside', async () => {
    await openLecture(app)
    const parent = join(app.folder, 'pictures')
    mkdirSync(parent)
    await exportAs(app, 'pictures', 'pngs', { 'picture-ground': 'light' })
    const [folder, ...others] = readdirSync(parent)
    expect(others).toEqual([])
    const names = readdirSync(join(parent, folder)).sort()
    expect(names).toEqual([expect.stringMatching(/^01 script img.*\.png$/), '02 A twist.png', '03 .. up CON.png'])
    for (const [i, name] of names.entries())
      expect(extractScene(readFileSync(join(parent, folder, name)))).toMatchObject(lecture.slides[i].scene)
  })

  describe.skipIf(lacks('pdftoppm'))('a PDF', () => {
    const textOf = (path, page) => run('pdftotext', '-raw', '-f', page, '-l', page, path, '-').replace(/\s/g, '')

    it('has one vector page a scene, which looks like the PNG, and no notes', async () => {
      const path = await exportAs(app, 'slides.pdf', 'pdf', { 'picture-ground': 'dark' })
      expect(run('pdfinfo', path)).toMatch(/Pages: +3\n[^]*960 x 540 pts/)
      expect(textOf(path, '2')).toContain('scramblingraisestheloss')
      expect(textOf(path, '1')).not.toContain('secondline')
      const bitmaps = run('pdfimages', '-list', '-l', '1', path).match(/^ +1 +\d+ image /gm)
      expect(bitmaps).toHaveLength(2)
      run('pdftoppm', '-png', '-r', '144', '-singlefile', path, path)
      const printed = readFileSync(`${path}.png`)
      const { bytes } = await app.savePng('dark.png')
      expect(decode(printed).width).toBe(1920)
      const pixels = [await pixelsOf(app.page, printed, 'image/png'), await pixelsOf(app.page, bytes, 'image/png')]
      expect(worstPatch(...pixels, 1920)).toBeLessThan(50)
    })

    it('keeps Chinese, titles and notes as text', async () => {
      await app.page.keyboard.press('l')
      const path = await exportAs(app, 'notes.pdf', 'pdf', { 'export-notes': true })
      expect(run('pdfinfo', path)).toContain(hostileTitle)
      for (const words of [hostileTitle, hostileNotes, '最优编码器'])
        expect(textOf(path, '1')).toContain(words.replace(/\s/g, ''))
      expect(textOf(path, '2')).toContain('2.扭转')
      // Only the app's own fonts, which are variable and so become Type 3.
      expect(run('pdffonts', path)).not.toMatch(/TrueType|CID|Type 1/)
    })
  })

  it('leaves nothing when a lecture export is cancelled', async () => {
    const slides = Array.from({ length: 40 }, (_, seed) => ({ scene: { ...quickScene, seed } }))
    await openLecture(app, { ...lecture, slides })
    const parent = join(app.folder, 'cancelled')
    mkdirSync(parent)
    await app.answerDialogs(parent)
    await startExport(app.page, 'pngs')
    await expect.poll(() => readdirSync(parent, { recursive: true }).length).toBeGreaterThan(1)
    await app.control('cancel').click()
    await app.control('cancel').waitFor({ state: 'detached' })
    await expect.poll(() => readdirSync(parent)).toEqual([])
    expect(await app.page.locator('[data-notice]').count()).toBe(0)
  })
})
