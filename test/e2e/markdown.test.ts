import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { expectSvgLikePng, exportAs, lacks, openLecture, pdfText, quickScene, run } from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { press } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const text = [
  '- **Bold**, *italic* 和*强调*, `code` and $\\nope$',
  '$$\\begin{cases} 1 & \\text{如果} \\\\ 2 \\\\ 3 \\\\ 4 \\end{cases}$$',
  '```\nif x:\n    return 1\n```',
].join('\n\n')

const scene = { ...quickScene, seed: 11, content: { layout: 'text', text } }
const lectureOf = (slide) => ({ format: 'mehler-lab-lecture', version: 2, title: 'Class', slides: [slide] })

describe.skipIf(withoutElectron)('Markdown', () => {
  const app = freshApp({ scene: quickScene })

  test('its fonts load on first use, and an SVG looks like the PNG with outlines or with text', async () => {
    const extraFonts = () =>
      app.page.evaluate(() =>
        [...document.fonts]
          .filter(({ status, style, family }) => status !== 'unloaded' && (style === 'italic' || /Code/.test(family)))
          .map(({ style }) => style),
      )
    expect(await extraFonts()).toEqual([])
    await app.show(scene)
    expect(await app.texts()).toContain('    return 1')
    expect(new Set(await extraFonts())).toEqual(new Set(['italic', 'normal']))
    expect(await expectSvgLikePng(app, 'light')).not.toContain('<text')
    expect(await expectSvgLikePng(app, 'dark', 'text')).toMatch(/@font-face\{font-family:"?Source Code Pro/)
  })

  test('beside the figure, the presenter sees set notes, and neither the title nor the picture of an answer', async () => {
    const question = { text: 'Which is best?', answer: 'A rotation' }
    const asking = { ...scene, content: { layout: 'text' }, question }
    await openLecture(app, lectureOf({ title: 'The rotation wins', notes: text, scene: asking }))
    await press(app, 'F5', 'v')
    const view = app.page.locator('.presenter')
    await view.locator('[data-notes] svg text').waitFor()
    expect(await view.locator('[data-notes] li strong').textContent()).toBe('Bold')
    expect(await view.locator('h2').textContent()).toBe('1 / 1 Which is best?')
    expect(await view.locator('[data-next] canvas').count()).toBe(0)
    expect(await axeViolations(app.page, { within: '.presenter' })).toEqual([])
    await press(app, 'PageDown')
    await expect.poll(() => view.locator('h2').textContent()).toBe('1 / 1 The rotation wins')
  })

  test.skipIf(lacks('pdftotext'))('a PDF has the slide and its notes as text, in the app’s own fonts', async () => {
    await openLecture(app, lectureOf({ title: 'One', notes: '1. *Say* `this` about $\\rho$', scene }))
    const path = await exportAs(app, 'notes.pdf', 'pdf', { 'export-notes': true })
    for (const words of ['Bold,italic', 'return1', '如果', '1.Saythisabout'])
      expect(pdfText(path, '1')).toContain(words)
    expect(pdfText(path, '1')).not.toContain('rho')
    expect(run('pdffonts', path)).not.toMatch(/TrueType|CID|Type 1/)
  })
})
