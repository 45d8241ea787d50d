import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import {
  expectSvgLikePng,
  exportAs,
  hostileNotes,
  hostileTitle,
  lacks,
  lecture,
  openLecture,
  pdfText,
  pixelsOf,
  quickScene,
  run,
  startExport,
  worstPatch,
} from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('exports', () => {
  const app = freshApp({ scene: quickScene })

  test('an SVG looks like the PNG in Chinese, on no ground', async () => {
    await app.page.keyboard.press('l')
    expect(await expectSvgLikePng(app, 'transparent', 'text')).toMatch(/<text [^>]*>最优编码器/)
  })

  test('an SVG looks like the PNG with a heat map, on a dark ground', async () => {
    await app.show({ chapter: 'mehler' })
    expect(await app.page.evaluate(() => mehlerLab.shown().marks.map(({ type }) => type))).toContain('heat')
    await expectSvgLikePng(app, 'dark')
  })

  test.skipIf(lacks('pdftotext'))('a PDF keeps Chinese, titles and notes as text', async () => {
    await openLecture(app)
    await app.page.keyboard.press('l')
    const path = await exportAs(app, 'notes.pdf', 'pdf', { 'export-notes': true })
    expect(run('pdfinfo', path)).toContain(hostileTitle)
    for (const words of [hostileTitle, hostileNotes, '最优编码器'])
      expect(pdfText(path, '1')).toContain(words.replace(/\s/g, ''))
    expect(pdfText(path, '2')).toContain('2.扭转')
    // Only the app's own fonts, which are variable and so become Type 3.
    expect(run('pdffonts', path)).not.toMatch(/TrueType|CID|Type 1/)
  })

  test('a lecture export that is cancelled leaves nothing', async () => {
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

  test('draws an SVG that looks like the PNG, with text as text and only the clouds as bitmaps', async () => {
    const svg = await expectSvgLikePng(app, 'light', 'text')
    expect(svg).toMatch(/<text [^>]*>Higher degrees lose more/)
    expect(svg.match(/<image /g)).toHaveLength(2)
  })

  describe.skipIf(lacks('pdftoppm'))('a PDF', () => {
    test('has one vector page a scene, which looks like the PNG, and no notes', async () => {
      await openLecture(app)
      const path = await exportAs(app, 'slides.pdf', 'pdf', { 'picture-ground': 'dark' })
      expect(run('pdfinfo', path)).toMatch(/Pages: +3\n[^]*960 x 540 pts/)
      expect(pdfText(path, '2')).toContain('scramblingraisestheloss')
      expect(pdfText(path, '1')).not.toContain('secondline')
      const bitmaps = run('pdfimages', '-list', '-l', '1', path).match(/^ +1 +\d+ image /gm)
      expect(bitmaps).toHaveLength(2)
      run('pdftoppm', '-png', '-r', '144', '-singlefile', path, path)
      const printed = readFileSync(`${path}.png`)
      const { bytes } = await app.savePng('dark.png')
      expect(decode(printed).width).toBe(1920)
      const pixels = [await pixelsOf(app.page, printed, 'image/png'), await pixelsOf(app.page, bytes, 'image/png')]
      expect(worstPatch(...pixels, 1920)).toBeLessThan(50)
    })
  })
})
