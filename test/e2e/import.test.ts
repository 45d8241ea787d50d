import { existsSync, readFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { lectureFromBytes } from '@shared/document/lecture-file'
import { newSlide } from '@shared/document/new-slide'
import { embedScene } from '@shared/document/png'
import { cli } from '../support/cli'
import { BAND, deck, needingData } from '../support/decks'
import { freshApp } from '../support/fresh-app'
import { lectureText, press, scratch, titles } from '../support/lectures'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const red = encode({
  width: 4,
  height: 2,
  channels: 3,
  data: Uint8Array.from({ length: 24 }, (_, i) => (i % 3 ? 0 : 255)),
})
const named = (name: string, content: Uint8Array | string) => ({ name, bytes: Buffer.from(content) })

describe.skipIf(withoutElectron)('importing in the window', () => {
  const app = freshApp()
  const file = scratch()
  const notice = () => app.page.locator('[data-notice]').allTextContents()
  const pictureOnShow = async () => (await app.scene()).content?.picture

  async function openTalk(text = lectureText([{}, { rho: 0.5 }])) {
    await app.drop([named('talk.json', text)])
    await app.page.locator('[data-slide]').first().waitFor()
  }

  /** The colour on screen at a place within the picture, given as shares of its sides. */
  async function colourAt(across: number, down: number): Promise<number[]> {
    await app.settled()
    return app.page.evaluate(
      ([across, down]) => {
        const { marks, framing } = mehlerLab.shown()
        const { box } = marks.find((mark) => mark.type === 'image')
        const [x, y] = [box.x + across * box.width, box.y + down * box.height].map((each) => each * framing.scale)
        const pen = new OffscreenCanvas(1, 1).getContext('2d')
        pen.drawImage(
          document.querySelector('.area canvas'),
          -Math.round(x + framing.left),
          -Math.round(y + framing.top),
        )
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)]
      },
      [across, down],
    )
  }

  test("a PDF's pages go after the current slide at 4K, and one Undo takes them back", async () => {
    await openTalk()
    await app.dropPaths([file('deck.pdf', await deck(['Decay', 'Decay'], { bookmarks: { 1: 'Slide 2: Marked' } }))])
    await expect.poll(() => titles(app)).toEqual(['A', 'Decay', 'Marked', 'B'])
    expect(await pictureOnShow()).toMatchObject({ width: 3840, description: expect.stringContaining('Degree 7') })
    expect(await colourAt(0.9, 0.05)).toEqual(BAND)
    await press(app, 'ControlOrMeta+z')
    expect(await titles(app)).toEqual(['A', 'B'])
  })

  test('character maps and JBIG2 come from the bundled data', async () => {
    await app.drop([named('中文.pdf', await needingData('正交变换'))])
    await expect.poll(() => titles(app)).toEqual(['正交变换'])
    expect([await colourAt(0.25, 0.75), await colourAt(0.75, 0.75)]).toEqual([
      [255, 255, 255],
      [0, 0, 0],
    ])
  })

  test('a refusal names its cause, and it and Cancel leave the lecture untouched', async () => {
    await openTalk()
    const whole = Buffer.from(await deck(['One']))
    const start = whole.indexOf('\nstream\n') + 8
    const huge = Buffer.from(red).fill(0x7f, 18, 20).fill(0x7f, 22, 24)
    const jpeg = Buffer.from(await jpegOf(), 'base64')
    for (const [name, bytes, cause] of [
      ['locked.pdf', await deck(['One'], { passwords: { userPassword: 'a', ownerPassword: 'b' } }), 'needs a password'],
      ['cut.pdf', whole.subarray(0, 1500), 'ends early'],
      ['holed.pdf', Buffer.from(whole).fill(0, start, start + 99), 'holed.pdf is damaged'],
      ['none.pdf', await deck([]), 'has no pages'],
      ['long.pdf', await deck(Array(499).fill('')), '501 slides'],
      ['cut.png', red.subarray(0, 45), 'cut.png is damaged'],
      ['cut.jpg', jpeg.subarray(0, -200), 'cut.jpg is damaged'],
      ['huge.png', huge, '120 megapixels'],
      ['talk.pptx', 'PK', 'Export it as a PDF'],
    ] as const) {
      await app.drop([named(name, bytes)])
      await expect.poll(notice).toEqual([expect.stringContaining(cause)])
    }
    await app.drop([named('slow.pdf', await deck(Array(200).fill('Slow')))])
    await app.page.waitForFunction(() => (document.querySelector('progress')?.position ?? 0) > 0)
    await app.control('cancel').click()
    await app.control('cancel').waitFor({ state: 'detached' })
    expect([await titles(app), await notice()]).toEqual([['A', 'B'], []])
  })

  /** A JPEG in base64, 400 × 200 pixels, whose left half is red. */
  const jpegOf = (): Promise<string> =>
    app.page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 200 })
      Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 200, 200)
      return canvas.toDataURL('image/jpeg').split(',')[1]
    })

  test('a photograph is turned upright, and dark ink on nothing stays readable in the dark theme', async () => {
    const jpeg = Buffer.from(await jpegOf(), 'base64')
    const turnRight = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
    await app.drop([named('photo.jpg', Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]))])
    await expect.poll(pictureOnShow).toMatchObject({ width: 200, height: 400 })
    expect((await colourAt(0.9, 0.2))[0]).toBeGreaterThan(240)

    await app.menu('theme')
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="5" height="10"/></svg>'
    await app.drop([named('ink.svg', svg)])
    await expect.poll(pictureOnShow).toMatchObject({ width: 3840, height: 1920 })
    expect([await colourAt(0.1, 0.5), await colourAt(0.9, 0.5)]).toEqual([
      [0, 0, 0],
      [255, 255, 255],
    ])
  })

  test('the command takes several files in natural order, and a saved scene stays live', async () => {
    await app.answerDialogs([
      file('10.png', embedScene(red, light({ rho: 0.3 }))),
      file('plot.png', red),
      file('9.md', '# Words\n- one\n\n![](figures/plot.png)'),
      file('2.png', red),
    ])
    await app.menu('import')
    await expect.poll(() => titles(app)).toEqual(['2', 'Words', '10'])
    await app.page.locator('[data-slide]').last().click()
    expect((await app.scene()).rho).toBe(0.3)
  })

  test('a pasted picture fills an empty place, and otherwise makes a slide', async () => {
    await openTalk(lectureText([], { version: 2, slides: [newSlide({ layout: 'text-picture', text: 'Look' }, 'Own')] }))
    await app.page.locator('[data-slide]').first().focus()
    const paste = () =>
      app.page.evaluate(
        (bytes) => {
          const clipboardData = new DataTransfer()
          clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }))
          document.activeElement?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
        },
        [...red],
      )
    await paste()
    await expect.poll(pictureOnShow).toMatchObject({ width: 4 })
    expect([await titles(app), await colourAt(0.5, 0.5)]).toEqual([['Own'], [255, 0, 0]])
    await paste()
    await expect.poll(() => titles(app)).toEqual(['Own', 'image'])
  })

  test('a large picture is smooth when it is drawn small', async () => {
    const [width, height] = [240, 3840]
    const stripes = Uint8Array.from({ length: width * height }, (_, i) => (Math.floor(i / width) % 2 ? 255 : 0))
    const base64 = Buffer.from(encode({ width, height, channels: 1, data: stripes })).toString('base64')
    await app.show({
      content: { layout: 'picture', text: '', picture: { data: `data:image/png;base64,${base64}`, width, height } },
    })
    for (const down of [0.3, 0.41, 0.52, 0.63]) expect(Math.abs((await colourAt(0.5, down))[0] - 128)).toBeLessThan(10)
  })

  test('data that does not decode is drawn as a placeholder', async () => {
    const picture = { data: 'data:image/png;base64,AAAA', width: 4, height: 2 }
    await app.show({ content: { layout: 'picture', text: '', picture } })
    expect(await colourAt(0.5, 0.5)).not.toEqual(await colourAt(0.5, -0.01))
  })
})

