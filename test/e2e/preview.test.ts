import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { openSlides, press, titles } from '../support/lectures'
import { liveSlide } from '../support/own-slides'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('the preview of a hand-out', () => {
  const app = freshApp()

  test('shows the reader without the notes, edits nothing, and ends on the page that was reached', async () => {
    const slides = ['A', 'B', 'C'].map((title) => ({
      ...liveSlide(title),
      notes: 'Private',
      reading: `About ${title}`,
    }))
    await openSlides(app, slides)
    await press(app, 'PageDown')
    await app.menu('preview-reader')
    const reading = () => app.page.locator('[data-reading]').textContent()
    expect(await reading()).toBe('About B')
    expect(await app.page.locator('#app').innerHTML()).not.toContain('Private')
    const items = (await app.page.evaluate(() => mehlerLab.menus())).flatMap(({ items }) => items)
    const enabled = items.filter((item) => item.enabled).map(({ command }) => command)
    expect(enabled.sort()).toEqual(['glossary', 'language', 'preview-reader', 'theme'])

    await press(app, 'ControlOrMeta+Enter', 'ArrowRight')
    await expect.poll(reading).toBe('About C')
    await press(app, 'Escape')
    await expect.poll(() => titles(app)).toEqual(['A', 'B', 'C'])
    expect(await app.control('scene-title').inputValue()).toBe('C')
    expect(await app.page.title()).not.toContain('•')
  })
})
