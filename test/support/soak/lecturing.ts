import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { plugProjector } from '../probes'
import { pick } from './pick'

/** A longer lecture would only make its exports slower. */
const MOST_SCENES = 4
const WORDS = ['ρ² < ρ', '旋转 z1', '$x$ & <b>', '', '1 2 t l e x', '\\']
const EDITS = ['update-scene', 'revert-scene', 'move-earlier', 'move-later', 'delete-scene', 'strip', 'undo', 'redo']
const CLICKS = ['PageDown', 'PageDown', 'PageDown', 'PageUp', 'PageUp', 'Home', 'End', 'b', 'o', 'v', 'F5', 'Escape']

/** Runs a command if the menu offers it now. */
export const choose = (app, id) =>
  app.inMain(({ Menu }, id) => {
    const item = Menu.getApplicationMenu().getMenuItemById(id)
    if (item.enabled) item.click()
  }, id)

export async function openStrip(app) {
  await app.page.evaluate(() => document.querySelector('[data-control=strip][aria-expanded=false]')?.click())
  return app.page.locator('[data-slide]').count()
}

/** What a lecturer does to a lecture, and what another program does to its file. */
export function editing(app) {
  const { page } = app
  const file = join(app.folder, 'soak.json')
  return [
    [4, 'add a scene', async () => choose(app, (await openStrip(app)) < MOST_SCENES ? 'add-scene' : 'delete-scene')],
    [6, 'edit the lecture', ([a]) => choose(app, pick(EDITS, a))],
    [
      5,
      'type words',
      async ([a, b]) => {
        await openStrip(app)
        const box = page.locator(`[data-control=${pick(['lecture-title', 'scene-title', 'scene-notes'], a)}]`)
        if (!(await box.isVisible())) return
        await box.focus()
        await page.keyboard.type(pick(WORDS, b))
        await page.evaluate(() => document.activeElement.blur())
      },
    ],
    [
      3,
      'save or open the lecture',
      async ([a]) => {
        await app.answerDialogs(file)
        await choose(app, existsSync(file) ? pick(['save-lecture', 'save-lecture', 'open'], a) : 'save-lecture')
      },
    ],
    [
      1,
      'change its file from outside',
      ([a]) => {
        if (existsSync(file))
          writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), title: `Outside ${a}` }))
      },
    ],
  ]
}

/** What happens during a talk. The other actions go on meanwhile. */
export const presenting = (app) => [
  [2, 'present', () => app.page.keyboard.press('F5')],
  [12, 'click', ([a]) => app.page.keyboard.press(pick(CLICKS, a))],
  [2, 'plug or unplug the projector', ([a]) => plugProjector(app, a < 0.5)],
]

/** Gives a random answer to the question on screen, or closes the dialog, if there is one. */
export const answerDialog = ({ page }, place) =>
  page.evaluate((place) => {
    const dialog = document.querySelector('dialog[open]')
    const answers = dialog?.querySelectorAll('[data-answer]')
    if (answers?.length) answers[Math.floor(place * answers.length)].click()
    else dialog?.close()
  }, place)