describe.skipIf(withoutElectron)('mehler-lab import', () => {
  const file = scratch()

  test('keeps the order given, and reads pictures beside the Markdown but not above it', async () => {
    file('talk/figures/a.png', red)
    file('above.png', red)
    const text = '---\ntitle: Class\n---\n# Words\n![](figures/a.png) ![](../above.png)'
    const inputs = [
      file('z.pdf', await deck(['Page'], { rotation: 90, passwords: { ownerPassword: 'owner' } })),
      file('talk/a.md', text),
      file('b.json', lectureText([{}])),
    ]
    const { status, stderr } = await cli(['import', ...inputs, '--out', file('out.json')])
    expect([status, stderr]).toEqual([0, expect.stringContaining('without “../above.png”')])
    const { title, slides } = lectureFromBytes(readFileSync(file('out.json')))
    expect([title, ...slides.map((slide) => slide.title)]).toEqual(['Class', 'Page', 'Words', 'A'])
    expect(slides[0].scene.content?.picture).toMatchObject({ width: 1215, height: 2160 })
    expect(Object.keys(slides[1].scene.content?.pictures ?? {})).toEqual(['picture-1'])
  })

  test('refuses bad input in one line, and writes nothing', async () => {
    const { status, stderr } = await cli(['import', file('a.png', red), file('b.pdf', 'no'), '--out', file('out.json')])
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^.*b\.pdf is not a PDF\.\n$/)])
    expect(existsSync(file('out.json'))).toBe(false)
  })
})
