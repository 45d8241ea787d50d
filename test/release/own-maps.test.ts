import { describe, expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'

describe.skipIf(withoutElectron)('a typed formula, in the window', () => {
  const app = freshApp({ scene: { ...openingScene, chapter: 'proof', points: 2000, samples: 4000 } })
  const text = '0.707z1-0.707z3; z2; 0.707z1+0.707z3'
  const box = () => app.control('formula').locator('textarea')
  const pick = (id, option) => app.control(id).locator('select').selectOption(option)

  test('outlasts 2D, another preset and the floor, and is then found to be a rotation', async () => {
    await pick('map', 'Formula')
    await box().fill(text)
    await expect.poll(async () => (await app.scene()).map.text).toBe(text)
    await app.control('more').locator('summary').click()
    await app.control('dimension').locator('[value="2"]').check()
    await expect.poll(() => box().inputValue()).not.toBe(text)
    await app.control('dimension').locator('[value="3"]').check()
    await pick('map', 'Twist')
    await pick('map', 'Formula')
    await pick('view', 'floor')
    await app.control('untwist').waitFor()
    await pick('view', 'steps')
    await expect.poll(() => box().inputValue()).toBe(text)

    await app.menu('chapter-rotation')
    await expect.poll(app.texts).toContain('This map is a rotation, to within the digits typed')
  })
})
