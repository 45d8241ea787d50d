import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'

/** Lets a test drop the observers' notices, as happens to some while another window opens. */
function muteObservers() {
  globalThis.ResizeObserver = class extends ResizeObserver {
    constructor(notify) {
      super((...notice) => globalThis.isMuted || notify(...notice))
    }
  }
}

describe.skipIf(withoutElectron)('a change of the window’s size', () => {
  const app = freshApp({ init: muteObservers })
  const drawnWidth = () => app.page.evaluate(() => mehlerLab.shown().size.width)
  const viewWidth = () => app.page.locator('.figure').evaluate((view) => view.clientWidth)

  test('redraws a still figure', async () => {
    const before = await drawnWidth()
    await app.resize(1100, 720)
    await expect.poll(drawnWidth).toBe(await viewWidth())
    expect(await drawnWidth()).toBeLessThan(before)
  })

  test('does not stop the figure when its notice is lost', async () => {
    await app.page.evaluate(() => (globalThis.isMuted = true))
    await app.resize(1100, 720)
    await app.page.evaluate(() => mehlerLab.open({ rho: 0.37 }))
    await expect.poll(async () => (await app.texts()).join(), { timeout: 15_000 }).toContain('0.37')
    expect(await drawnWidth()).toBe(await viewWidth())
  })
})
