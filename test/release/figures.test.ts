import { describe, expect, test } from 'vitest'
import { languages } from '@shared/base/phrase'
import { builtInLectures, everyClick } from '../support/built-in'
import { figures } from '../support/figures'
import { freshApp } from '../support/fresh-app'
import { expectDrawnAsUnderNode, layoutFaults } from '../support/layout'
import { press } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('in the window', () => {
  const app = freshApp()

  test('every figure is set as it is under Node', async () => {
    for (const [, scene] of figures) await expectDrawnAsUnderNode(app, scene)
  })

  const commands = { tour: 'built-in', mehler: 'built-in-mehler', theorem: 'built-in-theorem' }

  test.each(Object.entries(builtInLectures))(
    'a clicker gives %s, and each slide fits in both languages',
    async (id, { slides }) => {
      await app.page.emulateMedia({ reducedMotion: 'reduce' })
      await app.menu(commands[id])
      await expect.poll(() => app.page.locator('[data-slide]').count()).toBe(slides.length)
      await press(app, 'F5')
      for (const [i, { title, scene }] of slides.entries()) {
        for (let left = everyClick(scene).length - 1; left > 0; left--) await press(app, 'PageDown')
        await expect.poll(() => app.page.locator('[data-position]').textContent()).toBe(`${i + 1} / ${slides.length}`)
        for (const language of languages) {
          await app.settled()
          const alerts = await app.page.locator('[role=alert]').allTextContents()
          expect.soft([...(await app.page.evaluate(layoutFaults)), ...alerts], `${title.en}, ${language}`).toEqual([])
          await press(app, 'l')
        }
        await press(app, 'PageDown')
      }
    },
    400_000,
  )
})
