import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { cloudJob } from '@shared/engine/jobs/cloud'
import { rotationMatrix } from '@shared/maps/rotation'
import { times } from '@shared/math/matrix'
import { rotationAbout } from '@shared/math/orthogonal'
import { pointAt } from '@shared/math/points'
import { standalone } from '@renderer/chapters/scene-figure'
import { compute } from '../support/engine'
import { freshApp } from '../support/fresh-app'
import { picture } from '../support/pixels'
import { screenDigest } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { sparse } from '../support/scenes'

describe.skipIf(withoutElectron)('saving a picture', () => {
  const app = freshApp({ scene: sparse })
  const choose = (what, value) => app.control(`picture-${what}`).locator('select').selectOption(value)
  const cloudViews = () =>
    app.page.evaluate(() => mehlerLab.shown().marks.flatMap(({ type, view }) => (type === 'cloud' ? [view] : [])))

  beforeEach(async () => {
    await app.control('picture').locator('summary').first().click()
    await choose('size', 'window')
  })

  test('a paused window exports every point of z and Qz at its own pixel', async () => {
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

  test('software on screen and WebGL in the export draw the same dots, however they are painted', async () => {
    for (const [name, changes] of [
      ['direction', {}],
      ['a nonlinear map', { map: { kind: 'twist', a: 1.5 } }],
      ['value', { chapter: 'hermite', settings: { hermite: { view: 'time' } } }],
      ['category', { chapter: 'data', settings: { data: { colour: 0 } } }],
      ['one ink', { chapter: 'ou', step: 6 }],
    ]) {
      await app.show({ ...openingScene, samples: 4000, ...changes })
      const url = await app.page.evaluate(() => document.querySelector('.figure canvas').toDataURL())
      const screen = picture(Buffer.from(url.split(',')[1], 'base64'))
      const exported = picture((await app.savePng(`${name}.png`)).bytes)
      const differs = (colour, x, y) => colour.some((channel, i) => Math.abs(channel - screen.at(x, y)[i]) > 24)
      const band = { x: 0, y: 150, width: screen.width, height: 220 }
      expect
        .soft(
          exported.shareOf(([r, g, b]) => r + g + b < 700, band),
          name,
        )
        .toBeGreaterThan(0.03)
      // WebGL snaps a dot to a sixteenth of a pixel, which moves some rims.
      expect.soft(exported.shareOf(differs, band), name).toBeLessThan(0.02)
    }
  })

  test('a transparent picture laid over white matches the opaque one', async () => {
    await app.show({ ...openingScene, samples: 4000 })
    const opaque = picture((await app.savePng('opaque.png')).bytes)
    await choose('ground', 'transparent')
    const clear = picture((await app.savePng('clear.png')).bytes)
    await choose('ground', 'dark')
    expect(picture((await app.savePng('dark.png')).bytes).at(2, 2)).toEqual([17, 20, 29, 255])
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
      await expect.poll(() => app.scene().then(standalone)).toEqual(standalone(shown))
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
    await app.inMain(async (_, path) => {
      const file = await process.getBuiltinModule('node:fs/promises').open(path)
      await file.close()
      const handles = Object.getPrototypeOf(file)
      const { write } = handles
      handles.write = async () => {
        handles.write = write
        throw Object.assign(new Error('full'), { code: 'ENOSPC' })
      }
    }, path)
    await app.control('save').click()
    await app.page.getByText('the disk is full').waitFor()
    expect(readFileSync(path).equals(bytes)).toBe(true)
    expect(readdirSync(app.folder)).toEqual(['older.png'])

    await app.answerDialogs(join(app.folder, 'nowhere', 'a.png'))
    await app.control('save').click()
    await app.page.getByText('does not exist').waitFor()
  })
})
