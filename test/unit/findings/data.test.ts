import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { showOnly } from '@renderer/chapters/panel-edits'
import { standalone } from '@renderer/chapters/scene-figure'
import { askNothing } from '@renderer/engine/ask'
import { determinant as determinantOf } from '@shared/math/matrix'
import { dataReports, reportFor, stepFrom } from '../../support/data-worlds'
import { sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import { gaussian, twist } from '../data/fixtures'
import { readSound } from './theory-support'

function readData({ map, rho = 0.9, rows = 1000, seed = 1, world = (u) => u }) {
  const u = gaussian(rows, 3, seed)
  const [z, zNext] = [u, stepFrom(u, rho, seed)].map((points) => points.map((point) => point.map(world)))
  const report = reportFor({ z, zNext, h: z.map(map), hNext: zNext.map(map) })
  const shown = readSound(sceneOf('data', { report }, { seed }))
  return { ...shown, report, fit: Object.fromEntries(shown.tables.fit.map(({ quantity, value }) => [quantity, value])) }
}

const same = (point) => point

test('the figure is pending until the example has come', () =>
  expect(readFigure(sceneOf('data'), { ask: askNothing }).finding).toBe('pending'))

describe('the headline agrees with the verdict', () => {
  test.each([
    ['up to a rotation and a mirror', 'up to a rotation and a mirror', ([a, b, c]) => [b, a, c]],
    ['is a rotation, but shifted', 'a rotation of z but shifted', ([a, b, c]) => [a + 2, b, c]],
    ['keeps the lengths', 'keeps its lengths', ([a, b, c]) => [a, b, c, 0]],
    ['linear, but not a rotation', 'linear in z but not a rotation', ([a, b, c]) => [2 * a, b, c]],
  ])('%s', (headline, verdict, map) => {
    const { texts } = readData({ map })
    expect(texts.slice(0, 2)).toEqual([expect.stringContaining(headline), expect.stringContaining(verdict)])
  })
})

test.each([
  ['$h$ is off centre', false, { map: ([a, b, c]) => [a + 1, b, c] }],
  ['needs $0<\\rho<1$', true, { map: same, rho: 1 }],
  ['needs $0<\\rho<1$', true, { map: same, rho: 0 }],
  ['widths differ', true, { map: ([a, b, c]) => [a, b, c, a * b] }],
  ['$z$ is not $\\mathcal N(0,I)$', false, { map: same, world: Math.tanh }],
  ['not one OU step', false, { map: same, rho: -0.5 }],
  ['unequal $\\rho$', false, { map: ([a, b]) => [a, b, (a * a - 1) / Math.SQRT2], rho: [0.95, 0.95, 0.5] }],
  ['$h$ is constant', false, { map: () => [1, 1, 1] }],
])('there is no bound, and the figure says: %s', (why, hasFloor, data) => {
  const { texts, fit, explanation, report } = readData(data)
  expect(report.pairs.bound).toBeNull()
  expect(texts[texts.indexOf('No bound') + 1]).toBe(why)
  expect([fit.bound, fit.scaledFloor !== '', texts.includes('No floor')]).toEqual(['', hasFloor, !hasFloor])
  expect(explanation).toMatch(/bound/)
})

test('a loss that is under its floor by chance does not count against the pairs', () => {
  const { fit } = readData({ map: twist(1), rho: 0, rows: 200, seed: 414 })
  expect(fit.loss + 1.96 * fit.lossStandardError).toBeLessThan(fit.scaledFloor)
})

test('a lost latent is named in the headline, and marked in the list', () => {
  const { texts, marks, tables } = readData({ map: ([a, b, c]) => [a, b * b, c] })
  expect(texts[0]).toBe('This encoder has lost latent 2')
  expect([1, 2].map((j) => marks.find(({ source }) => source === `$z_{${j}}$`).ink === 'bad')).toEqual([false, true])
  expect(tables.latents.map(({ r2HeldOut }) => Math.round(Math.abs(r2HeldOut)))).toEqual([1, 0, 1])
})

test('det Q is that of the Q on show, even where a lost latent leaves its sign to chance', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const { q, determinant } = readData({ map: ([a, b, c]) => [a, b, c * c], rows: 200, seed }).report.heldOut
    expect(determinantOf(q)).toBeCloseTo(determinant, 9)
  }
})

