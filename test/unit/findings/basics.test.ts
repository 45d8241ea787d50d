import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { languages } from '@shared/base/phrase'
import { mapPresets } from '@shared/document/map-spec'
import { figureFaults } from '../../support/figure-faults'
import { drawFigure, sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'

const formula = (text) => ({ kind: 'formula', text })
const turn = (angle, mirror = false) => ({ kind: 'rotation', dimension: 2, axis: [0, 0, 1], angle, mirror })
const read = (settings, changes) => readFigure(sceneOf('basics', settings, changes))
const says = ({ texts }, words) => texts.some((text) => text.includes(words))

describe('the problem', () => {
  const lengthOf = (poses) =>
    poses.slice(1).reduce((total, { z1, z2 }, i) => total + Math.hypot(z1 - poses[i].z1, z2 - poses[i].z2), 0)
  const detourOf = ({ plan }) => lengthOf(plan) / lengthOf([plan[0], plan.at(-1)])

  test('a rotation keeps √(1−ρ) of the distance between unrelated pictures and plans directly; a scramble does neither', () =>
    sweep(
      { rho: setting(0.5, 0.99), seed: fc.nat(1000) },
      (changes) => {
        const [turned, scrambled] = ['rotation', 'scrambled'].map((encoder) => read({ encoder }, changes))
        expect(turned.tables.close[0].closeness).toBeCloseTo(Math.sqrt(1 - changes.rho), 2)
        expect(scrambled.tables.close[0].closeness).toBeGreaterThan(turned.tables.close[0].closeness)
        expect([detourOf(turned.tables) < 1.05, says(turned, 'takes the direct way')]).toEqual([true, true])
        expect([detourOf(scrambled.tables) > 1.3, says(scrambled, 'A detour')]).toEqual([true, true])
        // The scramble is only a counterexample if its cloud is a standard Gaussian.
        const variance = scrambled.tables.gaussian.reduce(
          (total, bin) => total + 0.2 * bin.density1 * bin.value ** 2,
          0,
        )
        expect(Math.abs(variance - 1)).toBeLessThan(0.15)
      },
      8,
    ))

  test('training finds a rotation, and the scene then reopens without training', () => {
    const scene = sceneOf('basics', { encoder: 'trained' })
    const trained = readFigure(scene)
    expect(['rotation', 'mirror']).toContain(trained.finding)
    expect(trained.tables.close[0].closeness).toBeCloseTo(Math.sqrt(0.1), 1)
    expect(detourOf(trained.tables)).toBeLessThan(1.05)

    const kept = drawFigure(scene).figure.keep(scene)
    const jobsOf = (each) => {
      const asked = new Set()
      drawFigure(each, { ask: ({ name }) => (asked.add(name), { fresh: false, done: false, progress: 0 }) })
      return [...asked]
    }
    expect(readFigure(kept).tables).toEqual(trained.tables)
    expect(jobsOf(kept)).not.toContain('arm-train')
    expect(jobsOf({ ...kept, rho: 0.8 })).toContain('arm-train')
  })
})

describe('the loss', () => {
  const lossOf = (map, rho, samples = 4000) => read({ view: 'loss' }, { map, rho, samples })

  test('the segments, the expansion and the measurement agree with the twist’s closed form', () =>
    sweep(
      { a: setting(0.5, 2), rho: setting(0.3, 0.99) },
      ({ a, rho }) => {
        const { tables, finding, texts } = lossOf({ kind: 'twist', a }, rho)
        const turned = rho * Math.exp(-a * a * (1 - rho))
        const expected = 6 - 2 * (2 * turned + rho)
        for (const [i, { correlation }] of tables.terms.entries())
          expect(correlation).toBeCloseTo(i < 2 ? turned : rho, 6)
        expect(texts.filter((text) => text.endsWith(`\\approx ${expected.toFixed(3)}$`))).toHaveLength(3)
        const [{ measured, standardError }] = tables.loss
        expect(Math.abs(measured - expected)).toBeLessThan(4.5 * standardError)
        expect(finding).toBe('stretches')
        // Each image is its own pair's, twisted by hand here.
        for (const [i, { first1, first2, first3 }] of tables.pairs.entries())
          expect(tables.images[i].first1).toBeCloseTo(first1 * Math.cos(a * first3) - first2 * Math.sin(a * first3), 5)
      },
      10,
    ))

  test('the segments on show have a mean squared length near L', () =>
    sweep(
      { kind: fc.constantFrom('spiral', 'twist'), a: setting(0, 2.5), rho: setting(0.5, 0.99) },
      ({ kind, a, rho }) => {
        const { images, loss } = lossOf({ kind, a }, rho).tables
        const mean = images.reduce((total, { squaredLength }) => total + squaredLength, 0) / images.length
        expect(Math.abs(mean / loss[0].exact - 1)).toBeLessThan(0.1)
      },
      12,
    ))

  test('a rotation or a mirror keeps every segment’s length', () =>
    sweep(
      { angle: setting(-180, 180, 1), mirror: fc.boolean(), rho: setting(0, 0.99) },
      ({ angle, mirror, rho }) => {
        const { tables, finding } = lossOf(turn(angle, mirror), rho)
        expect(finding).toBe(mirror ? 'mirror' : 'rotation')
        for (const [i, { squaredLength }] of tables.pairs.entries())
          expect(tables.images[i].squaredLength).toBeCloseTo(squaredLength, 5)
      },
      8,
    ))

  test.each([
    // The map, its L at ρ = .9, the finding, whether 2n − 2Σcorr is shown, and whether the floor is.
    ['z1/2; z2/2', 0.1, 'cheats', false, false],
    ['2*z1; z2', 1, 'stretches', false, false],

    ['z1; z1', 0.4, 'similar', true, false],
    ['z1 + 1; z2', 0.4, 'similar', true, false],
    ['z1; he2(z2)', 0.58, 'stretches', true, true],
  ])('%s has L = %d, and is given only the forms that hold for it', (text, loss, finding, short, floor) => {
    const figure = lossOf(formula(text), 0.9)
    expect(figure.tables.terms.reduce((total, term) => total + term.loss, 0)).toBeCloseTo(loss, 6)
    expect([figure.finding, !says(figure, 'Not here'), says(figure, 'L\\ge')]).toEqual([finding, short, floor])
  })

  test('a tiny variance is not written as 0', () => {
    expect(says(lossOf(formula('z1/1000; z2'), 0.9), 'Var}=1{\\times}10^{-6},')).toBe(true)
  })
})

describe('Theorem 1', () => {
  /** The verdicts of the four hypotheses and the conclusion, read from the colour of their words. */
  function lampsOf(map, rho) {
    const { layers, figure } = drawFigure(sceneOf('basics', { view: 'theorem' }, { map, rho }))
    const verdictOf = (id) => {
      const inks = layers.find((layer) => layer.id === id).marks.map(({ ink }) => ink)
      return inks.includes('good') ? '+' : inks.includes('bad') ? '-' : '?'
    }
    return [['world', 'transition', 'constraint', 'optimum', 'conclusion'].map(verdictOf).join(''), figure.finding]
  }

  test.each([
    [turn(40), 0.9, '+++++', 'applies'],
    [turn(40, true), 0.01, '+++++', 'applies'],
    [formula('0.707*z1 - 0.707*z2; 0.707*z1 + 0.707*z2'), 0.9, '+++++', 'nearly'],
    [{ kind: 'spiral', a: 1.5 }, 0.9, '+++--', 'optimum'],
    [{ kind: 'twist', a: 0.01 }, 0.9, '+++--', 'optimum'],
    [{ kind: 'spiral', a: 1.5 }, 0, '+-++-', 'tie'],
    [{ kind: 'spiral', a: 1.5 }, 1, '+-++-', 'tie'],
    [formula('z1/2; z2/2'), 0.9, '++-?-', 'constraint'],
    [formula('z1; he2(z2)'), 0.9, '++-?-', 'constraint'],
  ])('%j at ρ = %d lights %s', (map, rho, lamps, finding) => expect(lampsOf(map, rho)).toEqual([lamps, finding]))

  test('no map passes every hypothesis and fails the conclusion', () =>
    sweep(
      { map: fc.constantFrom(...mapPresets.map(({ spec }) => spec)), rho: setting(0, 1) },
      ({ map, rho }) => {
        const [lamps, finding] = lampsOf(map, rho)
        expect(lamps).not.toBe('++++-')
        expect(['applies', 'nearly'].includes(finding)).toBe(lamps === '+++++')
      },
      25,
    ))
})

test.each(['loss', 'theorem'])('%s takes every map, in the narrowest window and on a phone', (view) => {
  const typed = ['exp(z1)', '300*z1; 200*z2^3; exp(2*z3)', 'z1/1000; z2/1000; z3/1000', 'sign(z1); z2'].map(formula)
  const point = { kind: 'collapse', dimension: 3, s: 0, copy: false }
  const pages = [
    [frame({ width: 1320, height: 1080 }), 20],
    [frameScrolling({ width: 320, height: 480 }, 1), 12],
  ]
  for (const map of [...mapPresets.map(({ spec }) => spec), ...typed, point])
    for (const [i, [page, leastType]] of pages.entries()) {
      const drawn = drawFigure(sceneOf('basics', { view }, { map }), { page, language: languages[i] })
      expect.soft(figureFaults(drawn, leastType), JSON.stringify(map)).toEqual([])
    }
})
