import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { npyBytes } from '@shared/data/npy-write'
import { extractScene } from '@shared/document/png'
import { normals } from '@shared/math/random'
import { cli } from '../support/cli'
import { freshApp } from '../support/fresh-app'
import { isColourful, isDark, picture } from '../support/pixels'
import { withoutElectron } from '../support/runtime'
import { sparse } from '../support/scenes'

describe.skipIf(withoutElectron)('large pictures', () => {
  const app = freshApp({ scene: sparse })
  const choose = (what, value) => app.control(`picture-${what}`).locator('select').selectOption(value)
  beforeEach(() => app.control('picture').locator('summary').first().click())

  test('dots keep their share of the picture from 1080p to 8K, and edges stay sharp', async () => {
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

describe.skipIf(withoutElectron)('large data', () => {
  const app = freshApp()

  test('a million rows show progress, can be cancelled, and open', async () => {
    const report = async () => (await app.scene()).settings.data?.report
    const few = npyBytes({ values: normals([1, 'data'], 400), width: 2 })
    await app.drop(['z.npy', 'h.npy'].map((name) => ({ name, bytes: few })))
    await expect.poll(report).toMatchObject({ rows: 200 })

    const many = normals([3, 'data'], 3e6)
    const paths = ['z.npy', 'h.npy'].map((name) => join(app.folder, name))
    for (const path of paths) writeFileSync(path, npyBytes({ values: many, width: 3 }))
    await app.answerDialogs(paths)
    await app.control('open-data').click()
    await app.page.locator('progress[value]').waitFor()
    await app.control('cancel').click()
    await app.page.locator('progress').waitFor({ state: 'detached' })
    expect((await report()).rows).toBe(200)
    await app.control('open-data').click()
    await expect.poll(report, { timeout: 90_000 }).toMatchObject({ rows: 1e6, finding: 'rotation' })
  })

  test('a file is in memory once, and only until another replaces it', async () => {
    const BYTES = 600e6
    const resident = () => app.inMain(() => process.memoryUsage.rss())
    const rows = async () => (await app.scene()).settings.data?.report?.rows
    const paths = ['z.npy', 'h.npy'].map((name) => join(app.folder, name))
    for (const path of paths) writeFileSync(path, npyBytes({ values: normals([1, 'data'], 400), width: 2 }))
    // Zeros are refused at the first bytes, so nothing but the file itself takes memory.
    const zeros = join(app.folder, 'zeros.npy')
    writeFileSync(zeros, '')
    truncateSync(zeros, BYTES)

    const before = await resident()
    await app.dropPaths([zeros])
    await app.page.getByText('zeros.npy: ').waitFor()
    expect(((await resident()) - before) / BYTES).toBeCloseTo(1, 0)
    await app.dropPaths(paths)
    await expect.poll(rows).toBe(200)
    await expect.poll(resident).toBeLessThan(before + BYTES / 2)
  })
})