test.each([
  ['embeddings $h$, centred', (point) => point.map((x) => x + 20)],
  ['embeddings $h$, shrunk', (point) => point.map((x) => 50 * x)],
  ['embeddings $h$, centred, shrunk', (point) => point.map((x) => 50 * x + 500)],
])('an h that would lie outside its panel is brought into view, and says so: %s', (heading, map) => {
  const { texts, marks, report } = readData({ map })
  expect(readSound(sceneOf('data', { report, aligned: 1 })).texts).toContain(heading.replace('embeddings', 'aligned'))
  const { view, layers } = marks.findLast(({ type }) => type === 'cloud')
  const reach = view.unit * Math.max(...layers[0].positions.from.map(Math.abs))
  expect(texts).toContain(heading)
  expect(reach / view.box.width).toBeCloseTo(0.5, 0)
})

describe('what qualifies the verdict', () => {
  const report = dataReports.qualified()
  const scene = sceneOf('data', { report })

  test('is in the figure in full', () => {
    const shown = readFigure(scene).texts.join(' ')
    expect(report.notes.length).toBeGreaterThan(2)
    for (const { en } of report.notes) expect(shown).toContain(en)
  })

  test('is in the footer in brief, when a single panel is shown', () =>
    expect(readFigure(showOnly(['h'])(scene)).texts).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/240 dependent rows/),
        '$z$ standardised',
        'fails: centred $h$',
        `${report.notes.length} notes on the verdict not shown`,
      ]),
    ))

  test('includes that no rows were held out, for a report from a version 1 file', () => {
    const added = ['effectiveRows', 'lag', 'r2HeldOut', 'r2ByLatent', 'mcc', 'heldOut', 'hypotheses', 'checkpoints']
    const without = (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)))
    const { report: today, fit } = readData({ map: twist(0.2) })
    const old = { ...without(today, added), pairs: without(today.pairs, ['count', 'rhoByLatent', 'rhoDiffers']) }
    const { texts, tables } = readSound(standalone(sceneOf('data', { report: old })))
    expect(texts.join(' ')).toMatch(/no rows held out, which can flatter/)
    expect(tables.fit).toContainEqual({ quantity: 'bound', value: fit.bound })
  })
})

test('with no z, the figure shows the checks that the verdict names, and that they are not sufficient', () => {
  const { texts, marks } = readSound(sceneOf('data', { report: dataReports.embeddings() }))
  expect(texts.slice(0, 2)).toEqual([
    expect.stringMatching(/not a rotation/),
    expect.stringMatching(/unequal correlations/),
  ])
  expect(['mean 0', 'one $\\rho$'].map((name) => marks.find(({ source }) => source === name).ink)).toEqual([
    'good',
    'bad',
  ])
  expect(texts.join(' ')).toMatch(/necessary, and not sufficient/)
})

test('a constant h with no z passes no check, and is given no ρ', () => {
  const h = gaussian(50, 2).map(() => [1, 1])
  const { words, marks } = readSound(sceneOf('data', { report: reportFor({ h, hNext: h }) }))
  expect(marks.filter(({ ink }) => ink === 'good')).toEqual([])
  expect(words).not.toMatch(/\\rho(\^2)?=/)
})

test('the nonlinear share is called unbiased only on independent rows', () => {
  const scenes = [readData({ map: twist(1) }).report, dataReports.qualified()].map((report) =>
    sceneOf('data', { report }),
  )
  expect(scenes.map((scene) => /Unbiased/.test(readSound(scene).words))).toEqual([true, false])
})

