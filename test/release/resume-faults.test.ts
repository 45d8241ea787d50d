import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { launchForTest } from '../support/fresh-app'
import { lectureText, press, rho, scratch, titles } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const file = scratch()
const kept = (part) => JSON.parse(readFileSync(file(`profile/kept/${part}.json`), 'utf8'))
const twoScenes = lectureText([{ rho: 0.8 }, { rho: 0.4 }])

describe.skipIf(withoutElectron)('carrying on when things have gone wrong', () => {
  const start = (...args) => launchForTest({ profile: file('profile'), args })

  test('a saved lecture that has changed on disk opens as it now is', async () => {
    const first = await start(file('talk.json', lectureText([{ rho: 0.7 }])))
    await expect.poll(() => rho(first)).toBe(0.7)
    await first.close()
    file('talk.json', twoScenes)
    const app = await start()
    await expect.poll(() => titles(app)).toEqual(['A', 'B'])
    expect(await app.page.title()).toBe('Talk – Mehler Lab')
  })

  test('a crash of the page in mid-talk resumes the talk; repeated crashes leave the scene out', async () => {
    const app = await start(file('talk.json', twoScenes))
    await expect.poll(() => titles(app)).toEqual(['A', 'B'])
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
    mkdirSync(file('profile/kept'), { recursive: true })
    for (const part of ['lecture', 'place', 'recent']) file(`profile/kept/${part}.json`, '{"format": "mehler')
    const app = await start()
    await app.page.getByText('could not be restored').waitFor()
    expect(await rho(app)).toBe(0.9)
    expect(readdirSync(file('profile/kept')).join()).toMatch(/lecture-damaged-\d+\.json/)
  })

  test('when nothing can be kept it says so, and asks before closing', async () => {
    mkdirSync(file('profile'))
    file('profile/kept', 'a file where the folder should be')
    const app = await start()
    // Electron settles the question itself; without a listener Playwright would try to as well.
    app.page.on('dialog', () => {})
    await press(app, 'ControlOrMeta+Enter')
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
