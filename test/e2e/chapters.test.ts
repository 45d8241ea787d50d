import { describe, expect, test } from 'vitest'
import { figureIdOf } from '@renderer/chapters/scene-figure'
import { axeViolations } from '../support/axe'
import { drawFigure, figures } from '../support/figures'
import { freshApp } from '../support/fresh-app'
import { layoutFaults } from '../support/layout'
import { withoutElectron } from '../support/runtime'

// Layout is checked under Node. These tests show that the window draws what Node does, so that those checks hold here.

const boxesOf = (marks) =>
  marks.flatMap(({ type, source, size, box }) => (type === 'text' ? { source, size, box } : []))
const oneOfEach = (keyOf) => [...new Map(figures.toReversed().map(([, scene]) => [keyOf(scene), scene]))]

describe.skipIf(withoutElectron)('every figure', () => {
  const app = freshApp()

  test('is set in the window as it is under Node, in both languages', async () => {
    let language = 'en'
    for (const [id, scene] of oneOfEach(figureIdOf)) {
      await app.show(scene)
      for (const turn of [0, 1]) {
        if (turn === 1) {
          await app.page.keyboard.press('l')
          await app.settled()
          language = language === 'en' ? 'zh' : 'en'
        }
        const { framing, marks } = await app.page.evaluate(() => {
          const { framing, marks } = mehlerLab.shown()
          return { framing, marks: marks.map(({ type, source, size, box }) => ({ type, source, size, box })) }
        })
        const [inWindow, underNode] = [marks, drawFigure(scene, { page: framing, language }).marks].map(boxesOf)
        // Training is chaotic, so its last digits may differ between two versions of V8.
        const words = (texts) =>
          texts.map(({ source }) => (scene.chapter === 'learn' ? source.replace(/\d/g, '0') : source))
        expect(words(inWindow), `${id}, ${language}`).toEqual(words(underNode))
        const gaps = inWindow.map(
          ({ box }, i) => Math.abs(box.width - underNode[i].box.width) / Math.max(200, box.width),
        )
        expect.soft(Math.max(...gaps), `${id}, ${language}`).toBeLessThan(0.05)
        expect.soft(await app.page.evaluate(layoutFaults), `${id}, ${language}`).toEqual([])
      }
      expect(await app.page.locator('[role=alert]').allTextContents()).toEqual([])
    }
  })

  test('axe finds no serious violation in any chapter, and each figure has a text summary', async () => {
    const chapters = oneOfEach(({ chapter }) => chapter)
    expect([chapters.length, await app.page.locator('[data-chapter]').count()]).toEqual([9, 9])
    for (const [chapter, scene] of chapters) {
      await app.show(scene)
      await app.menu('theme')
      expect.soft(await axeViolations(app.page), chapter).toEqual([])
      expect(await app.page.locator('.figure canvas').getAttribute('aria-label')).toMatch(/^[^$\\]{100,}$/)
    }
  })
})
