import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lectureLimits } from '@shared/document/lecture'
import { lectureToBytes } from '@shared/document/lecture-file'
import { launch } from '../test/support/app'
import { liveSlide, pictureSlide, textSlide } from '../test/support/own-slides'
import { light } from '../test/support/scenes'
import { rest } from './electron'
import { median, quantile, report } from './report'

const FRAME_MS = 1000 / 60
const MOST_FRAMES = 3
const TYPED = 'Ask the room which of the two clouds is the rotated one now'
const CLICKS = 40
const [KEY_REST_MS, CLICK_REST_MS, HOVER_MS] = [120, 600, 250]
const PAGE = { width: 3840, height: 2160 }

/** Runs in the page. A JPEG like a page of a deck, of about 400 KB. */
function drawPage({ width, height }: typeof PAGE): string {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  pen.fillStyle = '#fff'
  pen.fillRect(0, 0, width, height)
  Object.assign(pen, { fillStyle: '#234', font: '96px sans-serif' })
  for (let line = 1; line < 11; line++) pen.fillText(`${line}. Every degree above one decays faster`, 240, 190 * line)
  return canvas.toDataURL('image/jpeg', 0.85).split(',')[1]
}

/** A comment in the JPEG makes each picture distinct, so that no two share a hash or a decoded bitmap. */
function numbered(jpeg: Buffer, number: number) {
  const comment = Buffer.from([0xff, 0xfe, 0, 4, number >> 8, number & 255])
  const bytes = Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)])
  return { ...PAGE, data: `data:image/jpeg;base64,${bytes.toString('base64')}` }
}

/** Of every five slides three are pictures, one is text and one is a live scene. */
function slideAt(place: number, jpeg: Buffer) {
  const title = `Slide ${place + 1}`
  if (place % 5 === 0) return textSlide(title, `The **decay** is $\\rho^{${place}}$.\n\n- one line\n- and another\n\n`)
  if (place % 5 === 3) return liveSlide(title, { rho: 0.5 + place / 2000, points: 6000 })
  return pictureSlide(title, numbered(jpeg, place))
}

/**
 * Runs in the page. Notes the time from each key or click to the end of the first frame that shows its result: for a
 * slide with no figure, all of it. A cross-fade counts from when it has begun.
 */
function watchInput() {
  const probe = (globalThis.probe = { times: [] as number[], type: '', redraws: false })
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, urgent)))
  const urgent = { priority: 'user-blocking' }
  async function time({ type, timeStamp }: Event) {
    if (type !== probe.type) return
    const before = mehlerLab.shown()
    function isShown() {
      const [shown, { content }] = [mehlerLab.shown(), mehlerLab.scene()]
      const veil = document.querySelector<HTMLElement>('[data-veil]')
      const isCovered = veil && !veil.hidden && veil.getAnimations().length === 0
      return shown !== before && (!content || shown.settled) && !isCovered
    }
    do await afterFrame()
    while (probe.redraws && !isShown() && performance.now() < timeStamp + 2000)
    probe.times.push(performance.now() - timeStamp)
  }
  // The app's own listeners come first, but they only ask for a frame.
  for (const type of ['keydown', 'click']) addEventListener(type, time, true)
}

