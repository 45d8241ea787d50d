import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { lacks, outcome, pixelsOf, quickScene, run, startExport, worstPatch } from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'

const WIDTH = 640
const small = { 'picture-size': 'custom', pictureWidth: WIDTH, pictureHeight: 360 }

const frameAt = (path, seconds) =>
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-ss',
    seconds,
    '-i',
    path,
    ...'-vframes 1 -f rawvideo -pix_fmt rgba -'.split(' '),
  ])

describe.skipIf(withoutElectron || lacks('ffprobe'))('video', () => {
  const app = freshApp({ scene: { ...quickScene, samples: 16_000, speed: 8 } })

  const underWay = () => app.page.waitForFunction(() => document.querySelector('progress')?.value > 0)

  /** Starts a video that would take minutes, over an older file. Returns what checks that no trace of it is left. */
  async function startLongVideo(name) {
    const [folder, path] = [join(app.folder, name), join(app.folder, name, 'talk.mp4')]
    mkdirSync(folder)
    writeFileSync(path, 'older')
    await app.answerDialogs(path)
    await startExport(app.page, 'video', { ...small, 'export-container': 'mp4', 'export-seconds': 600 })
    await underWay()
    expect(readdirSync(folder)).toHaveLength(2)
    return async () => {
      await expect.poll(() => readdirSync(folder)).toEqual(['talk.mp4'])
      expect(readFileSync(path, 'utf8')).toBe('older')
    }
  }

  it('films a formula’s slider, down to the value that makes a component constant', async () => {
    const path = join(app.folder, 'slider.mp4')
    const at = (a) => ({ chapter: 'spectrum', map: { kind: 'formula', text: 'a*tanh(a*z1); z2', values: { a } } })
    await app.show(at(2))
    await app.answerDialogs(path)
    const choices = {
      'export-film': 'Slide a to 0',
      'export-container': 'mp4',
      'export-rate': '25',
      'export-seconds': 1,
    }
    await startExport(app.page, 'video', { ...small, ...choices })
    expect(await outcome(app.page)).toBe('Saved slider.mp4.')

    await app.show(at(1))
    const expected = await pixelsOf(app.page, (await app.savePng('halfway.png')).bytes, 'image/png')
    const [first, halfway, last] = ['0', '0.48', '0.96'].map((time) => worstPatch(frameAt(path, time), expected, WIDTH))
    expect(halfway).toBeLessThan(Math.min(first, last) / 2)
  })

  // Of 51 frames, the one at 1.2 s is 30/50 of the way through a turn.
  it.each([
    ['mp4', 'h264', 'A turning Q', { map: { ...quickScene.map, angle: (quickScene.map.angle + 216) % 360 } }],
    ['webm', 'vp9', 'Playing on from here', { step: 1.2 * 8 * 0.7 }],
  ])('writes a seekable %s with exact frames, though hidden midway', async (container, codec, film, later) => {
    const path = join(app.folder, `film.${container}`)
    const choices = { 'export-film': film, 'export-container': container, 'export-rate': '25', 'export-seconds': 2.04 }
    await app.answerDialogs(path)
    await startExport(app.page, 'video', { ...small, ...choices })
    await underWay()
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
    expect(existsSync(path)).toBe(false)
    await expect.poll(() => existsSync(path), { timeout: 150_000 }).toBe(true)
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].show())
    expect(await outcome(app.page)).toBe(`Saved film.${container}.`)

    const entries = 'stream=codec_name,width,height:format=duration:frame=pts_time,key_frame'
    const probed = JSON.parse(run('ffprobe', '-v', 'error', '-of', 'json', '-show_entries', entries, path))
    expect(probed.streams).toMatchObject([{ codec_name: codec, width: WIDTH, height: 360 }])
    expect(+probed.format.duration).toBe(2.04)
    expect(probed.frames.map((frame) => +frame.pts_time)).toEqual(Array.from({ length: 51 }, (_, i) => i / 25))
    expect([0, 25, 50].map((i) => probed.frames[i].key_frame)).toEqual([1, 1, 1])

    await app.show(later)
    const expected = await pixelsOf(app.page, (await app.savePng(`${container}.png`)).bytes, 'image/png')
    const [early, onTime, late] = ['1.16', '1.2', '1.24'].map((at) => worstPatch(frameAt(path, at), expected, WIDTH))
    expect(onTime).toBeLessThan(Math.min(early, late) / 2)
  })

  it('leaves the older file alone when cancelled', async () => {
    const leftNoTrace = await startLongVideo('cancelled')
    await app.control('cancel').click()
    await app.control('cancel').waitFor({ state: 'detached' })
    await leftNoTrace()
    expect(await app.page.locator('[data-notice]').count()).toBe(0)
  })

  it('says so when the disk goes away', async () => {
    await startLongVideo('unplugged')
    rmSync(join(app.folder, 'unplugged'), { recursive: true })
    expect(await outcome(app.page)).toMatch(/^Could not save .*talk\.mp4: the folder or file does not exist\.$/)
  })

  it('leaves the older file alone when the app quits', async () => {
    const leftNoTrace = await startLongVideo('quit')
    await app.electron.close()
    await leftNoTrace()
  })
})
