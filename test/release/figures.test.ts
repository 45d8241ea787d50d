import { describe, expect, test } from 'vitest'
import lecture from '@renderer/features/lecture/built-in'
import { languages } from '@shared/base/phrase'
import { figures } from '../support/figures'
import { freshApp } from '../support/fresh-app'
import { expectDrawnAsUnderNode, layoutFaults } from '../support/layout'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('in the window', () => {
  const app = freshApp()

  test('every figure is set as it is under Node', async () => {
    for (const [, scene] of figures) await expectDrawnAsUnderNode(app, scene)
  })

  test('every slide of the built-in lecture fits in both languages, its training runs at their end', async () => {
    for (const { title, scene, plays } of lecture.slides) {
      await app.show({
        ...scene,
        samples: 8000,
        points: 1500,
        step: plays && scene.chapter === 'learn' ? 71 : scene.step,
      })
      for (const language of languages) {
        const alerts = await app.page.locator('[role=alert]').allTextContents()
        expect.soft([...(await app.page.evaluate(layoutFaults)), ...alerts], `${title.en}, ${language}`).toEqual([])
        await app.page.keyboard.press('l')
        await app.settled()
      }
    }
  })
})
