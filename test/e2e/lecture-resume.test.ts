import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, watch } from 'node:fs'
import { cp } from 'node:fs/promises'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { launchForTest } from '../support/fresh-app'
import { electronLaunchOptions, withoutElectron } from '../support/runtime'
import { fixture, lectureText, press, rho, scratch, titles } from '../support/lectures'

const file = scratch()
const kept = (part) => JSON.parse(readFileSync(file(`profile/kept/${part}.json`), 'utf8'))

describe.skipIf(withoutElectron)('carrying on', () => {
  const start = (...args) => launchForTest({ profile: file('profile'), args })

  test('a talk in preparation survives a kill, a second start and a quit', async () => {
    const talk = file('talk.json', lectureText([{ rho: 0.1 }, { rho: 0.2 }, { rho: 0.3 }]))
    const other = file('other.json', lectureText([{ rho: 0.7 }]))

    // A running scene is not written at every frame.
    let app = await start(talk)
    await expect.poll(() => titles(app)).toEqual(['A', 'B', 'C'])
    await press(app, 'Space')
    await expect.poll(() => kept('place').playing).toBe(true)
    let writes = 0
    const watcher = watch(file('profile/kept'), (_, name) => (writes += name === 'place.json'))
    const { step } = await app.scene()
    await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(step + 1.5)
    watcher.close()
    expect(writes).toBeLessThan(3)

    // A kill loses neither the scene, the place nor the unsaved edits.
    await press(app, 'PageDown', 'BracketRight')
    await app.control('scene-title').fill('Edited')
    await expect.poll(() => [kept('lecture').slides[1].title, kept('place').scene.rho]).toEqual(['Edited', 0.21])
    const killed = app.electron.process()
    const exited = once(killed, 'exit')
    killed.kill('SIGKILL')
    await exited
    app = await start()
    await expect.poll(() => titles(app)).toEqual(['A', 'Edited', 'C'])
    expect([await rho(app), await app.control('scene-title').inputValue()]).toEqual([0.21, 'Edited'])
    expect(await app.page.title()).toBe('• Talk – Mehler Lab')

    // A second start hands its file to the open window, which asks first.
    const { executablePath, args, env } = electronLaunchOptions()
    await promisify(execFile)(executablePath, [`--user-data-dir=${file('profile')}`, ...args, other], { env })
    await app.page.locator('[data-answer="cancel"]').click()
    expect(await titles(app)).toEqual(['A', 'Edited', 'C'])

    // The last words typed before quitting are kept, and saved before a named file opens.
    await app.control('scene-notes').fill('Last words')
    await app.close()
    app = await start(other)
    await app.page.locator('[data-answer="save"]').click()
    await expect.poll(() => rho(app)).toBe(0.7)
    expect(JSON.parse(readFileSync(talk, 'utf8')).slides[1]).toMatchObject({ title: 'Edited', notes: 'Last words' })
  })

  test('the state that version 1 autosaved reopens whole', async () => {
    await cp(fixture('version-1-kept'), file('profile/kept'), { recursive: true })
    const { slides } = kept('lecture')
    const app = await start()
    await expect.poll(() => titles(app)).toEqual(['Every degree above 1 falls short of ρ', 'Learned', 'Data'])
    expect(await app.page.locator('[data-slide][aria-current=true]').getAttribute('data-slide')).toBe('2')
    expect(await app.page.title()).toBe('• Autosaved by version 1 – Mehler Lab')
    expect(await app.control('scene-notes').inputValue()).toBe('Not saved yet 未保存')
    await app.settled()
    expect(await app.scene()).toMatchObject({ chapter: 'spectrum', rho: 0.89, map: slides[1].scene.map })
    expect(await app.texts()).toContain('trained map')

    await app.page.locator('[data-slide="3"]').click()
    await app.settled()
    expect((await app.scene()).settings.data.report.rows).toBe(300)
    const dots = await app.page.evaluate(() =>
      mehlerLab
        .shown()
        .marks.flatMap(({ type, layers }) => (type === 'cloud' ? layers[0].positions.from.length / 3 : [])),
    )
    expect(new Set(dots)).toEqual(new Set([300]))
    expect(await app.page.locator('[data-notice]').allTextContents()).toEqual([])
    expect(app.errors).toEqual([])
  })
})
