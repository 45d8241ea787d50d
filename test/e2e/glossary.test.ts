import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { openSlides, press } from '../support/lectures'
import { sceneOf } from '../support/quick-scene'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('a symbol’s meaning', () => {
  const app = freshApp()
  const tip = () => app.page.getByRole('tooltip')

  /** Where the figure first has this symbol, in the window's pixels. */
  const placeOf = (name) =>
    app.page.evaluate((name) => {
      const { marks, framing, size } = mehlerLab.shown()
      const { left, top, width } = document.querySelector('.figure canvas').getBoundingClientRect()
      const pixel = (length, margin) => ((length * framing.scale + margin) * width) / size.width
      for (const mark of marks)
        for (const { run, x, y } of mark.runs ?? [])
          for (const symbol of run.formula?.symbols ?? [])
            if (symbol.name === name)
              return [
                left + pixel(x + symbol.x * mark.size, framing.left),
                top + pixel(y + symbol.y * mark.size, framing.top),
              ]
    }, name)

  test('comes by pointing, in the language on show, and goes with the pointer', async () => {
    await app.show(sceneOf('mehler'))
    await app.page.mouse.move(...(await placeOf('φ')))
    await expect.poll(() => tip().textContent()).toMatch(/bell curve/)
    await app.page.mouse.move(5, 5)
    await tip().waitFor({ state: 'detached' })
    await press(app, 'l')
    await app.settled()
    await app.page.mouse.move(...(await placeOf('ρ')))
    await expect.poll(() => tip().textContent()).toMatch(/相关系数/)
  })

  test('needs a click in a talk, where the slide’s first control is at hand', async () => {
    const slide = { title: 'A', notes: '', plays: false, controls: ['z', 'rho'], scene: sceneOf('mehler') }
    await openSlides(app, [slide, { ...slide, controls: [] }])
    await press(app, 'F5')
    await app.control('stop').waitFor({ state: 'attached' })
    await app.settled()
    expect(await app.page.locator('.bar .field').getAttribute('data-control')).toBe('z')
    await expect
      .poll(async () => {
        await app.page.mouse.click(...(await placeOf('φ')))
        return tip().count()
      })
      .toBe(1)
    await press(app, 'PageDown')
    await tip().waitFor({ state: 'detached' })
    await app.page.locator('.bar .field').waitFor({ state: 'detached' })
    await app.page.mouse.move(...(await placeOf('ρ')))
    await app.page.waitForTimeout(700)
    expect(await tip().count()).toBe(0)
  })

  test('is also given in the text for students, and in Help', async () => {
    await openSlides(app, [{ title: 'A', notes: '', plays: false, reading: 'Let $\\theta$ be.', scene: sceneOf('ou') }])
    await app.menu('preview-reader')
    await app.page.locator('[data-reading] svg').hover()
    await expect.poll(() => tip().textContent()).toMatch(/stiffness/)
    await app.menu('glossary')
    await expect.poll(() => app.control('glossary-sheet').textContent()).toMatch(/World model.*LeJEPA.*alignment loss/)
    expect(await axeViolations(app.page)).toEqual([])
    await press(app, 'Escape')
    await app.control('glossary-sheet').waitFor({ state: 'detached' })
    expect(await app.control('reader-next').count()).toBe(1)
  })
})
