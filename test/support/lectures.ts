import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeEach, expect } from 'vitest'
import { lectureToBytes } from '@shared/document/lecture-file'
import { light } from './scenes'

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url))

/** A lecture file whose scenes are titled A, B, C… */
export const lectureText = (scenes, changes = {}) =>
  JSON.stringify({
    format: 'mehler-lab-lecture',
    version: 1,
    title: 'Talk',
    slides: scenes.map((scene, i) => ({ title: 'ABCDEF'[i], notes: `Notes ${i + 1}`, scene: light(scene) })),
    ...changes,
  })

/** An empty folder for each test. The result gives a path in it, and writes the file if given its content. */
export function scratch() {
  let folder
  beforeEach(({ onTestFinished }) => {
    folder = mkdtempSync(join(tmpdir(), 'mehler-讲座 '))
    // This comes after the test's own clean-up, so an app whose profile is in the folder has closed by then.
    onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }))
  })
  return (name, content = undefined) => {
    const path = join(folder, name)
    if (content === undefined) return path
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }
}

export const titles = async ({ page }) =>
  (await page.locator('[data-slide]').allTextContents()).map((text) => text.trim().replace(/^\d+\s+/, ''))

/** Drops a lecture of these slides on the window, and waits until the first is drawn. */
export async function openSlides(app, slides) {
  await app.drop([{ name: 'talk.json', bytes: Buffer.from(lectureToBytes({ title: '', slides })) }])
  await expect.poll(() => titles(app)).toHaveLength(slides.length)
  await app.settled()
}

export const rho = async (app) => (await app.scene()).rho

export async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}
