import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { showingSaved } from '@renderer/chapters/own-settings'
import { ownView } from '@renderer/chapters/pixels/own-view'
import { standalone } from '@renderer/chapters/scene-figure'
import { average } from '@shared/base/numbers'
import { ownResultSchema } from '@shared/data/observations/result'
import { sceneOf } from '../../support/figures'
import { ouPairs, ownResults, resultFor } from '../../support/own-worlds'
import { readFigure, setting, sweep } from '../../support/sweep'
import { gaussian, twist } from '../data/fixtures'

const read = (own) => readFigure(sceneOf('pixels', { view: 'own', own }))

const { z, next } = ouPairs(2000, 3)
const noise = gaussian(2000, 3, 5)
const mixed = (share) =>
  next.map((row, i) => row.map((value, j) => share * value + Math.sqrt(1 - share ** 2) * noise[i][j]))
const onTrainingRows = (rest) => z.map((row, i) => (i < 1500 ? row : rest[i]))

test.each([
  ['recovered', { h: z, hNext: next, z }],
  ['unrecovered', { h: z.map(twist(1.5)), hNext: next.map(twist(1.5)), z }],
  ['consistent', { h: z, hNext: next }],
  ['predictable', { h: z.map(twist(1.5)), hNext: next.map(twist(1.5)) }],
  ['nothing', { h: z, hNext: noise, z }],
  ['nothing', { h: z.map(() => [1, 1]), hNext: z.map(() => [1, 1]) }],
  ['memorised', { h: z, hNext: onTrainingRows(noise) }],
  ['overfitted', { h: z, hNext: onTrainingRows(mixed(0.5)) }],
  ['fewer', { h: z, hNext: next.map((row, i) => row.with(2, noise[i][2])) }],
  ['frozen', { h: z, hNext: next.map((row, i) => row.with(2, z[i][2])) }],
  ['undecided', { h: z.slice(0, 100), hNext: noise.slice(0, 100) }],
])('an h that is known to be so is called %s (%#)', (finding, made) => {
  const own = resultFor(made)
  expect(v.parse(ownResultSchema, JSON.parse(JSON.stringify(own)))).toBeDefined()
  expect(read(own).finding).toBe(finding)
})

test('the held-out R² is that of a line fitted to other rows', () => {
  const flipped = z.map((row, i) => (i < 1500 ? row : row.with(0, -row[0])))
  const { r2ByLatent } = resultFor({ h: flipped, hNext: next, z }).scores
  expect(r2ByLatent).toEqual([expect.closeTo(-3, 1), expect.closeTo(1, 6), expect.closeTo(1, 6)])
})

test('the headline follows the numbers on show, and speaks of reading z only if there is one', () =>
  sweep(
    {
      rho: fc.constantFrom(0, 0.3, 0.9, 0.99),
      blur: setting(0, 1),
      dimension: fc.integer({ min: 1, max: 5 }),
      rows: fc.constantFrom(100, 400, 1600),
      withZ: fc.boolean(),
      seed: fc.integer({ min: 1, max: 1000 }),
    },
    ({ rho, blur, dimension, rows, withZ, seed }) => {
      const world = ouPairs(rows, dimension, { rho, seed })
      const [h, hNext] = [world.z, world.next].map((points, k) => {
        const added = gaussian(rows, dimension, 2000 + 2 * seed + k)
        return points.map((row, i) => row.map((value, j) => (value + blur * added[i][j]) / Math.hypot(1, blur)))
      })
      const { finding, texts, tables } = read(resultFor({ h, hNext, z: withZ ? world.z : undefined }))
      const shown = Object.fromEntries(tables.scores.map(({ quantity, value }) => [quantity, value]))
      const byLatent = tables.scores.filter(({ quantity }) => quantity.startsWith('r2 of')).map(({ value }) => value)
      const slack = 9 / Math.sqrt(rows)
      const learnedNothing = ['nothing', 'memorised', 'undecided'].includes(finding)

      expect(Math.abs(shown.rho - rho / (1 + blur ** 2))).toBeLessThan(slack)
      if (rho === 0) expect(learnedNothing).toBe(true)
      if (rho >= 0.9 && rows > 100) expect(learnedNothing).toBe(false)
      expect(/be read/.test(texts[0])).toBe(withZ && !learnedNothing)
      if (withZ) expect(shown.r2).toBeCloseTo(average(byLatent), 9)
      if (withZ && rows > 100) expect(Math.abs(shown.r2 - 1 / (1 + blur ** 2))).toBeLessThan(slack)
      if (finding === 'recovered') expect(shown.r2 >= 0.95 && Math.min(...byLatent) >= 0.9).toBe(true)
      if (finding === 'consistent') expect(Object.values(shown)).not.toContain('false')
      if (finding === 'predictable') expect(Object.values(shown)).toContain('false')
    },
    40,
  ))

test('the cloud gives h for the held-out rows, by their numbers', () => {
  const { h } = read(resultFor({ h: z, hNext: next })).tables
  expect(h).toHaveLength(500)
  for (const { row, h1, h3 } of h)
    expect([h1, h3]).toEqual([expect.closeTo(z[row][0], 3), expect.closeTo(z[row][2], 3)])
})

test('a result comes back from under a slide, even after other work on that slide', () => {
  const own = ownResults.pictures()
  const slide = standalone(sceneOf('pixels'))
  const covered = showingSaved(slide)(sceneOf('pixels', { view: 'own', own }))
  expect(covered.settings.pixels.own).toBeNull()
  expect(ownView.enter(covered).settings.pixels.own).toBe(own)

  const worked = {
    ...covered,
    chapter: 'ou',
    settings: { ...covered.settings, pixels: { ...covered.settings.pixels, trained: {} } },
  }
  expect(showingSaved(standalone(sceneOf('ou')))(worked).settings.pixels.own).toBe(own)
})

test('a saved result with a damaged sample is refused', () => {
  const own = ownResults.pictures()
  for (const change of [{ tiles: [own.sample.rows.length] }, { rows: [1, 2] }])
    expect(v.is(ownResultSchema, { ...own, sample: { ...own.sample, ...change } })).toBe(false)
})
