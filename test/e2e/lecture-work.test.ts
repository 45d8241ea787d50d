import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { npyBytes } from '@shared/data/npy-write'
import { normals } from '@shared/math/random'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { lectureText, press, rho, scratch, titles } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const file = scratch()
const talk = lectureText([0.1, 0.2, 0.3, 0.4, 0.5].map((rho) => ({ rho })))

describe.skipIf(withoutElectron)('nothing of the user’s is replaced in silence', () => {
  const app = freshApp()
  const slide = (number) => app.page.locator(`[data-slide="${number}"]`)
  const comeBack = () => app.page.evaluate(() => void dispatchEvent(new Event('focus')))

  async function open(text = talk) {
    await app.answerDialogs(file('talk.json', text))
    await app.menu('open')
    await slide(5).waitFor()
  }

  /** Cancels every dialog from now on, and returns a function that gives the options of the last. */
  async function recordDialogs() {
    await app.inMain(({ dialog }) => {
      dialog.showSaveDialog = dialog.showOpenDialog = async (_, options) => {
        globalThis.dialogOptions = options
        return { canceled: true, filePaths: [] }
      }
    })
    return () => app.inMain(() => globalThis.dialogOptions)
  }

  test('a file changed by another program is loaded, or asked about; dialogs start beside it', async () => {
    await open(talk.replace('"settings":{}', '"settings":{"rotation":{"colored":false}}'))
    await app.page.getByText('“colored” in scene 1').waitFor()
    file('talk.json', talk.replace('"A"', '"Theirs"'))
    await comeBack()
    await expect.poll(() => titles(app)).toContain('Theirs')

    await app.control('scene-title').fill('Mine')
    file('talk.json', talk.replace('"A"', '"Theirs again"'))
    await app.control('save-lecture').click()
    await app.page.getByText('talk.json has changed on disk').waitFor()
    expect(await axeViolations(app.page)).toEqual([])
    await app.answerDialogs(file('copy'))
    await app.page.locator('[data-answer=copy]').click()
    await app.page.getByText('Saved copy.json').waitFor()
    const firstTitle = (name) => JSON.parse(readFileSync(file(name), 'utf8')).slides[0].title
    expect(['talk.json', 'copy.json'].map(firstTitle)).toEqual(['Theirs again', 'Mine'])

    const options = await recordDialogs()
    await app.menu('save-lecture-as')
    await expect.poll(options).toMatchObject({ defaultPath: file('copy.json'), filters: [{ extensions: ['json'] }] })
    await app.menu('open-data')
    await expect.poll(options).toMatchObject({ defaultPath: file(''), properties: ['openFile', 'multiSelections'] })
  })

  test('a double click or a held key deletes one scene; a changed figure is marked; opened data stays', async () => {
    await open()
    await app.control('delete-scene').dblclick()
    expect(await titles(app)).toEqual(['B', 'C', 'D', 'E'])
    for (const [focused, key] of [
      [slide(1), 'Delete'],
      [app.control('delete-scene'), 'Enter'],
    ]) {
      await focused.focus()
      for (let repeat = 0; repeat < 3; repeat++) await app.page.keyboard.down(key)
      await app.page.keyboard.up(key)
    }
    expect(await titles(app)).toEqual(['D', 'E'])

    const mark = () => app.page.locator('[data-differs]').textContent()
    expect(await mark()).toBe('')
    await press(app, 'BracketRight')
    await expect.poll(mark).toBe('Differs from scene 1')
    await app.control('revert-scene').click()
    expect([await rho(app), await mark()]).toEqual([0.4, ''])

    const bytes = npyBytes({ values: normals([1, 'data'], 400), width: 2 })
    await app.drop(['z.npy', 'h.npy'].map((name) => ({ name, bytes })))
    await expect.poll(async () => (await app.scene()).chapter).toBe('data')
    await slide(2).click()
    await app.page.locator('[data-chapter=data]').click()
    expect(await app.scene()).toMatchObject({ chapter: 'data', settings: { data: { report: { rows: 200 } } } })
  })
})
