import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { range } from '@shared/base/numbers'
import { lectureDocument } from '@shared/document/lecture-file'
import { launchChromium } from './browsers/chromium'
import { handoutOf, pageSaver } from './handout-file'
import { numberOf, readerLecture } from './reader-lecture'

export const phone = (width, height, deviceScaleFactor = 1) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
})

export const laptop = { viewport: { width: 1280, height: 720 } }

/** Moves fingers as a touch screen reports them. Each line is a finger's start and its end. */
async function touch(session, lines) {
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  const pointsAt = (share) =>
    lines.map(([[x, y], [toX, toY]], id) => ({ id, x: x + share * (toX - x), y: y + share * (toY - y) }))
  await send('touchStart', pointsAt(0))
  for (const step of range(1, 6)) await send('touchMove', pointsAt(step / 6))
  // A finger that rests before it lifts starts no fling.
  await new Promise((resolve) => setTimeout(resolve, 120))
  await send('touchEnd', [])
}

/** Returns a function that opens the hand-out of `readerLecture` from a file, and fails a test that meets an error. */
export function readerInChromium() {
  const save = pageSaver()
  let browser, address
  beforeAll(async () => {
    address = save('class.html', await handoutOf(lectureDocument(readerLecture)))
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  return async (device, name = undefined, init = () => {}) => {
    const page = await browser.newPage({ ...device, offline: true, locale: 'en-GB', reducedMotion: 'reduce' })
    const errors = []
    onTestFinished(async () => {
      await page.close()
      expect(errors.filter((error) => !error.includes('storage is blocked'))).toEqual([])
    })
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.addInitScript(() => addEventListener('error', ({ message }) => console.error(message)))
    await page.addInitScript(init)
    const session = await page.context().newCDPSession(page)

    const reader = {
      page,
      control: (id) => page.locator(`[data-control="${id}"]`),
      scene: () => page.evaluate(() => mehlerLab.scene()),
      place: async () => parseInt(await page.locator('[data-position]').textContent({ timeout: 100_000 })),
      headline: () => page.getByRole('heading', { level: 1 }).textContent(),
      scrolled: () => page.evaluate(() => scrollY),
      drag: ([x, y], [dx, dy]) =>
        touch(session, [
          [
            [x, y],
            [x + dx, y + dy],
          ],
        ]),
      pinch: ([x, y], from, to) =>
        touch(
          session,
          [-1, 1].map((side) => [from, to].map((gap) => [x + (side * gap) / 2, y])),
        ),

      async settled() {
        await page.locator('canvas').first().waitFor({ state: 'attached', timeout: 100_000 })
        await page.evaluate(async () => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
        })
        await page.waitForFunction(() => mehlerLab.shown()?.settled, null, { polling: 50, timeout: 100_000 })
      },

      async goTo(name) {
        await page.evaluate((number) => (location.hash = number), numberOf(name))
        await expect.poll(reader.place).toBe(numberOf(name))
        await reader.settled()
      },

      /** Scrolls an element to the middle of the screen, and gives its box there. */
      async centred(selector) {
        await page.locator(selector).evaluate((element) => element.scrollIntoView({ block: 'center' }))
        const box = await page.locator(selector).boundingBox()
        return { ...box, middle: [box.x + box.width / 2, box.y + box.height / 2] }
      },
    }
    await page.goto(name ? `${address}#${numberOf(name)}` : address)
    await reader.settled()
    return reader
  }
}

/** Runs in the page. Lists what is too small to read or to tap, and what sticks out sideways. */
export function phoneFaults() {
  const root = document.querySelector('dialog[open]') ?? document.body
  const isSeen = (element) => element.checkVisibility() && !element.closest('.unseen, .spare')
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isSeen)
  const named = (fault) => (element) => `${fault}: ${element.outerHTML.slice(0, 120)}`
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize)
  const isSmall = (element) => {
    const { width, height } = (element.closest('label') ?? element).getBoundingClientRect()
    return Math.min(width, height) < 43.5
  }
  const hasWords = ({ childNodes }) => [...childNodes].some(({ data, nodeType }) => nodeType === 3 && data.trim())
  const sticksOut = (element) =>
    !element.parentElement.closest('[data-scrolls]') && element.getBoundingClientRect().right > screen.width + 0.5
  const { marks, framing, size } = mehlerLab.shown()
  const pixelsPerUnit = (framing.scale * document.querySelector('canvas').clientWidth) / size.width
  return [
    ...all('button, input, select, textarea, summary').filter(isSmall).map(named('a small target')),
    ...all('input:not([type=range]), select, textarea')
      .filter((box) => sizeOf(box) < 16)
      .map(named('a box that zooms')),
    ...all('*')
      .filter((element) => hasWords(element) && sizeOf(element) < 12)
      .map(named('small type')),
    ...all('*').filter(sticksOut).map(named('off the side')),
    ...marks
      .filter(({ type, size }) => type === 'text' && size * pixelsPerUnit < 12)
      .map(({ source }) => `small: ${source}`),
  ]
}
