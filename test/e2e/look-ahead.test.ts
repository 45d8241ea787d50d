import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { openSlides } from '../support/lectures'
import { liveSlide, noisePicture, pictureSlide } from '../support/own-slides'
import { withoutElectron } from '../support/runtime'

/** Runs in the page. Notes each picture that is sent to be decoded. */
function watchDecoding() {
  const { postMessage } = Worker.prototype
  globalThis.decoded = []
  Worker.prototype.postMessage = function (message, ...rest) {
    decoded.push(message)
    return postMessage.call(this, message, ...rest)
  }
}

// A picture is never decoded above its own size, so these are larger than any window.
const pictures = [0, 1].map((seed) => ({ ...noisePicture(seed), width: 3840, height: 2160 }))
const slides = [
  pictureSlide('First', pictures[0]),
  ...[0.3, 0.4, 0.5].map((rho) => liveSlide('Live', { rho })),
  pictureSlide('Last', pictures[1]),
]

describe.skipIf(withoutElectron)('a picture is decoded before its turn, at the width that it will have', () => {
  const app = freshApp({ init: watchDecoding })
  const widthsOf = ({ data }) =>
    app.page.evaluate((data) => decoded.filter((each) => each.data === data).map(({ width }) => width), data)
  const widthOnShow = () =>
    app.page.evaluate(() => {
      const { marks, framing } = mehlerLab.shown()
      return Math.round(marks.find(({ type }) => type === 'image').box.width * framing.scale)
    })

  async function open(opened) {
    await app.page.evaluate(() => (decoded.length = 0))
    await openSlides(app, opened)
  }

  test('after a live scene, whose side panel is narrower than the editor', async () => {
    await open(slides)
    const width = await widthOnShow()
    await app.page.locator('[data-slide="3"]').click()
    await expect.poll(() => widthsOf(pictures[1])).toContain(width)
  })

  test('when only the height has changed, as it may at the start of a talk', async () => {
    await app.resize(1800, 720)
    await open([slides[0], slides[4]])
    const before = await widthOnShow()
    await app.resize(1800, 640)
    await app.settled()
    const width = await widthOnShow()
    expect(width).toBeLessThan(before)
    await expect.poll(() => widthsOf(pictures[1])).toContain(width)
  })
})
