import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { onPath } from '../../scripts/setup/programs.js'
import { say } from '../../scripts/setup/report.js'

export const quickScene = { ...openingScene, samples: 20_000, points: 2000 }

export const hostileTitle = '</script><img src=x onerror="document.title=1"> =1+1 $x$ & <!-- <script>'
export const hostileNotes = '</p></style><b>bold</b> ]]> $& 饕餮\nA second line'

export const lecture = {
  format: 'mehler-lab-lecture',
  version: 1,
  title: hostileTitle,
  slides: [
    { title: hostileTitle, notes: hostileNotes, scene: { ...quickScene, seed: 11 } },
    { title: { en: 'A twist', zh: '扭转' }, scene: { ...quickScene, map: { kind: 'twist', a: 1.5 } } },
    { title: '../up/CON', scene: { ...quickScene, rho: 0.5 } },
  ],
}

export const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: Infinity })

export async function openLecture(app, opened = lecture) {
  await app.drop([{ name: 'lecture.json', bytes: Buffer.from(JSON.stringify(opened)) }])
  await app.page.waitForFunction((seed) => mehlerLab.scene().seed === seed, opened.slides[0].scene.seed)
  await app.settled()
}

/** Fills in the export dialog and presses its button. `choices` are by the id of their control. */
export async function startExport(page, kind, choices = {}) {
  await page.keyboard.press('ControlOrMeta+e')
  const dialog = page.locator('dialog')
  await dialog.locator(`input[value=${kind}]`).check()
  for (const [id, value] of Object.entries(choices)) {
    const field = dialog.locator(`[data-control="${id}"] :is(select, input)`)
    if (typeof value === 'boolean') await field.setChecked(value)
    else if (typeof value === 'number') await field.fill(String(value))
    else await field.selectOption(value)
  }
  await dialog.locator('[data-control=export-start]').click()
}

/** The message that ends an export. */
export async function outcome(page) {
  await page.locator('dialog').waitFor({ state: 'detached' })
  await page.locator('[data-control=cancel]').waitFor({ state: 'detached', timeout: 170_000 })
  return page.locator('[data-notice]').textContent()
}

/** Exports to a file of this name, and returns its path. */
export async function exportAs(app, name, kind, choices?) {
  const path = join(app.folder, name)
  await app.answerDialogs(path)
  await startExport(app.page, kind, choices)
  const message = await outcome(app.page)
  if (!/^(Saved|已保存)/.test(message)) throw new Error(message)
  return path
}

/** Whether a program that a test needs is missing. That is said, and in CI on Linux it is a failure. */
export function lacks(program) {
  if (onPath(program)) return false
  if (process.env.CI && process.platform === 'linux')
    throw new Error(`CI must run the tests that need ${program}, which is not on the PATH`)
  say(`the tests that need ${program} are skipped because it is not on the PATH`)
  return true
}

/** Draws an exported picture as a browser would, and returns its RGBA bytes. */
export const pixelsOf = async (page, bytes, type) =>
  Buffer.from(
    await page.evaluate(
      async (address) => {
        const image = Object.assign(new Image(), { src: address })
        await image.decode()
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
        pen.drawImage(image, 0, 0)
        // An SVG loads its fallback fonts only once it has been drawn, and tells nobody when they have come.
        if (address.startsWith('data:image/svg')) await new Promise((resolve) => setTimeout(resolve, 500))
        pen.reset()
        pen.drawImage(image, 0, 0)
        return new Uint8Array(pen.getImageData(0, 0, image.width, image.height).data.buffer).toBase64()
      },
      `data:${type};base64,${bytes.toString('base64')}`,
    ),
    'base64',
  )

/**
 * The largest difference, out of 255, between the mean colours of two pictures over any 12-pixel square. Smoothing
 * changes that little; a missing or misplaced mark changes it much.
 */
export function worstPatch(a, b, width) {
  if (a.length !== b.length) throw new Error('The pictures differ in size')
  const sums = new Float64Array(a.length / 12)
  const across = Math.ceil(width / 12)
  for (let y = 0, at = 0; at < a.length; y++)
    for (let x = 0; x < width; x++) {
      const patch = 4 * (Math.floor(y / 12) * across + Math.floor(x / 12))
      for (let channel = 0; channel < 4; channel++, at++) sums[patch + channel] += a[at] - b[at]
    }
  return sums.reduce((worst, sum) => Math.max(worst, Math.abs(sum)), 0) / 144
}

function overWhite(pixels) {
  const laid = new Uint8Array(pixels.length)
  for (let i = 0; i < laid.length; i++) laid[i] = 255 - ((255 - pixels[i]) * pixels[i | 3]) / 255
  return laid
}

/** Exports the scene as an SVG and as a PNG, compares them, and returns the SVG's text. */
export async function expectSvgLikePng(app, ground, words = 'outlines') {
  const svg = readFileSync(
    await exportAs(app, 'figure.svg', 'svg', { 'picture-ground': ground, 'export-words': words }),
  )
  const painted = await pixelsOf(app.page, (await app.savePng('figure.png')).bytes, 'image/png')
  const expected = overWhite(painted)
  const compare = (drawn) => (drawn[3] === painted[3] ? worstPatch(overWhite(drawn), expected, 1920) : 255)
  await expect.poll(() => pixelsOf(app.page, svg, 'image/svg+xml').then(compare)).toBeLessThan(25)
  return String(svg)
}

/** The text of one page, without its spaces. */
export const pdfText = (path, page) => run('pdftotext', '-raw', '-f', page, '-l', page, path, '-').replace(/\s/g, '')
