import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { newSlide } from '@shared/document/new-slide'
import { lectureDocument } from '@shared/document/lecture-file'
import { launchFirefox } from '../support/browsers/firefox'
import { withWatcher } from '../support/browsers/session'
import { launchWebKit } from '../support/browsers/webkit'
import { lacks } from '../support/exports'
import { drawFigure } from '../support/figures'
import { handoutOf, pageSaver } from '../support/handout-file'
import { isColourful, isDark, picture } from '../support/pixels'
import { light } from '../support/scenes'
import { typesetter } from '../support/typesetter'

const live = (title, shown, more) => ({
  title,
  notes: '',
  plays: false,
  scene: light({ points: 2000, panels: { rotation: { shown } } }),
  ...more,
})

const lectureFor = (name) => ({
  title: `旋转 in ${name}`,
  slides: [
    live('A cloud', ['h', 'loss'], { reading: 'The encoder gives $h(z)=Qz$.', controls: [] }),
    live('Its decay', ['decay'], { controls: ['rho'] }),
    {
      ...newSlide({ layout: 'text', text: 'The floor is $2n(1-\\rho)$.' }, 'A task'),
      task: { kind: 'number', id: 'floor', text: 'What is it?', hint: '', solution: '', value: 0.6, tolerance: 0 },
    },
  ],
})

const engines = [
  { name: 'Firefox', program: 'firefox-esr', launch: launchFirefox },
  { name: 'WebKit', program: 'WebKitWebDriver', launch: launchWebKit },
]

const screens = [
  { screen: 'phone', width: 360, height: 700 },
  { screen: 'laptop', width: 1280, height: 720 },
]

// Browsers differ in the last bit of Math.exp and its kin. Another sample would differ in the third digit.
const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 10) : value)

for (const { name, program, launch } of engines)
  describe.skipIf(lacks(program))(`the hand-out in ${name}`, () => {
    const save = pageSaver()
    let page

    beforeAll(async () => void (page = await launch()))
    afterAll(() => page?.close())

    const press = (control) => page.click(`[data-control=${control}]`)
    const scene = () => page.evaluate(() => mehlerLab.scene())
    const errors = () => page.evaluate(() => watched.errors)
    const position = () => page.evaluate(() => document.querySelector('[data-position]')?.textContent.match(/\d+/)[0])
    const settledOn = (panel) =>
      page.waitFor(
        (id) => window.mehlerLab?.shown()?.settled && mehlerLab.shown().panels.some((at) => at.id === id),
        panel,
      )

    async function inkIn(selector, isInk) {
      const box = await page.boxOf(selector)
      return picture(await page.screenshot()).shareOf(isInk, box)
    }

    /** The words that the page did not measure in the font that it draws them in. */
    async function mismeasuredWords() {
      const runs = await page.evaluate(() =>
        mehlerLab
          .shown()
          .marks.flatMap(({ runs = [], bold }) => runs.flatMap(({ run }) => (run.text ? [{ ...run, bold }] : []))),
      )
      expect(runs.length).toBeGreaterThan(5)
      const widthOf = ({ text, font, bold }) => typesetter.metrics.width(text, font ?? { bold })
      return runs.filter((run) => Math.abs(run.width / widthOf(run) - 1) > 0.03).map(({ text }) => text)
    }

    it.each(screens)('is read, used and answered on a $screen', async ({ screen, width, height }) => {
      await page.resize(width, height)
      await page.goto(save(`${screen}.html`, withWatcher(await handoutOf(lectureDocument(lectureFor(screen))))))

      await settledOn('h')
      expect(await position()).toBe('1')
      expect(await mismeasuredWords()).toEqual([])
      expect(await inkIn('[data-reading] svg', isDark)).toBeGreaterThan(0.02)
      expect(await inkIn('[data-grip=h]', isColourful)).toBeGreaterThan(0.03)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width)

      const [{ map }, grip] = [await scene(), await page.boxOf('[data-grip=h]')]
      await page.drag(
        ...[0, 20, 40, 60].map((by) => ({ x: grip.x + grip.width / 2 + by, y: grip.y + grip.height / 2 })),
      )
      await expect.poll(async () => (await scene()).map).not.toEqual(map)
      expect([(await scene()).map.kind, await position()]).toEqual([map.kind, '1'])

      await press('reader-next')
      await settledOn('decay')
      await page.click('[data-control=rho] [type=range]', 0.4)
      await expect.poll(async () => (await scene()).rho).toBeLessThan(0.6)
      const { rows } = drawFigure(await scene()).figure.tables[0]
      await expect
        .poll(() => page.evaluate(() => mehlerLab.shown().figure.tables[0].rows))
        .toEqual(rows.map((row) => row.map((value) => near(value ?? null))))
      expect(await page.evaluate(() => watched.workerReplies)).toBeGreaterThan(0)

      await press('reader-next')
      await page.click('form input[type=text]')
      await page.type('3/5')
      await page.click('form button.primary')
      await page.boxOf('.status-line.right')
      expect(await errors()).toEqual([])

      await page.reload()
      await page.boxOf('.status-line.right')
      expect(await page.evaluate(() => document.querySelector('form input[type=text]').value)).toBe('3/5')

      await press('reader-back')
      await expect.poll(position).toBe('2')
      await press('reader-lab')
      await page.boxOf('[data-control=reader-return]')
      await settledOn('decay')
      await press('reader-return')
      await expect.poll(position).toBe('2')
      expect(await errors()).toEqual([])

      // The list of errors must be one that an error reaches.
      await page.evaluate(
        () => void document.body.append(Object.assign(document.createElement('script'), { text: '1' })),
      )
      await expect.poll(errors).toEqual([expect.stringContaining('script-src')])
    })
  })
