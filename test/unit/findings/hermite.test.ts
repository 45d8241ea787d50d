import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { conditionalJob } from '@shared/engine/jobs/hermite'
import { askAtOnce, drawFigure, sceneOf } from '../../support/figures'
import { setting, sweep } from '../../support/sweep'
import { anyRho, expectMeasures, hermites, integral, normalDensity, readSound, sampling } from './theory-support'

test('one step says what holds at any setting', () => {
  function check({ degree, ...changes }) {
    const { rho } = changes
    const { finding, tables } = readSound(sceneOf('hermite', { degree }, changes))
    expect(finding).toBe({ 0: 'erased', 1: 'unchanged' }[rho] ?? 'shrinks')
    const meanAfter = (z) =>
      integral(
        (noise) => hermites(rho * z + Math.sqrt(1 - rho * rho) * noise, degree)[degree] * normalDensity(noise),
        -10,
        10,
        60,
      )
    for (const row of tables['conditional means']) {
      expect(row.exact).toBeCloseTo(meanAfter(row.z), 6)
      expectMeasures(row, row.exact, 0.1)
    }
    for (const { z, before, after } of tables['chosen polynomial']) {
      expect(before).toBeCloseTo(hermites(z, degree)[degree], 9)
      expect(after).toBeCloseTo(meanAfter(z), 6)
    }
    for (const cell of tables['cross degrees']) expectMeasures(cell, cell.j === cell.k ? rho ** cell.j : 0)
  }
  sweep({ rho: anyRho, degree: setting(1, 6, 1), ...sampling }, check, 8)
})

test('from the fewest pairs, the interval at every z still covers the mean of he₆', () => {
  const [rho, runs] = [0.9, 500]
  const covered = new Array(25).fill(0)
  for (let seed = 0; seed < runs; seed++)
    for (const [i, mean] of askAtOnce(conditionalJob, { rho, seed, samples: 1000, degree: 6 }).value.means.entries())
      covered[i] += Math.abs(mean.measured - rho ** 6 * hermites(i / 4 - 3, 6)[6]) < 1.96 * mean.standardError
  expect(Math.min(...covered) / runs).toBeGreaterThan(0.89)
})

describe('over time', () => {
  const dotsIn = (scene, panel) =>
    drawFigure(scene)
      .layers.find(({ id }) => id === panel)
      .marks.filter(({ type, fill }) => type === 'shape' && fill === 'ink')

  test.each([
    [0.5, 12],
    [0, 1],
  ])('both charts show measurements at ρ = %d, step %i', (rho, step) => {
    const scene = sceneOf('hermite', { view: 'time' }, { rho, step })
    expect(dotsIn(scene, 'by-degree')).toHaveLength(8)
    expect(dotsIn(scene, 'by-time').length).toBeGreaterThan(6)
    expect(readSound(scene).words).toContain('too little is left for a log axis')
  })

  /** The correlation of the drawn dots' heights with their colours, which for degree 1 are their first heights. */
  function drawnCorrelation(marks) {
    const [{ positions, paint }] = marks.find(({ type }) => type === 'cloud').layers
    const { from, to, weights } = positions
    const heights = paint.values.map((_, i) => weights[0] * from[3 * i + 1] + weights[1] * to[3 * i + 1])
    const inner = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0)
    return inner(heights, paint.values) / Math.sqrt(inner(heights, heights) * inner(paint.values, paint.values))
  }

  function check({ logAxis, ...changes }) {
    const scene = sceneOf('hermite', { view: 'time', logAxis }, { points: 4000, ...changes })
    const { finding, words, tables, marks } = readSound(scene)
    const left = +/([\d.]+) of the pattern/.exec(words)[1]
    expect(Math.abs(left - drawnCorrelation(marks))).toBeLessThan(0.006 + 0.08 * (1 - left ** 2))
    expect([finding === 'erased', finding === 'unchanged']).toEqual([scene.rho === 0, scene.rho === 1])
    if (finding === 'dissolved') expect(left).toBeLessThanOrEqual(0.05)
    if (finding === 'dissolving') expect(left).toBeGreaterThanOrEqual(0.05)
    expect(words).toContain(`step ${Math.min(12, Math.floor(scene.step))}\n`)
    for (const row of tables['decay by lag']) expectMeasures(row, scene.rho ** (row.lag * row.degree))
  }

  test('the caption gives what is left in the drawn cloud, between steps too', () => check({ rho: 0, step: 0.5 }))

  test('says what holds at any setting', () =>
    sweep({ rho: anyRho, step: setting(0, 14, 0.25), logAxis: fc.boolean(), seed: sampling.seed }, check, 6))
})
