import { readFileSync, statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import Papa from 'papaparse'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lectureToBytes } from '@shared/document/lecture-file'
import { launchChromium } from '../support/browsers/chromium'
import { builtInLectures } from '../support/built-in'
import { cli } from '../support/cli'
import { lacks } from '../support/exports'
import { scratch } from '../support/lectures'
import { phone, phoneFaults } from '../support/reader'
import { withoutElectron } from '../support/runtime'

const card = (page) => page.locator('.task-card')
const boxOf = (page, id) => page.locator(`[data-control=${id}] input:not([type=range])`)

async function enter(box, text) {
  await box.fill(text)
  await box.press('Enter')
}

const typing = (text) => (page) => card(page).getByRole('textbox').fill(text)

const ticking =
  (...places) =>
  async (page) => {
    for (const place of places) await card(page).getByRole('checkbox').nth(place).tap()
  }

/** Drags a bar of "Try to beat ρ" to a share of its height, with one finger. */
async function dragBar(page, degree, share) {
  const grip = page.locator(`[data-grip=weight-${degree}]`)
  await grip.evaluate((element) => element.scrollIntoView({ block: 'center' }))
  const { x, y, width, height } = await grip.boundingBox()
  const session = await page.context().newCDPSession(page)
  const finger = (type, at) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: at === undefined ? [] : [{ x: x + width / 2, y: y + height * (1 - at) }],
    })
  await finger('touchStart', 0.3)
  for (const at of [0.45, 0.6, share]) await finger('touchMove', at)
  await finger('touchEnd')
}

/** What a good student does, with only the controls that each page offers. */
const work = {
  async 'stiff-spring'(page) {
    await enter(boxOf(page, 'stiffness'), '2')
    await enter(boxOf(page, 'noise'), '2')
  },
  'noise-size': typing('0,8'),
  'two-children': typing('sqrt(0.49)'),
  'cube-degrees': ticking(0, 2),
  async 'aim-correlation'(page) {
    await dragBar(page, 2, 0.99)
    await enter(boxOf(page, 'linear-weight'), '0.45')
  },
  'own-words': typing('Fine patterns fade first.'),
  'green-but-bad': (page) => enter(boxOf(page, 'a'), '2'),
  'multi-index-norm': typing('6*2'),
  'ends-of-rho': typing('所有映射并列。'),
  'what-is-kept': ticking(0, 2),
  async 'commuting-turns'(page) {
    await enter(boxOf(page, 'cells').nth(1), '1')
    await enter(boxOf(page, 'cells').nth(0), '0')
  },
  'unequal-axes': typing('.64'),
}

describe.skipIf(withoutElectron || lacks('chromium'))('a built-in class', () => {
  const file = scratch()

  test.each(['mehler', 'theorem'])('%s is handed out, done on a phone, and marked', async (id) => {
    const { slides } = builtInLectures[id]
    const lecture = file('class.json', lectureToBytes(builtInLectures[id]))
    expect(await cli(['export', lecture, '--out', file('class.html')])).toMatchObject({ status: 0 })
    expect(statSync(file('class.html')).size).toBeLessThan(5e6)
    const html = readFileSync(file('class.html'), 'utf8')
    const secrets = slides.flatMap(({ notes, task }) => [notes, task?.withheld ? task.solution : []].flat())
    expect(secrets.filter(({ en }) => html.includes(JSON.stringify(en)))).toEqual([])
    expect(html).toContain(JSON.stringify(slides[1].reading.en))

    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const page = await browser.newPage({ ...phone(360, 640), offline: true, locale: 'en-GB', reducedMotion: 'reduce' })
    const errors = []
    page.on('pageerror', ({ message }) => errors.push(message))
    for (const [i, { task }] of slides.entries()) {
      if (!task) continue
      await page.goto(`${pathToFileURL(file('class.html'))}#${i + 1}`)
      await expect.poll(() => page.locator('[data-position]').textContent()).toMatch(new RegExp(`^\\s*${i + 1}\\b`))
      await page.waitForFunction(() => mehlerLab.shown()?.settled, null, { polling: 50 })
      await work[task.id](page)
      if (!task.withheld) await card(page).getByRole('button', { name: 'Check', exact: true }).tap()
      const status = () => card(page).getByRole('status').first().innerText()
      await expect.poll(status, { message: task.id }).toMatch(task.withheld ? /not checked here/ : /^Right/)
      expect(await page.evaluate(phoneFaults), task.id).toEqual([])
    }

    await page.goto(`${pathToFileURL(file('class.html'))}#${slides.length}`)
    await page.reload()
    const handIn = page.locator('article .hand-in')
    await handIn.getByRole('textbox').fill('A student')
    const saving = page.waitForEvent('download')
    await handIn.getByRole('button', { name: 'Save my answers' }).tap()
    await (await saving).saveAs(file('answers.json'))
    expect(errors).toEqual([])

    expect(await cli(['grade', lecture, file('answers.json'), '--out', file('marks.csv')])).toMatchObject({ status: 0 })
    const [row] = Papa.parse(readFileSync(file('marks.csv'), 'utf8'), { header: true, delimiter: ',' }).data
    expect(row).toMatchObject({ student: 'A student', right: '5', wrong: '0', unanswered: '0', 'to read': '1' })
  })
})
