import { afterAll, afterEach, beforeEach, expect, onTestFinished } from 'vitest'
import { launch } from './app'
import { light } from './scenes'

/**
 * Gives every test of the enclosing suite the app as it is on a new profile, but paused and settled on `scene`, and
 * fails a test during which the page reported an error. With `scene: null` the app opens as it does by itself.
 *
 * The tests share one process, which is reset in between. It is launched again after a test that failed or closed it,
 * so read `app.page` and `app.folder` within a test. `afterLaunch` runs once for each process, and the other options
 * are those of `launch`.
 */
export function freshApp({ scene = light(), afterLaunch = undefined, ...options } = {}) {
  const app = {}

  beforeEach(async ({ onTestFailed }) => {
    onTestFailed(() => app.close?.())
    if (app.isOpen?.()) await app.reset(scene)
    else {
      await app.close?.()
      Object.assign(app, await launch({ ...options, scene }))
      await afterLaunch?.(app)
    }
    if (scene) await app.settled()
  })
  afterEach(() => expect(app.errors?.splice(0) ?? []).toEqual([]))
  afterAll(() => app.close?.())

  return app
}

/** A process of its own for the running test, which is closed however the test ends. */
export async function launchForTest(options = {}) {
  const app = await launch(options)
  onTestFinished(() => app.close())
  return app
}
