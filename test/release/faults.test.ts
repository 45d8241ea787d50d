import { createHash, randomUUID } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { cloudJob } from '@shared/engine/jobs/cloud'
import { poolSizeFor } from '@shared/engine/pool'
import { compute } from '../support/engine'
import { freshApp, launchForTest } from '../support/fresh-app'
import { isColourful, picture } from '../support/pixels'
import { installProbes, killWorkers, megabytes, pretendGpu, screenDigest, tasksRun, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'

const quick = { ...openingScene, samples: 4000 }

test.skipIf(withoutElectron).each([['--disable-gpu'], ['--disable-3d-apis']])(
  'with %s, clouds are drawn and saved',
  async (flag) => {
    const app = await launchForTest({ switches: [flag], scene: quick })
    await app.settled()
    expect(picture(await app.page.locator('.figure').screenshot()).shareOf(isColourful)).toBeGreaterThan(0.08)
    expect(picture((await app.savePng()).bytes).shareOf(isColourful)).toBeGreaterThan(0.06)
    expect(app.errors).toEqual([])
  },
)

describe.skipIf(withoutElectron)('with no GPU, and things going wrong', () => {
  const netLog = join(tmpdir(), `mehler-net-${randomUUID()}.json`)

  // Whichever tests ran, none may have caused a network request. Last hooks run first, so the app has closed its log.
  afterAll(() => {
    const log = readFileSync(netLog, 'utf8')
    rmSync(netLog)
    expect(log).toContain('"events"')
    expect(log.slice(log.indexOf('"events"')).match(/"(url|host)":"(?!app:|devtools:)[^"]*"/g)).toBeNull()
  })

  const app = freshApp({
    scene: quick,
    switches: ['--disable-gpu', `--log-net-log=${netLog}`],
    init: [installProbes, pretendGpu],
    afterLaunch: watchMain,
  })
  const colourfulShare = async () => picture(await app.page.locator('.figure').screenshot()).shareOf(isColourful)

  // Software draws the first frames, while Three.js loads.
  beforeEach(async () => {
    await expect.poll(() => app.page.evaluate(() => probes.buffers)).toBeGreaterThan(0)
    await app.settled()
  })

  test('clouds are drawn by software WebGL, when it is taken for a GPU', async () => {
    expect(await app.page.evaluate(() => probes.buffers)).toBeGreaterThan(0)
    expect(await colourfulShare()).toBeGreaterThan(0.08)
  })

  test('the picture comes back by itself after losing the context three times while paused', async () => {
    const before = await screenDigest(app)
    for (let loss = 1; loss <= 3; loss++) {
      const contexts = await app.page.evaluate(() => (probes.loseContext(), probes.contexts.length))
      expect(await colourfulShare()).toBeGreaterThan(0.08)
      await expect.poll(() => app.page.evaluate(() => probes.contexts.length)).toBe(contexts + 1)
      await expect.poll(() => screenDigest(app)).toBe(before)
    }
  })

  test('the picture comes back after the graphics process dies', async () => {
    const scene = await app.scene()
    const contexts = await app.page.evaluate(() => probes.contexts.length)
    await app.inMain(({ app }) => process.kill(app.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL'))
    await expect.poll(() => app.page.evaluate(() => probes.contexts.length)).toBeGreaterThan(contexts)
    await expect.poll(colourfulShare).toBeGreaterThan(0.08)
    expect(await app.scene()).toEqual(scene)
    // Three.js reports contexts that were refused while the process restarted.
    app.errors.length = 0
  })

  test('killed workers are replaced, and the result is the same', async () => {
    const scene = { ...quick, seed: 11, step: 9, points: 50_000, samples: 600_000 }
    await app.page.evaluate((scene) => mehlerLab.open(scene), scene)
    await app.page.waitForTimeout(1200)
    expect(await killWorkers(app)).toBeGreaterThan(0)
    await app.settled()
    const interrupted = await screenDigest(app)
    await app.page.reload()
    await app.settled()
    await app.show(scene)
    expect(await screenDigest(app)).toBe(interrupted)
  })

  test('the largest frame arrives whole', async () => {
    await app.show({ ...quick, points: 1e6, step: 100 })
    const arrived = await app.page.evaluate(async () => {
      const { from } = mehlerLab.shown().marks.find(({ type }) => type === 'cloud').layers[0].positions
      return new Uint8Array(await crypto.subtle.digest('SHA-256', from)).toHex()
    })
    const { z } = await compute(cloudJob, { seed: 7, rho: 0.9, step: 100, points: 1e6, dimension: 3 })
    expect(arrived).toBe(createHash('sha256').update(z).digest('hex'))
  })

  test('nothing piles up behind a renderer that stalls for ten seconds', async () => {
    await app.show({ ...quick, points: 50_000 })
    await app.page.evaluate(() => mehlerLab.open({ speed: 8, samples: 1e7 }, true))
    await app.page.waitForTimeout(1500)
    const before = await megabytes(app)
    const queued = await app.page.evaluate(async () => {
      const [received, { step }] = [probes.received, mehlerLab.scene()]
      // Unacknowledged, so that only what was already on its way can arrive.
      const { postMessage } = probes.port
      const held = []
      probes.port.postMessage = (message) => held.push(message)
      for (const end = performance.now() + 10_000; performance.now() < end;);
      await new Promise((resolve) => setTimeout(resolve, 1000))
      const batches = probes.received - received
      probes.port.postMessage = postMessage
      for (const message of held) probes.port.postMessage(message)
      return { batches, step }
    })
    expect(queued.batches).toBeLessThanOrEqual(2)
    expect((await megabytes(app)) - before).toBeLessThan(100)
    await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(queued.step + 5)
  })

  test('the canvas follows a change of display scale, and dots keep their size', async () => {
    await app.show({ ...quick, points: 100, settings: { rotation: { quiz: true } } })
    const measure = async () => {
      const url = await app.page.evaluate(() => document.querySelector('.figure canvas').toDataURL())
      const image = picture(Buffer.from(url.split(',')[1], 'base64'))
      return {
        width: image.width,
        share: image.shareOf(isColourful, { x: 0, y: 0, width: image.width, height: image.height * 0.6 }),
      }
    }
    const single = await measure()
    const session = await app.page.context().newCDPSession(app.page)
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 1280,
      height: 720,
      deviceScaleFactor: 2,
      mobile: false,
    })
    await expect.poll(async () => Math.abs((await measure()).width - 2 * single.width)).toBeLessThanOrEqual(1)
    expect(Math.abs(Math.sqrt((await measure()).share / single.share) - 1)).toBeLessThan(0.1)
    await session.send('Emulation.clearDeviceMetricsOverride')
  })

  test('after a nested edit, every command of the scene, edit and view menus runs', async () => {
    await app.page.locator('[data-grip="h"]').focus()
    await app.page.keyboard.press('ArrowUp')
    await app.page.keyboard.press('Enter')
    expect((await app.savePng()).bytes.length).toBeGreaterThan(50_000)
    const ids = await app.inMain(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.filter(({ label }) => /Edit|Scene|View/.test(label))
        .flatMap(({ submenu }) => submenu.items.flatMap(({ id }) => id ?? [])),
    )
    expect(ids.length).toBeGreaterThan(20)
    for (const id of ids) {
      await app.menu(id)
      await app.page.waitForTimeout(60)
    }
    await app.settled()
    expect(await app.page.locator('[role=alert]').count()).toBe(0)
  })

  test('a hundred changes of chapter leak no buffers, programs, contexts, workers or work', async () => {
    const tour = async (changes) => {
      for (let i = 0; i < changes; i++) {
        await app.page.keyboard.press(String(1 + ((i + 1) % 9)))
        await app.page.evaluate(() => new Promise(requestAnimationFrame))
      }
      await app.show(quick)
      return app.page.evaluate(() => ({ buffers: probes.buffers, contexts: probes.contexts.length }))
    }
    const before = await tour(9)
    expect(await tour(100)).toEqual(before)
    expect(await app.page.evaluate(() => probes.programs)).toBeLessThanOrEqual(5)
    // A thread that was stopped in mid-task takes a moment to end.
    await app.page.waitForTimeout(500)
    expect(await app.inMain(() => probes.workers.size)).toBeLessThanOrEqual(poolSizeFor(availableParallelism()))
    const tasks = await tasksRun(app)
    await app.page.waitForTimeout(1000)
    expect(await tasksRun(app)).toBe(tasks)
  })

  test('a menu that comes back is not built again, and shows what is enabled and checked now', async () => {
    const isFirstMenuAfter = async (changes) => {
      await app.show(changes)
      await app.page.waitForTimeout(200)
      return app.inMain(({ Menu }) => {
        probes.firstMenu ??= Menu.getApplicationMenu()
        return Menu.getApplicationMenu() === probes.firstMenu
      })
    }
    const stateOf = (id) =>
      app.inMain(({ Menu }, id) => {
        const { enabled, checked } = Menu.getApplicationMenu().getMenuItemById(id)
        return { enabled, checked }
      }, id)
    await isFirstMenuAfter(quick)
    expect(await stateOf('chapter-rotation')).toEqual({ enabled: true, checked: true })
    expect(await isFirstMenuAfter({ chapter: 'proof' })).toBe(false)
    expect(await stateOf('chapter-rotation')).toEqual({ enabled: true, checked: false })
    expect(await isFirstMenuAfter(quick)).toBe(true)

    await app.page.keyboard.press('q')
    await app.settled()
    await expect.poll(() => stateOf('redo')).toMatchObject({ enabled: false })
    await app.menu('undo')
    await expect.poll(() => stateOf('redo')).toMatchObject({ enabled: true })
  })

  test('the page is sandboxed, cannot leave, and the gate refuses malformed calls', async () => {
    const preferences = await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    })
    expect(app.errors).toEqual([])
    const outcome = await app.page.evaluate(async () => ({
      node: typeof require + typeof process,
      opened: open('app://mehler-lab/other.html'),
      fetched: await fetch('app://mehler-lab/index.html').then(
        () => 'yes',
        () => 'no',
      ),
      notifications: await Notification.requestPermission(),
      replies: await Promise.all([
        bridge.call('constructor'),
        bridge.call('setTheme', 'pink'),
        bridge.call('saveFile', { name: '../x.png', bytes: new Uint8Array() }),
      ]),
    }))
    expect(outcome).toMatchObject({ node: 'undefinedundefined', opened: null, fetched: 'no', notifications: 'denied' })
    expect(outcome.replies.map((reply) => 'problem' in reply)).toEqual([true, true, true])
    // The page reports what it was refused.
    app.errors.length = 0
  })
})
