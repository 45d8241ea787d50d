import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { analyse } from '@shared/data/analysis'
import type { Dataset } from '@shared/data/dataset'
import { load } from '@shared/data/load'
import { npyBytes } from '@shared/data/npy-write'
import { lectureLimits } from '@shared/document/lecture'
import { lectureToBytes } from '@shared/document/lecture-file'
import { packWeights } from '@shared/learning/encoder'
import { parameterCount } from '@shared/learning/models/network'
import { normals } from '@shared/math/random'
import { launch } from '../test/support/app'
import { light } from '../test/support/scenes'
import { rest } from './electron'
import { median, report } from './report'

const NOTE = 'Ask the room which of the two clouds is the rotated one. '.repeat(2)
const LONGEST_MS = 100

// No two scenes share their weights or their rows, which is the dearest case.
function learnedScene(seed: number) {
  const size = { width: 32, depth: 3 }
  const weights = packWeights(normals([seed, 'weights'], parameterCount(size, 2)).map((x) => x / 8))
  const encoder = { method: 'gradient', ...size, weights }
  return light({ chapter: 'spectrum', map: { kind: 'learned', mixing: { kind: 'spiral' }, shape: 2, encoder } })
}

function dataScene(seed: number) {
  const file = (name: string) => ({ name, bytes: npyBytes({ values: normals([seed, name], 12_000), width: 3 }) })
  const report = analyse(load([file('z.npy'), file('h.npy')]) as Dataset)
  return light({ chapter: 'data', settings: { data: { report } } })
}

const folder = mkdtempSync(join(tmpdir(), 'mehler-bench-'))
const path = join(folder, 'long.json')
const slides = Array.from({ length: lectureLimits.slides }, (_, i) => ({
  title: `Scene ${i + 1}`,
  notes: '',
  plays: false,
  scene: i % 2 ? dataScene(i) : learnedScene(i),
}))
writeFileSync(path, lectureToBytes({ title: 'Long', slides }))

const app = await launch({ args: [path], scene: light() })
await app.page.locator('[data-slide="5"] canvas').waitFor({ timeout: 300_000 })
await app.control('scene-notes').focus()
await rest(10_000)

// Keys pass through the main process on their way to the page, so a stall in either one is felt.
function watchStalls() {
  let last = performance.now()
  globalThis.stalls = []
  setInterval(() => stalls.push(-last + (last = performance.now())), 4)
}
await Promise.all([app.page.evaluate(watchStalls), app.inMain(watchStalls)])
const keys: number[] = []
for (const letter of NOTE) {
  const start = performance.now()
  await app.page.keyboard.type(letter)
  keys.push(performance.now() - start)
  await rest(120)
}
const [page, main] = await Promise.all([app.page.evaluate(() => stalls), app.inMain(() => stalls)])
await app.close()

const what = `typing a note in ${slides.length} learned and data scenes (${Math.round(statSync(path).size / 2 ** 20)} MB)`
report(`${what}, a key`, `${median(keys).toFixed(0)} ms (median)`)
for (const [where, gaps] of Object.entries({ 'the page': page, 'the main process': main })) {
  const longest = Math.max(...gaps)
  const result = `${longest.toFixed(0)} ms; ${gaps.filter((ms) => ms > 50).length} over 50 ms in ${keys.length} keys`
  report(`${what}, longest stall of ${where}`, result, `under ${LONGEST_MS} ms`, longest < LONGEST_MS)
}
rmSync(folder, { recursive: true })
process.exit()
