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

  test('the OU boxes show the ρ and Δt that the figure shows', async () => {
    const box = (id) => app.control(id).locator('input').first()
    async function type(id, value) {
      await box(id).fill(value)
      await box(id).press('Enter')
      await app.settled()
    }
    await app.show(sceneOf('ou'))
    await app.control('more').locator('summary').click()
    await type('sigma', '0.5')
    expect(await box('rho').inputValue()).toBe('0.987')
    expect(await app.texts()).toContain('$\\rho=0.987$')
    await type('rho', '0')
    expect(await box('time-step').inputValue()).toBe('∞')
    expect((await app.texts()).join()).toContain('\\Delta t=\\infty')
  })

  test('axe finds no serious violation in any chapter, and each figure has a text summary', async () => {
    const chapters = [...new Map(figures.toReversed().map(([, scene]) => [scene.chapter, scene]))]
    expect([chapters.length, await app.page.locator('[data-chapter]').count()]).toEqual([11, 11])
    for (const [chapter, scene] of chapters) {
      await app.show(scene)
      await app.menu('theme')
      expect.soft(await axeViolations(app.page), chapter).toEqual([])
      expect(await app.page.locator('.figure canvas').getAttribute('aria-label')).toMatch(/^[^$\\]{100,}$/)
    }
  })
})
