import { expect, test } from 'vitest'
import { askNothing } from '@renderer/engine/ask'
import { askAtOnce, sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import { anyRho, expectMeasures, hermites, integral, normalDensity, readSound, sampling } from './theory-support'

function partialSum(z, next, rho, terms) {
  const after = hermites(next, terms - 1)
  return (
    normalDensity(next) * hermites(z, terms - 1).reduce((total, value, d) => total + rho ** d * value * after[d], 0)
  )
}

function check({ terms, z, ...changes }) {
  const scene = sceneOf('mehler', { terms, z }, changes)
  const { rho, samples } = scene
  const { finding, words, tables } = readSound(scene)
  expect(finding).toBe({ 0: 'oneTerm', 1: 'spike' }[rho] ?? 'series')
  expect(tables.slice).toHaveLength(64)
  for (const row of [...tables.slice.map((row) => ({ ...row, z })), ...tables.kernel.filter((_, i) => i % 499 === 0)])
    expect(row.partialSum).toBeCloseTo(partialSum(row.z, row.next, rho, terms), 4)
  const lowest = tables.kernel.reduce((least, row) => Math.min(least, row.partialSum), 0)
  if (/blue is negative/.test(words)) expect(lowest).toBeLessThan(0)
  if (rho === 1) return expect(words).not.toMatch(/1% (from|needs)|histogram/)

  const density = (start, next) => normalDensity(next, rho * start, 1 - rho * rho)
  for (const row of tables.slice) {
    expect(row.exact).toBeCloseTo(density(z, row.next), 9)
    expectMeasures(row, 8 * integral((next) => density(z, next), row.next - 1 / 16, row.next + 1 / 16), 80 / samples)
  }
  const gap = tables.kernel.reduce(
    (most, row) => Math.max(most, Math.abs(row.partialSum - density(row.z, row.next))),
    0,
  )
  expect(tables.gaps[terms - 1].largestGap).toBeCloseTo(gap / density(0, 0), 5)
  const needed = +/1% from \$N=(\d+)/.exec(words)?.[1]
  if (terms >= needed) expect(gap / density(0, 0)).toBeLessThanOrEqual(0.01)
  if (terms === needed - 1) expect(gap / density(0, 0)).toBeGreaterThan(0.01)
}

test.each([0.9, 1])('the tables hold the partial sum at ρ = %d', (rho) => check({ rho, terms: 9, z: 1 }))

test('the figure says what holds at any setting', () =>
  sweep({ rho: anyRho, terms: setting(1, 100, 1), z: setting(-3, 3), ...sampling }, (each) => void check(each), 4))

test('nothing is said of the sum before it has come, and an old sum is judged as itself', () => {
  expect(readFigure(sceneOf('mehler'), { ask: askNothing }).texts.join()).not.toMatch(/1% |blue/)
  const old = (job, input) => ({
    ...askAtOnce(job, job.name === 'kernel' ? { rho: 0.9, terms: 9 } : input),
    fresh: false,
  })
  expect(readFigure(sceneOf('mehler', { terms: 90 }), { ask: old }).texts).toContain('9 terms: blue is negative')
})
