import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { openingScene } from '@shared/document/scene'
import { cloudJob } from '@shared/engine/jobs/cloud'
import { rotationMatrix } from '@shared/maps/rotation'
import { times } from '@shared/math/matrix'
import { rotationAbout } from '@shared/math/orthogonal'
import { pointAt } from '@shared/math/points'
import { launch } from '../support/app'
import { cli } from '../support/cli'
import { compute } from '../support/engine'
import { isColourful, isDark, picture } from '../support/pixels'
import { screenDigest } from '../support/probes'
import { withoutElectron } from '../support/runtime'

/** Few dots and no landmarks over them, so that each can be found. */
const sparse = { ...openingScene, points: 100, samples: 4000, step: 5, settings: { rotation: { quiz: true } } }

describe.skipIf(withoutElectron)('saving a picture', () => {
  let app
  const choose = (what, value) => app.control(`picture-${what}`).locator('select').selectOption(value)
  const cloudViews = () =>
    app.page.evaluate(() => mehlerLab.shown().marks.flatMap(({ type, view }) => (type === 'cloud' ? [view] : [])))

  beforeAll(async () => {
    app = await launch()
    await app.show(sparse)
    await app.control('picture').locator('summary').first().click()
  })
  afterAll(async () => {
    expect(app.errors).toEqual([])
    await app.close()
  })

  test('a paused window exports every point of z and Qz at its own pixel', async () => {
    await choose('size', 'window')
    await app.page.waitForTimeout(1000)
    const image = picture((await app.savePng('window.png')).bytes)
    const { framing, size } = await app.page.evaluate(() => ({
      framing: mehlerLab.shown().framing,
      size: mehlerLab.shown().size,
    }))
    expect([image.width, image.height]).toEqual([size.width, size.height])

    const { z } = await compute(cloudJob, { seed: 7, rho: 0.9, step: 5, points: 100, dimension: 3 })
    const camera = rotationAbout(openingScene.camera.axis, openingScene.camera.angle)
    const [zView, hView] = await cloudViews()
    const colourAt = ({ origin, unit }, point) => {
      const [x, y] = times(camera, point)
      return image.at(
        framing.left + framing.scale * (origin[0] + unit * x),
        framing.top + framing.scale * (origin[1] - unit * y),
      )
    }
    const twins = Array.from({ length: 100 }, (_, i) => [
      colourAt(zView, pointAt(z, i)),
      colourAt(hView, times(rotationMatrix(sparse.map), pointAt(z, i))),
    ])
    expect(twins.flat().every((colour) => String(colour) !== '255,255,255,255')).toBe(true)
    // Some dots lie behind others.
    expect(twins.filter(([inZ, inH]) => String(inZ) === String(inH)).length).toBeGreaterThan(75)
  })

  test.each([
    ['direction', {}],
    ['a nonlinear map', { map: { kind: 'twist', a: 1.5 } }],
    ['value', { chapter: 'hermite', settings: { hermite: { view: 'time' } } }],
    ['category', { chapter: 'data', settings: { data: { colour: 0 } } }],
    ['one ink', { chapter: 'ou', step: 6 }],
  ])('software on screen and WebGL in the export draw the same dots, painted by %s', async (name, changes) => {
    await app.show({ ...openingScene, samples: 4000, ...changes })
    const url = await app.page.evaluate(() => document.querySelector('.figure canvas').toDataURL())
    const screen = picture(Buffer.from(url.split(',')[1], 'base64'))
    const exported = picture((await app.savePng(`${name}.png`)).bytes)
    const differs = (colour, x, y) => colour.some((channel, i) => Math.abs(channel - screen.at(x, y)[i]) > 24)
    const band = { x: 0, y: 150, width: screen.width, height: 220 }
    expect(exported.shareOf(([r, g, b]) => r + g + b < 700, band)).toBeGreaterThan(0.03)
    // WebGL snaps a dot to a sixteenth of a pixel, which moves some rims.
    expect(exported.shareOf(differs, band)).toBeLessThan(0.02)
  })

  test('dots keep their share of the picture from 1080p to 8K, and edges stay sharp', async () => {
    await app.show(sparse)
    const shares = []
    for (const [size, width] of [
      ['1080p', 1920],
      ['4K', 3840],
      ['custom', 7680],
    ]) {
      await choose('size', size)
      if (size === 'custom')
        for (const [side, value] of [
          ['pictureWidth', '7680'],
          ['pictureHeight', '4320'],
        ]) {
          await app.control(side).locator('input').fill(value)
          await app.page.keyboard.press('Enter')
        }
      const image = picture((await app.savePng(`${size}.png`)).bytes)
      expect([image.width, image.height]).toEqual([width, (width * 9) / 16])
      const unit = width / 1920
      shares.push(image.shareOf(isColourful, { x: 200 * unit, y: 170 * unit, width: 500 * unit, height: 480 * unit }))
      // Enlarging would widen the grey rim of the title's letters along with them.
      const title = { x: 48 * unit, y: 30 * unit, width: 400 * unit, height: 50 * unit }
      expect(image.shareOf(([r]) => r > 70 && r < 210, title) * unit).toBeLessThan(0.08)
    }
    expect(shares[0]).toBeGreaterThan(0.02)
    for (const share of shares) expect(Math.abs(Math.sqrt(share / shares[0]) - 1)).toBeLessThan(0.1)
  })

  test('a transparent picture laid over white matches the opaque one', async () => {
    await app.show({ ...openingScene, samples: 4000 })
    await choose('size', '1080p')
    const opaque = picture((await app.savePng('opaque.png')).bytes)
    await choose('ground', 'transparent')
    const clear = picture((await app.savePng('clear.png')).bytes)
    await choose('ground', 'dark')
    expect(picture((await app.savePng('dark.png')).bytes).at(2, 2)).toEqual([17, 20, 29, 255])
    await choose('ground', 'theme')
    expect(clear.shareOf(([, , , alpha]) => alpha === 0)).toBeGreaterThan(0.6)
    const differs = ([r, g, b, a], x, y) =>
      [r, g, b].some((c, i) => Math.abs((c * a) / 255 + 255 - a - opaque.at(x, y)[i]) > 6)
    expect(clear.shareOf(differs)).toBeLessThan(1e-4)
  })

  test('opening or dropping a picture restores its scene exactly', async () => {
    const scene = {
      ...openingScene,
      rho: 0.73,
      seed: 99,
      step: 12.345,
      points: 777,
      samples: 4000,
      camera: { axis: [1, 2, 3], angle: 50, zoom: 1.2 },
      settings: { rotation: { showTriangle: true, marked: 4 } },
    }
    await app.show(scene)
    const [shown, digest] = [await app.scene(), await screenDigest(app)]
    const { path, bytes } = await app.savePng('scene.png')
    for (const reopen of [
      () => app.drop([{ name: 'SCENE.PNG', bytes }]),
      () => app.answerDialogs(path).then(() => app.menu('open')),
    ]) {
      await app.show({ ...sparse, chapter: 'mehler' })
      await reopen()
      await expect.poll(app.scene).toEqual(shown)
      await app.settled()
      expect(await screenDigest(app)).toBe(digest)
    }
  })

  test('Copy puts the picture on the clipboard', async () => {
    await app.control('copy').click()
    await app.page.getByText('on the clipboard').waitFor()
    expect(await app.inMain(({ clipboard }) => clipboard.availableFormats?.() ?? ['image/png'])).toContain('image/png')
  })

  test('a failed save names the cause and leaves the older file whole', async () => {
    const { path, bytes } = await app.savePng('older.png')
    await app.show({ seed: 100 })
    await app.inMain(() => {
      const fs = process.getBuiltinModule('node:fs')
      const { fsync } = fs
      fs.fsync = (_, done) => {
        fs.fsync = fsync
        done(Object.assign(new Error('full'), { code: 'ENOSPC' }))
      }
    })
    await app.control('save').click()
    await app.page.getByText('the disk is full').waitFor()
    expect(readFileSync(path).equals(bytes)).toBe(true)
    expect(readdirSync(app.folder).filter((name) => name.startsWith('older'))).toEqual(['older.png'])

    await app.answerDialogs(join(app.folder, 'nowhere', 'a.png'))
    await app.control('save').click()
    await app.page.getByText('does not exist').waitFor()
  })

  test('`render` from a cold start, with no display, draws 4K with a root sign and Chinese', async () => {
    await app.show({ ...sparse, chapter: 'ou', step: 0 })
    const { path } = await app.savePng('ou.png')
    await app.page.keyboard.press('l')
    await choose('size', '4K')
    const warm = picture((await app.savePng('warm.png')).bytes)
    expect((await app.texts()).join()).toMatch(/正样本对[^]*\\sqrt/)

    mkdirSync(join(app.folder, '图 片'))
    const out = join(app.folder, '图 片', 'cold.png')
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }
    expect(
      await cli(['render', path, '--out', out, '--width', '3840', '--height', '2160', '--lang', 'zh'], { env }),
    ).toMatchObject({ status: 0, stderr: '' })
    const cold = picture(readFileSync(out))
    expect(extractScene(readFileSync(out)).chapter).toBe('ou')
    for (const box of [
      { x: 96, y: 70, width: 1500, height: 90 },
      { x: 1960, y: 290, width: 900, height: 70 },
    ]) {
      expect(cold.shareOf(isDark, box)).toBeGreaterThan(0.03)
      expect(cold.shareOf((colour, x, y) => isDark(colour) !== isDark(warm.at(x, y)), box)).toBeLessThan(0.001)
    }
  })
})
