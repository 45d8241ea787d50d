import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron } from 'playwright-core'
import { viewStateToText } from '@shared/document/saved-state'
import { evaluateInMain } from './main-process'
import { electronLaunchOptions } from './runtime'

/** Has the app open on a scene, paused, which spares it the million samples of the opening scene. */
function keepScene(profile, scene) {
  const view = { scene, playing: false, position: 0, strip: false, offer: true, seconds: 0 }
  mkdirSync(join(profile, 'kept'), { recursive: true })
  writeFileSync(join(profile, 'kept/place.json'), viewStateToText(view))
}

/** Starts the built app on real Electron, with a profile of its own unless one is given. */
export async function launch({
  switches = [],
  args = [],
  size = [1280, 720],
  profile = undefined,
  init = undefined,
  scene = undefined,
} = {}) {
  const home = mkdtempSync(join(tmpdir(), 'mehler-test-'))
  const folder = join(home, 'files')
  mkdirSync(folder)
  profile ??= join(home, 'profile')
  if (scene) keepScene(profile, scene)
  const options = electronLaunchOptions()
  const electron = await _electron.launch({
    ...options,
    args: [`--user-data-dir=${profile}`, ...switches, ...options.args, ...args],
    colorScheme: null,
  })
  const page = await electron.firstWindow()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))

  /** The page draws before its saved state has come, so a later call for that state is waited for too. */
  async function loaded() {
    await page.waitForFunction(() => globalThis.mehlerLab?.shown()?.controls, null, { polling: 50 })
    await page.evaluate(() => bridge.call('loadState').then(() => {}))
  }

  const app = {
    electron,
    page,
    folder,
    errors,
    control: (id) => page.locator(`[data-control="${id}"]`),
    inMain: (work, argument = undefined) => evaluateInMain(electron, work, argument),
    scene: () => page.evaluate(() => mehlerLab.scene()),

    /** Waits until every result is final and drawn. */
    async settled() {
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
      await page.waitForFunction(() => globalThis.mehlerLab?.shown()?.settled, null, { polling: 50, timeout: 120_000 })
    },

    /** Changes the scene, paused. */
    async show(changes) {
      await page.evaluate((changes) => mehlerLab.open(changes), changes)
      await app.settled()
    },

    /** Every piece of text in the figure, as its source. */
    texts: () =>
      page.evaluate(() => mehlerLab.shown().marks.flatMap((mark) => (mark.type === 'text' ? [mark.source] : []))),

    async resize(width, height) {
      // The menu bar arrives a moment after the window, and takes its height from the page.
      for (let attempt = 0; attempt < 20; attempt++) {
        const [dx, dy] = await page.evaluate(([w, h]) => [w - innerWidth, h - innerHeight], [width, height])
        if (dx === 0 && dy === 0) return
        await app.inMain(
          ({ BrowserWindow }, [dx, dy]) => {
            const [window] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id)
            window.setSize(window.getSize()[0] + dx, window.getSize()[1] + dy)
          },
          [dx, dy],
        )
        await page.waitForTimeout(150)
      }
    },

    /** Clicks an item of the native menu. */
    menu: (id) => app.inMain(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),

    /** Stands in for the user at the native dialogs. */
    answerDialogs: (path) =>
      app.inMain(({ dialog }, path) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path].flat() })
        dialog.showMessageBox = async () => ({ response: 0 })
      }, path),

    /** Saves a PNG by the keyboard, and returns its path and bytes. */
    async savePng(name = 'picture.png') {
      const path = join(folder, name)
      await app.answerDialogs(path)
      await page.keyboard.press('ControlOrMeta+s')
      await page.getByText(name).waitFor({ timeout: 120_000 })
      return { path, bytes: readFileSync(path) }
    },

    /** Drops files from the desktop. */
    async dropPaths(files) {
      const session = await page.context().newCDPSession(page)
      const data = { items: [], files, dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
      await session.detach()
    },

    /** Drops files that are on no disk. */
    async drop(files) {
      const dataTransfer = await page.evaluateHandle(
        (files) => {
          const transfer = new DataTransfer()
          for (const { name, base64 } of files) transfer.items.add(new File([Uint8Array.fromBase64(base64)], name))
          return transfer
        },
        files.map(({ name, bytes }) => ({ name, base64: Buffer.from(bytes).toString('base64') })),
      )
      await page.dispatchEvent('.app', 'drop', { dataTransfer })
    },

    /**
     * Loads the page again with nothing saved or stored, on `scene` if one is given, and empties `folder`. The main
     * process still remembers its recent files and whatever a test has patched there, except the dialogs.
     */
    async reset(scene = undefined) {
      // The app saves its state as it unloads. Its style sheet is a page of the same origin that saves nothing.
      const address = page.url()
      await page.goto(await page.evaluate(() => document.querySelector('link[rel=stylesheet]').href))
      await page.evaluate(async () => {
        localStorage.clear()
        sessionStorage.clear()
        await bridge.call('present', false)
        // This is answered once every write is on disk.
        await bridge.call('loadState')
      })
      await app.inMain(({ BrowserWindow, clipboard, dialog }) => {
        const [window, ...others] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id)
        for (const other of others) other.destroy()
        if (!window.isVisible()) window.show()
        clipboard.clear()
        dialog.showSaveDialog = async () => ({ canceled: true })
        dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] })
      })
      await page.mouse.move(0, 0)
      await page.emulateMedia({ reducedMotion: 'no-preference' })
      for (const path of [join(profile, 'kept'), folder])
        await rm(path, { recursive: true, force: true, maxRetries: 5 })
      mkdirSync(folder)
      if (scene) keepScene(profile, scene)
      await page.goto(address)
      await loaded()
      if (size) await app.resize(...size)
    },

    isOpen: () => !page.isClosed(),

    async close() {
      await electron.close()
      await rm(home, { recursive: true, force: true, maxRetries: 5 })
    },
  }

  await loaded()
  if (init) {
    for (const script of [init].flat()) await page.addInitScript(script)
    await page.reload()
    await loaded()
  }
  if (size) await app.resize(...size)
  return app
}
