import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { showOnly } from '@renderer/chapters/panel-edits'
import { figureOf } from '@renderer/chapters/scene-figure'
import { askNothing } from '@renderer/engine/ask'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { sceneFromText, sceneToText, versionFor } from '@shared/document/scene-file'
import { figureFaults } from '../../support/figure-faults'
import { askAtOnce, drawFigure, sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'

const scene = (largestDimension, changes = {}, settings = {}) =>
  sceneOf('learn', { view: 'dimensions', largestDimension, ...settings }, changes)

/** Stands in for training, with a score for each run. */
const scoring = (r2Of) => (_, input) => ({
  value: { r2: r2Of(input), linearR2: 0.73 },
  ...{ input, fresh: true, done: true, progress: 1 },
})

const readAll = (shown, options = {}) => ({
  ...readFigure(shown, options),
  title: drawFigure(shown, options).figure.title,
})

/** Checks the headline's numbers and names against the table on show, and returns its case. */
function check({ finding, title, tables }) {
  const least = (...names) =>
    Math.min(...tables.dimensions.filter(({ objective }) => names.includes(objective)).map(({ r2 }) => r2))
  const [regularised, infonce] = [least('sigreg', 'whitening'), least('infonce')]
  const { en, zh } = title
  const said = en.match(/\.\d+/g)
  const expected =
    regularised < 0.99
      ? { id: 'short', scores: [regularised] }
      : infonce < 0.99
        ? { id: 'notInfonce', scores: [regularised, infonce] }
        : { id: 'all', scores: [Math.min(regularised, infonce)] }
  expect([finding, said.length]).toEqual([expected.id, expected.scores.length])
  expect(zh.match(/\.\d+/g)).toEqual(said)
  for (const [i, r2] of expected.scores.entries()) {
    expect(Number(said[i])).toBeLessThanOrEqual(r2)
    expect(r2 - Number(said[i])).toBeLessThan(1.01 * 10 ** (1 - said[i].length))
  }
  const named = finding === 'short' ? tables.dimensions.find(({ r2 }) => r2 === regularised) : tables.dimensions.at(-1)
  expect(en).toMatch(new RegExp(` ${named.dimension.toLocaleString('en')}(D| dimensions)`))
  if (finding === 'short') expect(en.toLowerCase()).toContain(named.objective)
  return finding
}

test('the headline follows the scores, whatever they are', () => {
  const seen = new Set()
  const score = fc.oneof(setting(0.99, 1, 0.00001), fc.constantFrom(0.9999, 0.99))
  sweep(
    {
      largest: fc.constantFrom(4, 32, 1024),
      rho: setting(0, 1),
      scores: fc.array(score, { minLength: 30, maxLength: 30 }),
      dip: fc.record({ at: fc.nat(8), r2: setting(0.3, 0.995, 0.001) }),
    },
    ({ largest, rho, scores, dip }) => {
      const place = ({ dimension, objective }) =>
        3 * (Math.log2(dimension) - 1) + ['sigreg', 'whitening', 'infonce'].indexOf(objective)
      const ask = scoring((run) => (place(run) === dip.at ? dip.r2 : scores[place(run)]))
      const read = readAll(scene(largest, { rho }), { ask })
      expect(read.tables.dimensions.length).toBe(3 * Math.log2(largest))
      expect(read.explanation.includes('no more than one point')).toBe(rho === 0 || rho === 1)
      seen.add(check(read))
    },
    40,
  )
  expect(seen).toEqual(new Set(['short', 'notInfonce', 'all']))
})

test('real runs recover z, and are kept so that the saved scene asks for none', () => {
  const trained = readAll(scene(4))
  expect(check(trained)).toBe('notInfonce')
  const saved = sceneFromText(sceneToText(figureOf(scene(4), askAtOnce).keep(scene(4))))
  const ask = vi.fn(askNothing)
  expect(readFigure(saved, { ask }).tables).toEqual(trained.tables)
  expect(figureOf(saved, ask).keep).toBeUndefined()
  expect(ask).not.toHaveBeenCalled()
  expect(versionFor([saved])).toBe(2)

  for (const other of [{ rho: 0.8 }, { seed: 8 }])
    expect(readFigure({ ...saved, ...other }, { ask }).tables.dimensions).toEqual([])
  ask.mockClear()
  readFigure({ ...saved, settings: { learn: { ...saved.settings.learn, largestDimension: 1024 } } }, { ask })
  expect(new Set(ask.mock.calls.map(([, run]) => run.dimension))).toEqual(new Set([8]))
})

test('a sweep that is stopped or hidden trains nothing, and claims nothing', () => {
  const ask = vi.fn(askNothing)
  for (const quiet of [scene(64, {}, { sweeping: false }), showOnly(['published'])(scene(64))])
    expect(readFigure(quiet, { ask }).finding).toBe('pending')
  expect(ask).not.toHaveBeenCalled()
})

test.each(['en', 'zh'])('all ten dimensions fit a screen and a phone, in %s', (language) => {
  const pages = [
    [frame({ width: 1320, height: 1080 }), 20],
    [frameScrolling({ width: 320, height: 480 }, 1), 12],
  ]
  const finished = scoring(({ objective }) => (objective === 'infonce' ? 0.955 : 0.9925))
  const lastOnes = (job, run) => (run.dimension < 1024 ? finished : askNothing)(job, run)
  for (const [page, leastType] of pages)
    for (const ask of [finished, lastOnes])
      expect(figureFaults(drawFigure(scene(1024), { page, language, ask }), leastType)).toEqual([])
})
