import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, watch } from 'node:fs'
import { promisify } from 'node:util'
import { afterAll, describe, expect, test } from 'vitest'
import { launch } from '../support/app'
import { electronLaunchOptions, withoutElectron } from '../support/runtime'
import { lectureText, press, rho, scratch, titles } from './lecture-support'

const file = scratch()
const profile = file('profile')
const kept = (part) => JSON.parse(readFileSync(file(`profile/kept/${part}.json`), 'utf8'))

describe.skipIf(withoutElectron)('carrying on', () => {
  let app
  const start = async (...args) => (app = await launch({ profile, args }))
  afterAll(() => app.close())

  const talk = file('talk.json', lectureText([{ rho: 0.1 }, { rho: 0.2 }, { rho: 0.3 }]))
  const other = file('other.json', lectureText([{ rho: 0.7 }]))

  test('a running scene is not written at every frame', async () => {
    await start(talk)
    await expect.poll(() => titles(app)).toEqual(['A', 'B', 'C'])
    await press(app, 'Space')
    await expect.poll(() => kept('place').playing).toBe(true)
    let writes = 0
    const watcher = watch(file('profile/kept'), (_, name) => (writes += name === 'place.json'))
    const { step } = await app.scene()
    await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(step + 1.5)
    watcher.close()
    expect(writes).toBeLessThan(3)
  })

  test('after being killed: the scene, the place and the unsaved edits', async () => {
    await press(app, 'PageDown', 'BracketRight')
    await app.control('scene-title').fill('Edited')
    await expect.poll(() => [kept('lecture').slides[1].title, kept('place').scene.rho]).toEqual(['Edited', 0.21])
    const killed = app.electron.process()
    const exited = once(killed, 'exit')
    killed.kill('SIGKILL')
    await exited
    rmSync(app.folder, { recursive: true })

    await start()
    await expect.poll(() => titles(app)).toEqual(['A', 'Edited', 'C'])
    expect([await rho(app), await app.control('scene-title').inputValue()]).toEqual([0.21, 'Edited'])
    expect(await app.page.title()).toBe('• Talk – Mehler Lab')
  })

  test('a second start hands its file to the open window, which asks first', async () => {
    const { executablePath, args, env } = electronLaunchOptions()
    await promisify(execFile)(executablePath, [`--user-data-dir=${profile}`, ...args, other], { env })
    await app.page.locator('[data-answer="cancel"]').click()
    expect(await titles(app)).toEqual(['A', 'Edited', 'C'])
  })

  test('the last words typed before quitting are kept, and saved before a named file opens', async () => {
    await app.control('scene-notes').fill('Last words')
    await app.close()
    await start(other)
    await app.page.locator('[data-answer="save"]').click()
    await expect.poll(() => rho(app)).toBe(0.7)
    expect(JSON.parse(readFileSync(talk, 'utf8')).slides[1]).toMatchObject({ title: 'Edited', notes: 'Last words' })
  })

  test('a saved lecture that has changed on disk opens as it now is', async () => {
    await app.close()
    file('other.json', lectureText([{ rho: 0.8 }, { rho: 0.4 }]))
    await start()
    await expect.poll(() => titles(app)).toEqual(['A', 'B'])
    expect(await app.page.title()).toBe('Talk – Mehler Lab')
  })

  test('a crash of the page in mid-talk resumes the talk; repeated crashes leave the scene out', async () => {
    await press(app, 'PageDown', 'F5')
    await expect.poll(() => kept('place').position).toBe(1)
    // Playwright does not return to a page that has crashed, so the main process reads it.
    const crashAndRead = () =>
      app.inMain(async ({ BrowserWindow }) => {
        const [{ webContents }] = BrowserWindow.getAllWindows()
        const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
        process.kill(webContents.getOSProcessId(), 'SIGKILL')
        await loaded
        return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
          const place = document.querySelector('[data-position]')
          if (place) resolve([place.textContent, mehlerLab.scene().rho])
        }, 50))`)
      })
    expect(await crashAndRead()).toEqual(['2 / 2', 0.4])
    await crashAndRead()
    expect(await crashAndRead()).toEqual(['2 / 2', 0.9])
  })

  test('damaged state does not stop the app, and the lecture is set aside', async () => {
    await app.close()
    for (const part of ['lecture', 'place', 'recent']) file(`profile/kept/${part}.json`, '{"format": "mehler')
    await start()
    await app.page.getByText('could not be restored').waitFor()
    expect(await rho(app)).toBe(0.9)
    expect(readdirSync(file('profile/kept')).join()).toMatch(/lecture-damaged-\d+\.json/)
  })

  test('when nothing can be kept it says so, and asks before closing', async () => {
    rmSync(file('profile/kept'), { recursive: true })
    file('profile/kept', 'a file where the folder should be')
    // Electron settles the question itself; without a listener Playwright would try to as well.
    app.page.on('dialog', () => {})
    await press(app, 'Control+Enter')
    await app.page.getByText('would not survive a crash').waitFor()
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
    await app.answerDialogs(file('rescued.json'))
    const closed = app.electron.waitForEvent('close')
    await app.inMain(async ({ BrowserWindow }) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      void webContents.executeJavaScript(`setInterval(() => document.querySelector('[data-answer=save]')?.click(), 50)`)
    })
    await closed
    expect(JSON.parse(readFileSync(file('rescued.json'), 'utf8')).slides).toHaveLength(1)
  })
})