async function measure(path: string, count: number) {
  const app = await launch({ scene: light() })
  const { page } = app
  const results = new Map<string, number[]>()
  const seconds = new Map<string, number>()

  async function timeOnce(what: string, work: () => Promise<unknown>) {
    const start = performance.now()
    await work()
    seconds.set(what, (performance.now() - start) / 1000)
  }

  async function timeEach(what: string, type: string, redraws: boolean, work: () => Promise<void>) {
    await app.settled()
    await rest(1500)
    await page.evaluate((now) => Object.assign(probe, now), { times: [], type, redraws })
    await work()
    results.set(what, await page.evaluate(() => ((probe.type = ''), probe.times)))
  }

  await timeOnce('opening', async () => {
    await app.dropPaths([path])
    await page.locator(`[data-slide="${count}"]`).waitFor({ timeout: 300_000 })
  })
  // The first autosave runs behind the lecturer's back, and is part of what the first keys meet.
  await page.evaluate(watchInput)

  for (const [what, control, redraws] of [
    ['a key in the title', 'scene-title', false],
    ['a key in the notes', 'scene-notes', false],
    ['a key in the text', 'slide-text', true],
  ] as const) {
    if ((await app.control(control).count()) === 0) continue
    await app.control(control).focus()
    await timeEach(what, 'keydown', redraws, async () => {
      for (const letter of TYPED) {
        await page.keyboard.type(letter)
        await rest(KEY_REST_MS)
      }
    })
  }

  // A short lecture is gone through forwards and back.
  const turnPages = async () => {
    for (let click = 0; click < CLICKS; click++) {
      await page.keyboard.press(Math.floor(click / (count - 1)) % 2 ? 'PageUp' : 'PageDown')
      await rest(CLICK_REST_MS)
    }
  }
  await page.locator('[data-slide="1"]').click()
  await timeEach('PageDown while editing', 'keydown', true, turnPages)

  await page.keyboard.press('Home')
  await timeEach('a click on a thumbnail', 'click', true, async () => {
    for (let click = 1; click <= CLICKS; click++) {
      await page.locator(`[data-slide="${1 + ((3 * click) % count)}"]`).hover()
      await rest(HOVER_MS)
      await page.mouse.down()
      await page.mouse.up()
      await rest(CLICK_REST_MS - HOVER_MS)
    }
  })

  await page.keyboard.press('Home')
  await timeOnce('filling the overview’s first row', async () => {
    await page.keyboard.press('s')
    for (const tile of [1, 2, 3, 4, 5]) await page.locator(`[data-tile="${tile}"] canvas`).waitFor()
  })
  await timeEach('an arrow in the overview', 'keydown', false, async () => {
    for (let key = 0; key < CLICKS; key++) {
      await page.keyboard.press(key % 4 ? 'ArrowRight' : 'ArrowDown')
      await rest(KEY_REST_MS)
    }
  })
  await page.keyboard.press('Escape')

  await timeOnce('saving', async () => {
    await app.menu('save-lecture')
    await page.getByText('Saved ').first().waitFor({ timeout: 300_000 })
  })

  await page.keyboard.press('F5')
  await timeEach('PageDown in a talk', 'keydown', true, turnPages)
  await app.close()
  return { results, seconds }
}

const painter = await launch({ scene: light() })
const jpeg = Buffer.from(await painter.page.evaluate(drawPage, PAGE), 'base64')
await painter.close()

const folder = mkdtempSync(join(tmpdir(), 'mehler-bench-'))
const path = join(folder, 'talk.json')
const run = (count: number) => {
  const slides = Array.from({ length: count }, (_, place) => slideAt(place, jpeg))
  writeFileSync(path, lectureToBytes({ title: 'Talk', slides }))
  return measure(path, count)
}
const [short, long] = [await run(5), await run(lectureLimits.slides)]

const frames = (times: number[]) => quantile(times, 0.95) / FRAME_MS
const lecture = `${lectureLimits.slides} slides (${Math.round(statSync(path).size / 2 ** 20)} MB)`
for (const [what, times] of long.results) {
  const peer = frames(short.results.get(what) ?? []).toFixed(1)
  const result = `${frames(times).toFixed(1)} frames at the 95th percentile, ${(median(times) / FRAME_MS).toFixed(1)} at the median`
  const met = frames(times) <= MOST_FRAMES
  report(`${lecture}, ${what}`, `${result}; ${peer} in 5 slides`, `${MOST_FRAMES} frames of 60 Hz`, met)
}
for (const [what, seconds] of long.seconds) report(`${lecture}, ${what}`, `${seconds.toFixed(1)} s`)
rmSync(folder, { recursive: true })
process.exit()
