import { describe, expect, test } from 'vitest'
import { PIXEL_CHECKPOINTS } from '@shared/learning/pixels/recipe'
import { freshApp } from '../support/fresh-app'
import { press } from '../support/lectures'
import { killWorkers, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

describe.skipIf(withoutElectron)('From pixels', () => {
  const app = freshApp({ scene: light({ chapter: 'pixels' }), afterLaunch: watchMain })
  const title = async () => (await app.texts())[0]
  const number = async (pattern) => Number(pattern.exec((await app.texts()).join('\n'))[1])
  const settings = async () => (await app.scene()).settings.pixels
  const view = async (id) => (await app.control('view').locator('select').selectOption(id), app.settled())

  /** A point of the figure, in the page. */
  const inPage = (point) =>
    app.page.evaluate(([x, y]) => {
      const { framing, size } = mehlerLab.shown()
      const bounds = document.querySelector('.figure canvas[role=img]').getBoundingClientRect()
      const toPage = (units, margin) => ((margin + framing.scale * units) * bounds.width) / size.width
      return [bounds.x + toPage(x, framing.left), bounds.y + toPage(y, framing.top)]
    }, point)

  async function middleOf(id) {
    const box = await app.page.evaluate((id) => mehlerLab.shown().marks.find((mark) => mark.id === id).box, id)
    return inPage([box.x + box.width / 2, box.y + box.height / 2])
  }

  /** The big picture's pixels, and the rings in the two clouds. */
  const linked = () =>
    app.page.evaluate(() => {
      const marksOf = (id) => mehlerLab.shown().layers.find((layer) => layer.id === id).marks
      const ring = (id) => marksOf(id).find(({ width, stroke }) => width === 4.5 && stroke === 'ink').path
      return [
        ring('z'),
        marksOf('x')
          .find(({ type }) => type === 'pixels')
          .values.join(),
        ring('h'),
      ]
    })
  const allDiffer = (a, b) => a.every((each, i) => each !== b[i])

  test('posing the arm moves its point in both clouds, and pointing at h shows that picture', async () => {
    const before = await linked()
    const [x, y] = await middleOf('pose-joint-1')
    await app.page.mouse.move(x, y)
    await app.page.mouse.down()
    await app.page.mouse.move(x - 60, y, { steps: 5 })
    await app.page.mouse.up()
    await app.settled()
    const posed = await linked()
    expect(allDiffer(before, posed)).toBe(true)
    expect((await settings()).pose.slice(0, 2)).toEqual([expect.toSatisfy((z) => z < 0), -1.3])

    // The untrained cloud is small and off centre, but there are dots where the ring was.
    await app.page.mouse.move(...(await inPage(before[2].match(/[\d.]+/g).map(Number))))
    await app.settled()
    const pointed = await linked()
    expect(allDiffer(posed, pointed)).toBe(true)
    await app.page.mouse.down()
    await app.page.mouse.up()
    await app.page.mouse.move(0, 0)
    await app.settled()
    expect((await linked())[1]).toBe(pointed[1])
    await app.menu('undo')
    await app.menu('undo')
    await app.settled()
    expect(await linked()).toEqual(before)
  })

  test('Train unfolds the mosaic although its workers are killed, and its PNG reopens and plans without training', async () => {
    await press(app, 'g')
    await expect.poll(async () => (await app.scene()).step, { timeout: 60_000 }).toBeGreaterThan(5)
    await killWorkers(app)
    await expect.poll(async () => (await app.scene()).step, { timeout: 90_000 }).toBe(PIXEL_CHECKPOINTS - 1)
    await app.settled()
    expect(await title()).toContain('it has learned the angles up to a rotation')
    const r2 = await number(/held-out \$R\^2=([\d.]+)/)
    expect(r2).toBeGreaterThan(0.99)
    expect(await number(/components, \$R\^2=([\d.]+)/)).toBeLessThan(0.5)
    const { bytes } = await app.savePng()

    await app.control('history').locator('[type=range]').fill('6')
    await app.settled()
    expect(await number(/held-out \$R\^2=([\d.]+)/)).toBeLessThan(0.9)

    // A new page has no result cached, and the workers now refuse to train.
    await app.reset(light())
    await app.inMain(() => {
      const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
      const post = (globalThis.postBefore = prototype.postMessage)
      prototype.postMessage = function (task) {
        if (!task.job.includes('train')) post.call(this, task)
      }
    })
    try {
      await app.drop([{ name: 'arm.png', bytes }])
      await expect.poll(title).toContain('it has learned the angles')
      await app.settled()
      expect(await number(/held-out \$R\^2=([\d.]+)/)).toBe(r2)
      await view('plan')
      expect(await title()).toContain('nearly the shortest path')
      await app.control('play').click()
      await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(1)
    } finally {
      await app.inMain(() => {
        process.getBuiltinModule('node:worker_threads').Worker.prototype.postMessage = globalThis.postBefore
      })
    }
  })
})
