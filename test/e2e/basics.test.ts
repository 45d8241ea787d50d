import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { openSlides, press } from '../support/lectures'
import { liveSlide } from '../support/own-slides'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const theorem = { chapter: 'basics', settings: { basics: { view: 'theorem' } } }

describe.skipIf(withoutElectron)('The idea', () => {
  const app = freshApp()
  const grip = (id) => app.page.locator(`[data-grip="${id}"]`)
  const figure = async () => {
    const { chapter, settings } = await app.scene()
    return `${chapter}/${settings[chapter]?.view}`
  }
  async function clickLink(id) {
    await app.settled()
    const { x, y, width, height } = await grip(`break-${id}`).boundingBox()
    await app.page.mouse.click(x + width / 2, y + height / 2)
  }

  test('is first in a rail that fits with the offer, on a key of its own, and its arm can be posed', async () => {
    const rail = app.page.locator('nav.rail')
    expect(await rail.locator('[data-chapter]').first().getAttribute('data-chapter')).toBe('basics')
    expect(await rail.locator('.offer').isVisible()).toBe(true)
    expect(await rail.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0)
    for (const [key, chapter] of Object.entries({ 1: 'rotation', 6: 'proof', 0: 'pixels', f: 'basics' })) {
      await press(app, key)
      expect((await app.scene()).chapter).toBe(chapter)
    }
    await app.settled()
    await grip('pose-joint-1').press('ArrowRight')
    await expect.poll(async () => (await app.texts()).join()).toContain('z=(1.0,\\,1.8)')
  })

  test('a link is followed by a click or by Enter, and left by its button, Esc or Undo', async () => {
    await app.show(light(theorem))
    await clickLink('world')
    expect(await figure()).toBe('assumptions/world')
    await app.control('link-back').click()
    expect(await figure()).toBe('basics/theorem')

    for (const back of ['Escape', 'ControlOrMeta+z']) {
      await grip('break-constraint').press('Enter')
      expect(await figure()).toBe('assumptions/constraint')
      await app.settled()
      await press(app, back)
      expect([await figure(), await app.control('link-back').count()]).toEqual(['basics/theorem', 0])
    }

    await clickLink('transition')
    await press(app, '2')
    expect(await app.control('link-back').count()).toBe(0)
  })

  test('in a talk, the clicker returns from a link to its slide, and carries on from there', async () => {
    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    const panels = { 'basics/theorem': { shown: ['world', 'transition'], reveal: [['world'], ['transition']] } }
    const content = { layout: 'text-figure', text: 'Our words' }
    await openSlides(app, [liveSlide('A', { ...theorem, panels, content }), liveSlide('B', { rho: 0.5 })])
    await press(app, 'F5')
    for (const back of ['PageDown', 'Escape']) {
      await clickLink('world')
      expect([await figure(), await app.control('link-back').isVisible()]).toEqual(['assumptions/world', true])
      await press(app, back)
      expect(await app.scene()).toMatchObject({ content, panels: { 'basics/theorem': { revealed: 1 } } })
    }
    expect(await app.page.locator('nav.rail').count()).toBe(0)
    await press(app, 'PageDown', 'PageDown')
    expect((await app.scene()).rho).toBe(0.5)
  })
})
