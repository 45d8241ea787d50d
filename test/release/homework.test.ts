import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { answersFromBytes } from '@shared/document/answers-file'
import { axeViolations } from '../support/axe'
import { launchChromium } from '../support/browsers/chromium'
import { lacks } from '../support/exports'
import { handoutOf, pageSaver } from '../support/handout-file'
import { homeworkLecture, tasks } from '../support/homework-lecture'
import { withoutElectron } from '../support/runtime'

const card = (page) => page.locator('.task-card')
const box = (page) => card(page).getByRole('textbox')
const handIn = (page) => page.locator('article .hand-in')
const press = (within, name) => within.getByRole('button', { name, exact: true }).tap()
const says = (within, words) => expect.poll(() => within.getByRole('status').first().innerText()).toMatch(words)
const next = (page) => page.locator('[data-control=reader-next]').tap()

describe.skipIf(withoutElectron || lacks('chromium'))('homework on a phone', () => {
  const save = pageSaver()
  let browser, week1
  beforeAll(async () => {
    browser = await launchChromium()
    week1 = save('week 1.html', await handoutOf(homeworkLecture()))
  })
  afterAll(() => browser?.close())

  /** A new phone, as a function that opens a tab. No page may throw. */
  async function phone(init = () => {}) {
    const context = await browser.newContext({
      ...{ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
      ...{ offline: true, locale: 'en-GB', reducedMotion: 'reduce' },
    })
    const errors = []
    context.on('weberror', (error) => errors.push(error.error().message))
    await context.addInitScript(init)
    onTestFinished(async () => {
      await context.close()
      expect(errors).toEqual([])
    })
    return async (address) => {
      const page = await context.newPage()
      // Playwright starts to catch file dialogs only some time after the first listener is added.
      page.on('filechooser', () => {})
      await page.goto(address)
      await page.locator('article').waitFor({ timeout: 100_000 })
      return page
    }
  }

  async function expectFitForTouch(page) {
    const faults = await page
      .locator('.homework :is(button, label:has(input), [type=text], textarea)')
      .evaluateAll((all) =>
        all.flatMap((element) => {
          const { height, left, right } = element.getBoundingClientRect()
          const fits = height >= 44 && left >= 0 && right <= 360 && parseFloat(getComputedStyle(element).fontSize) >= 16
          return fits ? [] : [element.outerHTML]
        }),
      )
    expect([...faults, ...(await axeViolations(page, { within: '.homework' }))]).toEqual([])
  }

  async function saved(page, name) {
    await handIn(page).getByRole('textbox').fill(name)
    const [download] = await Promise.all([page.waitForEvent('download'), press(handIn(page), 'Save my answers')])
    return {
      name: download.suggestedFilename(),
      buffer: readFileSync(await download.path()),
      mimeType: 'application/json',
    }
  }

  async function load(page, file) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(handIn(page), 'Load saved answers…')])
    await chooser.setFiles(file)
  }

  it('takes every kind of answer, keeps them across a reload, and saves a file that another phone continues from', async () => {
    const page = await (await phone())(week1)
    await press(card(page), 'Check')
    await says(card(page), /answer first/)
    await card(page).getByText('A twist').tap()
    await press(card(page), 'Check')
    await press(card(page), 'Check')
    await says(card(page), /^Not right yet/)
    await press(card(page), 'Hint')
    await expectFitForTouch(page)
    await card(page).getByRole('radio').nth(1).tap()
    await says(card(page), /^$/)
    await press(card(page), 'Check')
    await says(card(page), /^Right/)
    expect(await card(page).innerText()).toMatch(/<b>.*A rotation keeps/s)

    await next(page)
    await box(page).pressSequentially('0,9^')
    await says(card(page), /^$/)
    await box(page).press('Enter')
    await says(card(page), /cannot be read/)
    await box(page).pressSequentially('2')
    await press(card(page), 'Check')
    await says(card(page), /^Right/)
    expect(await card(page).innerText()).toContain('Read as 0.81')
    await expectFitForTouch(page)

    await next(page)
    await box(page).tap()
    const ime = await page.context().newCDPSession(page)
    await ime.send('Input.imeSetComposition', { text: 'changdu', selectionStart: 7, selectionEnd: 7 })
    await ime.send('Input.insertText', { text: '长度' })
    await page.keyboard.type(' is kept, a q m')
    await page.keyboard.insertText('!')
    await page.keyboard.press('ControlOrMeta+z')
    const text = await box(page).inputValue()
    expect(text).toMatch(/^长度[^!]*$/)
    await says(card(page), /not checked here/)

    await next(page)
    await press(card(page), 'Check')
    await says(card(page), /^Not there yet/)
    const slider = page.locator('[data-control=a] [type=range]')
    await slider.tap({ position: { x: 0.8 * (await slider.boundingBox()).width, y: 22 } })
    await says(card(page), /^$/)
    await page.getByText('Goal reached').waitFor()
    await press(card(page), 'Check')
    await says(card(page), /^Right/)
    await expectFitForTouch(page)
    const { map } = await page.evaluate(() => mehlerLab.scene())

    await page.reload()
    await says(card(page), /that you recorded is right/)
    expect(await card(page).getByRole('button', { name: 'Check' }).isDisabled()).toBe(true)
    await press(card(page), 'Show my recorded figure')
    expect((await page.evaluate(() => mehlerLab.scene())).map).toEqual(map)

    await next(page)
    for (const place of [2, 1, 0, 1]) await card(page).getByRole('checkbox').nth(place).tap()
    await says(card(page), /not checked here/)

    await next(page)
    await press(handIn(page), 'Save my answers')
    await says(handIn(page), /name first/)
    expect(await handIn(page).innerText()).toMatch(/5 of 5 tasks answered.*inside the page/s)
    await expectFitForTouch(page)
    const file = await saved(page, '李雷')
    expect(file.name).toMatch(/^李雷 - Week 1 - [\d -]+\.json$/)
    const sheet = answersFromBytes(file.buffer)
    expect(sheet.answers).toMatchObject({
      choice: { choices: [1], tries: 2, sawHint: true, sawSolution: false },
      number: { number: '0,9^2', tries: 1 },
      text: { text },
      goal: { scene: { map }, tries: 2 },
      withheld: { choices: [0, 2], tries: 0 },
    })

    const other = await (await phone())(`${week1}#6`)
    await load(other, { ...file, buffer: file.buffer.subarray(0, 300) })
    await says(handIn(other), /Could not open 李雷.*not valid JSON/)
    await load(other, file)
    await says(handIn(other), /^Loaded/)
    expect(answersFromBytes((await saved(other, '李雷')).buffer).answers).toEqual(sheet.answers)

    await press(handIn(other), 'Start afresh…')
    await press(handIn(other), 'Cancel')
    expect(await handIn(other).innerText()).toContain('5 of 5')
    await press(handIn(other), 'Start afresh…')
    await press(handIn(other), 'Erase')
    await other.reload()
    expect(await handIn(other).innerText()).toContain('0 of 5')
    expect(await other.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('answers')))).toEqual([])
  })

  it('shares answers between tabs and with a corrected export, but not with another lecture', async () => {
    const open = await phone()
    const [first, second] = [await open(`${week1}#2`), await open(`${week1}#3`)]
    await box(first).fill('81%')
    await box(second).fill('Lengths stay.')
    await next(first)
    await expect.poll(() => box(first).inputValue()).toBe('Lengths stay.')

    const corrected = { ...tasks, text: { ...tasks.text, text: tasks.text.text.replace('rotaton', 'rotation') } }
    const again = await open(`${save('again.html', await handoutOf(homeworkLecture('Week 1', corrected)))}#2`)
    expect(await box(again).inputValue()).toBe('81%')
    await next(again)
    expect([await box(again).inputValue(), await card(again).innerText()]).toEqual([
      'Lengths stay.',
      expect.stringContaining('reworded'),
    ])
    await press(card(again), 'Keep my answer')
    expect(await card(again).innerText()).not.toContain('reworded')

    const week2 = await open(`${save('week 2.html', await handoutOf(homeworkLecture('Week 2')))}#3`)
    expect(await box(week2).inputValue()).toBe('')
  })

  function blockStorage() {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    })
  }

  function fillStorage() {
    for (let size = 2 ** 23, i = 0; size >= 1; size /= 2)
      try {
        localStorage.setItem(String(i++), 'x'.repeat(size))
      } catch {
        // A smaller piece may yet fit.
      }
  }

  it.each([blockStorage, fillStorage])(
    'says that nothing is kept, and still saves the file, after %o',
    async (init) => {
      const page = await (await phone(init))(`${week1}#5`)
      await card(page).getByRole('checkbox').first().tap()
      expect(await card(page).innerText()).toContain('cannot keep your answers')
      await next(page)
      expect(answersFromBytes((await saved(page, 'Ann')).buffer).answers.withheld.choices).toEqual([0])
    },
  )
})
