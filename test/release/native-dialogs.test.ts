import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { startDisplay } from '../../scripts/setup/display.js'
import { launchForTest } from '../support/fresh-app'
import { lectureText, scratch, titles } from '../support/lectures'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const file = scratch()
const titleIn = (name) => JSON.parse(readFileSync(file(name), 'utf8')).title
const xdotool = async (...args) => (await promisify(execFile)('xdotool', args.map(String))).stdout.trim()

/** The windows of GTK's dialogs. They are told from the screen, the app and pop-ups by their size. */
async function dialogs() {
  const listed = await xdotool('search', '--onlyvisible', '--name', '.*', 'getwindowgeometry', '--shell', '%@')
  return [...listed.matchAll(/WINDOW=(\d+)[^]*?WIDTH=(\d+)\s+HEIGHT=(\d+)/g)]
    .map((match) => ({ id: Number(match[1]), width: Number(match[2]), height: Number(match[3]) }))
    .filter(({ width, height }) => width < 1280 && height > 60)
}

// A window may close while it is being listed.
const openDialogs = () => vi.waitFor(dialogs, { timeout: 10_000 })

async function focused(fits) {
  await expect.poll(async () => (await openDialogs()).map(fits)).toEqual([true])
  const [found] = await openDialogs()
  await xdotool('windowfocus', '--sync', found.id)
  return found
}

const chooser = () => focused(({ height }) => height > 300)
const question = () => focused(({ height }) => height < 300)

/** Clicks a button in the bottom row until that has an effect: a first click may only close the list of completions. */
async function click({ id, width, height }, fromRight) {
  const before = await openDialogs()
  await vi.waitFor(
    async () => {
      await xdotool('mousemove', '--window', id, width - fromRight, height - 20, 'click', 1)
      await expect.poll(openDialogs, { timeout: 4000 }).not.toEqual(before)
    },
    { timeout: 30_000 },
  )
}

const accept = (window) => click(window, 45)
const cancel = (window) => click(window, 135)
const typeName = (name) => xdotool('key', 'ctrl+a', 'type', name)

describe.skipIf(withoutElectron || process.platform !== 'linux')('the system’s own dialogs', () => {
  // The keys and clicks go to whatever is on the display, so it is never the user's.
  beforeAll(async () => void Object.assign(process.env, await startDisplay(), { WAYLAND_DISPLAY: '' }))

  async function start() {
    file('other.json', lectureText([{}, {}], { title: 'Other' }))
    const app = await launchForTest({ args: [file('talk.json', lectureText([{}]))], scene: light() })
    await expect.poll(() => titles(app)).toEqual(['A'])
    return app
  }

  test('Save as: Cancel writes nothing, a name gets its ending, and an existing file is asked about', async () => {
    const app = await start()
    await app.control('lecture-title').fill('Mine')
    async function saveAs(name, button) {
      await app.menu('save-lecture-as')
      const window = await chooser()
      await typeName(name)
      await button(window)
    }

    await saveAs('never', cancel)
    expect(await app.page.title()).toMatch(/^•/)
    await saveAs('fresh', accept)
    await app.page.getByText('Saved fresh.json').waitFor()
    expect(titleIn('fresh.json')).toBe('Mine')

    // Escape refuses to replace the file, and the save dialog comes back with the whole name.
    await saveAs('other', accept)
    await question()
    await xdotool('key', 'Escape')
    await accept(await chooser())
    const again = await question()
    expect(titleIn('other.json')).toBe('Other')
    await click(again, again.width - 45)
    await app.page.getByText('Saved other.json').waitFor()
    expect(readdirSync(file('')).sort()).toEqual(['fresh.json', 'other.json', 'talk.json'])
    expect(['other.json', 'talk.json'].map(titleIn)).toEqual(['Mine', 'Talk'])
    expect(app.errors).toEqual([])
  })

  test('Open: Cancel changes nothing, and the dialog starts in the lecture’s folder', async () => {
    const app = await start()
    await app.menu('open')
    await cancel(await chooser())
    expect([await titles(app), await app.page.locator('[data-notice]').count()]).toEqual([['A'], 0])

    await app.menu('open')
    const window = await chooser()
    await xdotool('key', 'ctrl+l')
    await typeName('other.json')
    await accept(window)
    await expect.poll(() => titles(app)).toEqual(['A', 'B'])
    expect(app.errors).toEqual([])
  })
})
