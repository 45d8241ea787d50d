import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import axeCore from 'axe-core'
import { afterAll } from 'vitest'
import { openingScene } from '@shared/document/scene'

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url))

/** A scene that settles quickly. */
export const light = (changes) => ({ ...openingScene, points: 500, samples: 2000, ...changes })

/** A lecture file whose scenes are titled A, B, C… */
export const lectureText = (scenes, changes = {}) =>
  JSON.stringify({
    format: 'mehler-lab-lecture',
    version: 1,
    title: 'Talk',
    slides: scenes.map((scene, i) => ({ title: 'ABCDEF'[i], notes: `Notes ${i + 1}`, scene: light(scene) })),
    ...changes,
  })

/** A folder that lasts for the test file. The result gives a path in it, and writes the file if given its content. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'mehler-讲座 '))
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return (name, content = undefined) => {
    if (content !== undefined) writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
}

export const titles = async ({ page }) =>
  (await page.locator('[data-slide]').allTextContents()).map((text) => text.trim().replace(/^\d+\s+/, ''))

export const rho = async (app) => (await app.scene()).rho

export async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

export async function seriousViolations(page) {
  await page.evaluate(axeCore.source)
  const { violations } = await page.evaluate(() => axe.run())
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
}
