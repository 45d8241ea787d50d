import { uniforms } from '@shared/math/random'
import { exploring } from './exploring'
import { exportOnce } from './exporting'
import { answerDialog, choose, editing, presenting } from './lecturing'
import { pick } from './pick'

/** Someone who uses the app at random, the same way for the same seed. */
export function randomUser(app, seed) {
  const actions = [...exploring(app), ...editing(app), ...presenting(app)]
  const wheel = actions.flatMap(([weight, ...action]) => new Array(weight).fill(action))
  let turn = 0
  const draw = () => uniforms([seed, 'soak', turn++], 6)
  const nextFrame = () => app.page.evaluate(() => new Promise(requestAnimationFrame))

  return {
    /** Does one thing, and says what it was. */
    async act() {
      const [which, answer, ...numbers] = draw()
      const [name, act] = pick(wheel, which)
      await answerDialog(app, answer)
      await act(numbers)
      await nextFrame()
      return name
    },

    /** Ends the talk, the task and the questions that are under way. */
    async finishUp() {
      await choose(app, 'stop-presenting')
      await app.page.evaluate(() => document.querySelector('[data-control=cancel]')?.click())
      await app.page.waitForTimeout(200)
      while (await app.page.locator('dialog[open], [data-control=cancel]').count()) {
        await answerDialog(app, draw()[0])
        await app.page.waitForTimeout(200)
      }
    },

    exportAs: (kind) => exportOnce(app, kind, draw()[0]),
  }
}
