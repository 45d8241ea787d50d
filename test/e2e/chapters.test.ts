import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { figures, sceneOf } from '../support/figures'
import { freshApp } from '../support/fresh-app'
import { expectDrawnAsUnderNode } from '../support/layout'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('every figure', () => {
  const app = freshApp()

  test('is set in the window as it is under Node, so that the checks of layout there hold here', () =>
    expectDrawnAsUnderNode(app, sceneOf('ou')))

  test('axe finds no serious violation in any chapter, and each figure has a text summary', async () => {
    const chapters = [...new Map(figures.toReversed().map(([, scene]) => [scene.chapter, scene]))]
    expect([chapters.length, await app.page.locator('[data-chapter]').count()]).toEqual([9, 9])
    for (const [chapter, scene] of chapters) {
      await app.show(scene)
      await app.menu('theme')
      expect.soft(await axeViolations(app.page), chapter).toEqual([])
      expect(await app.page.locator('.figure canvas').getAttribute('aria-label')).toMatch(/^[^$\\]{100,}$/)
    }
  })
})