test('the name of a checkpoint stays text', () => {
  const report = dataReports.checkpoints()
  report.checkpoints[0].name = '$a_1$.npy'
  const { marks } = readFigure(sceneOf('data', { report }))
  expect(marks.find(({ source }) => source === '$a_1$.npy').runs.map(({ run }) => run.text)).toEqual(['$a_1$.npy'])
})

test('the headline over checkpoints says what their scores do, and the figure fits any number of them', () => {
  const report = dataReports.checkpoints()
  const settings = {
    scores: fc.array(setting(-1, 1), { minLength: 2, maxLength: 40 }),
    spacing: fc.constantFrom('even', 'growing', 'none'),
  }
  function check({ scores, spacing }) {
    const checkpoints = scores.map((r2HeldOut, k) => ({
      ...report.checkpoints[0],
      name: `run/h_${k}.npy`,
      step: { even: 500 * k, growing: 2 ** k, none: null }[spacing],
      r2HeldOut,
    }))
    const { finding, texts, tables } = readSound(sceneOf('data', { report: { ...report, checkpoints } }))
    const [first, last, best] = [scores[0], scores.at(-1), Math.max(...scores)]
    const holds = {
      rises: last > first && best - last < 0.021,
      falls: last < first && best - first < 0.021,
      peaks: best > Math.max(first, last),
      dips: Math.min(...scores) < Math.min(first, last) && Math.abs(last - first) < 0.021,
      level: scores.every((score) => Math.abs(score - last) < 0.041),
    }
    expect(holds[finding], finding).toBe(true)
    expect(texts[0]).toContain(last.toFixed(2).replace('-', '−'))
    expect(texts).toContain(`run/h_${scores.indexOf(best)}.npy`)
    expect(tables.checkpoints).toHaveLength(scores.length)
  }
  sweep(settings, check, 30)
})

test('the figure says what holds of a twisted, scaled, shifted or mirrored h', () => {
  const often = (usual, other) => fc.oneof({ weight: 2, arbitrary: fc.constant(usual) }, other)
  const settings = {
    a: setting(0, 1),
    size: often(1, setting(0.3, 2)),
    shift: often(0, setting(0, 1)),
    sign: fc.constantFrom(1, -1),
    rho: setting(0, 1),
    rows: fc.constantFrom(30, 200, 2000),
    seed: fc.nat(1000),
  }
  function check({ a, size, shift, sign, ...data }) {
    const map = ([x, y, z]) => {
      const [cos, sin] = [Math.cos(a * z), Math.sin(a * z)]
      return [size * (x * cos - y * sin) + shift, size * (x * sin + y * cos), size * sign * z]
    }
    const { finding, texts, fit, marks, words } = readData({ map, ...data })
    const error = 3 * size ** 2 + 3 - 2 * size * (1 + 2 * Math.exp((-a * a) / 2)) + shift ** 2
    const margin = 1 + 12 / Math.sqrt(data.rows)
    if (finding === 'rotation') expect(error).toBeLessThan(0.06 * margin)
    if (finding === 'near') expect(error).toBeLessThan(0.3 * margin)
    if (error < 0.06 / margin) expect(finding).toBe('rotation')
    if (['rotation', 'near', 'shifted'].includes(finding))
      expect([/mirror/.test(texts[0]), /mirror/.test(texts[1]), words.includes('Q=-1')]).toEqual(
        Array(3).fill(sign < 0),
      )

    if (fit.scaledFloor !== '')
      expect(fit.loss + 1.96 * (fit.lossStandardError + fit.scaledFloorStandardError)).toBeGreaterThan(
        0.9999 * fit.scaledFloor - 1e-9,
      )
    if (fit.bound !== '') {
      expect(marks.find(({ source }) => source === 'mean').ink).toBe('good')
      expect(fit.bound + 1.96 * fit.boundStandardError).toBeGreaterThan(0.9999 * fit.procrustesError)
    }
    expect(words).not.toContain('not one OU step')
  }
  sweep(settings, check, 12)
})
