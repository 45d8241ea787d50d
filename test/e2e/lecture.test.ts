import { mkdirSync, readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { fixture, lectureText, press, rho, scratch, titles } from '../support/lectures'
import { light } from '../support/scenes'

const file = scratch()
const saved = (path) => JSON.parse(readFileSync(path, 'utf8'))

describe.skipIf(withoutElectron)('preparing a lecture', () => {
  const app = freshApp()

  const slide = (number) => app.page.locator(`[data-slide="${number}"]`)
  const answer = (choice) => app.page.locator(`[data-answer="${choice}"]`).click()
  const drop = (name, content) => app.drop([{ name, bytes: Buffer.from(content) }])
  const isUnsaved = async () => (await app.page.title()).startsWith('•')

  async function openFile(name, content) {
    await app.answerDialogs(file(name, content))
    await press(app, 'ControlOrMeta+o')
    await expect.poll(() => titles(app)).toEqual(JSON.parse(content).slides.map(({ title }) => title))
  }

  /** Opens talk.json, with scenes A, B and C, at B. */
  async function openTalk() {
    await openFile('talk.json', lectureText([{ rho: 0.25 }, { rho: 0.5 }, { rho: 0.75 }]))
    await slide(2).click()
  }

  test('the first launch offers the tour beside a figure of full height', async () => {
    await app.reset()
    await app.show(light())
    const figure = await app.page.locator('canvas[role=img]').boundingBox()
    const offer = await app.control('built-in').boundingBox()
    expect(figure.height).toBe(720)
    expect(offer.x + offer.width).toBeLessThan(figure.x)
    expect(await axeViolations(app.page)).toEqual([])
    await app.control('built-in').click()
    await app.control('reader-next').click()
    await app.page.getByRole('heading', { name: /world model/ }).waitFor()
    await app.control('reader-lab').click()
    await app.control('strip').click()
    await expect.poll(() => app.page.locator('[data-slide]').count()).toBeGreaterThan(2)
    await app.menu('new-lecture')
    await expect.poll(() => titles(app)).toEqual([])
  })

  test('scenes are added with their claim as the title, get thumbnails, and are saved with their words as text', async () => {
    for (const [i, title] of ['A', 'B', 'C'].entries()) {
      await app.show(light({ rho: (i + 1) / 4 }))
      await press(app, 'ControlOrMeta+Enter')
      expect(await app.control('scene-title').inputValue()).toMatch(/encoder/)
      await app.control('scene-title').fill(title)
    }
    expect(await titles(app)).toEqual(['A', 'B', 'C'])
    const pictures = app.page.locator('[data-slide] canvas')
    await expect.poll(() => pictures.evaluateAll((all) => all.map(({ width }) => width))).toEqual([384, 384, 384])
    await slide(1).click()
    expect(await rho(app)).toBe(0.25)
    expect(await axeViolations(app.page)).toEqual([])

    await slide(2).click()
    await press(app, 'BracketLeft', 'ControlOrMeta+Shift+Enter')
    const hostile = '</script><img src=x onerror=alert(1)>$x$'
    await app.control('scene-title').fill(hostile)
    await app.control('scene-notes').fill('=1+1')
    expect(await titles(app)).toEqual(['A', hostile.replace('$x$', 'x'), 'C'])
    await app.answerDialogs(file('talk.json'))
    await press(app, 'ControlOrMeta+Shift+s')
    await expect.poll(isUnsaved).toBe(false)
    expect(saved(file('talk.json')).slides[1]).toMatchObject({ title: hostile, notes: '=1+1', scene: { rho: 0.49 } })
  })

  test('scenes are reordered by dragging and by keys, deleted and edited, and all of it can be undone', async () => {
    await openTalk()
    await slide(1).click()
    await slide(1).dragTo(slide(3), { targetPosition: { x: 140, y: 40 } })
    expect(await titles(app)).toEqual(['B', 'C', 'A'])
    await slide(3).focus()
    await press(app, 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'ArrowRight', 'Delete')
    expect(await titles(app)).toEqual(['A', 'C'])
    expect(await rho(app)).toBe(0.75)
    expect(await app.page.evaluate(() => document.activeElement.dataset.slide)).toBe('2')
    await press(app, 'ControlOrMeta+z')
    expect([await titles(app), await rho(app)]).toEqual([['A', 'B', 'C'], 0.5])

    // Edits to the scene and to the lecture are undone and redone in one order.
    const state = async () => [await rho(app), await app.control('scene-notes').inputValue(), await titles(app)]
    const states = [await state()]
    for (const edit of [
      () => press(app, 'BracketRight'),
      () => app.control('scene-notes').fill('b. notes'),
      () => app.control('delete-scene').click(),
    ]) {
      await edit()
      states.push(await state())
    }
    expect(new Set(states.map(String)).size).toBe(4)
    await app.control('scene-notes').focus()
    for (const [key, expected] of [
      ['ControlOrMeta+z', [2, 1, 0]],
      ['ControlOrMeta+Shift+z', [1, 2]],
    ])
      for (const index of expected) {
        await press(app, key)
        expect(await state()).toEqual(states[index])
      }
  })

  test('a changed scene that was left by mistake comes back, and can replace the slide’s', async () => {
    await openTalk()
    await press(app, 'BracketLeft', 'PageDown', 'PageUp', 'PageUp', 'ControlOrMeta+z')
    expect(await rho(app)).toBe(0.49)
    await press(app, 'ControlOrMeta+Shift+Enter', 'PageDown', 'PageUp')
    expect(await rho(app)).toBe(0.49)
  })

  test('a bad file is refused with its cause, and changes nothing', async () => {
    await openTalk()
    await app.control('scene-notes').fill('Not saved')
    await slide(2).focus()
    const before = await app.scene()
    const plainPng = encode({ width: 1, height: 1, data: new Uint8Array(4) })
    for (const [name, content, cause] of [
      ['cut.json', lectureText([{}]).slice(0, 99), 'not valid JSON'],
      ['new.json', lectureText([{}], { version: 9 }), 'newer Mehler Lab'],
      ['chapter.json', lectureText([{}, { chapter: 'gone' }]), 'Scene 2: This version of Mehler Lab has no chapter'],
      [
        'setting.json',
        lectureText([{ settings: { rotation: { aligned: 7 } } }]),
        'setting.json. Scene 1 is damaged at “aligned”',
      ],
      ['cut.png', plainPng.subarray(0, 40), 'is damaged'],
    ]) {
      await drop(name, content)
      await expect
        .poll(() => app.page.locator('[data-notice]').allTextContents())
        .toEqual([expect.stringContaining(cause)])
    }
    await app.answerDialogs(file('huge.json', Buffer.alloc(401 * 2 ** 20)))
    await press(app, 'ControlOrMeta+o')
    await app.page.getByText('the limit is 400 MB').waitFor()
    expect([await app.scene(), await titles(app), await isUnsaved()]).toEqual([before, ['A', 'B', 'C'], true])
  })

  test('another lecture asks first: Cancel keeps, and Save writes in place', async () => {
    await openTalk()
    await app.control('scene-title').fill('Edited')
    await app.answerDialogs(file('not-asked.json'))
    await drop('other.json', lectureText([{ rho: 0.1 }]))
    await app.page.getByRole('alertdialog').waitFor()
    expect(await axeViolations(app.page)).toEqual([])
    await press(app, 'Escape')
    expect(await titles(app)).toEqual(['A', 'Edited', 'C'])
    await drop('other.json', lectureText([{ rho: 0.1 }]))
    await answer('save')
    await expect.poll(() => titles(app)).toEqual(['A'])
    expect(saved(file('talk.json')).slides[1].title).toBe('Edited')
    await press(app, 'ControlOrMeta+z')
    expect([await titles(app), await rho(app), await isUnsaved()]).toEqual([['A'], 0.1, false])
  })

  test('a file dropped from the desktop is saved in place; a save that fails loses nothing', async () => {
    mkdirSync(file('stick'))
    const path = file('stick/dropped.json', lectureText([{}, {}]))
    await app.dropPaths([path])
    await expect.poll(() => titles(app)).toEqual(['A', 'B'])
    await app.control('lecture-title').fill('Dropped')
    await app.control('save-lecture').click()
    await expect.poll(() => saved(path).title).toBe('Dropped')

    await rm(file('stick'), { recursive: true })
    await app.control('lecture-title').fill('Stranded')
    await app.menu('new-lecture')
    await answer('save')
    await app.page.getByText('Could not save').waitFor()
    expect([await titles(app), await isUnsaved()]).toEqual([['A', 'B'], true])
  })

  test('recent lectures are in the menu, newest first', async () => {
    await openTalk()
    await openFile('gone.json', lectureText([{}, {}]))
    await rm(file('gone.json'))
    await app.control('lecture-title').fill('Not saved')
    await app.menu('recent-1')
    await app.page.getByText('Could not open').waitFor()
    await app.menu('recent-2')
    await answer('discard')
    await expect.poll(() => titles(app)).toEqual(['A', 'B', 'C'])
  })

  test('files of version 1 open, and every scene of them is drawn', async () => {
    await app.answerDialogs(fixture('version-1-lecture.json'))
    await press(app, 'ControlOrMeta+o')
    await expect.poll(() => titles(app)).toEqual(['The claim', '</script>', 'A formula'])
    await press(app, 'PageDown')
    await expect.poll(() => app.page.locator('[data-slide] canvas').count()).toBe(3)
    await app.answerDialogs(fixture('version-1-scene.png'))
    await press(app, 'ControlOrMeta+o')
    await expect.poll(() => app.scene()).toMatchObject({ rho: 0.6, map: { kind: 'twist' } })
  })
})
