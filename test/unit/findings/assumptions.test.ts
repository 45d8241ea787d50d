import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import {
  anyRho,
  dragGrip,
  expectGripsInPanels,
  expectMeasures,
  integral,
  normalDensity,
  readSound,
  sampling,
} from './theory-support'

const sceneIn = (view, settings, changes) => sceneOf('assumptions', { view, ...settings }, { points: 100, ...changes })
const read = (view, settings, changes = {}) => readSound(sceneIn(view, settings, changes))
const boldRows = ({ marks }) => marks.filter(({ bold, ink }) => bold && ink === 'accent').map(({ source }) => source)

describe('no constraint', () => {
  function check({ size, copy, ...changes }) {
    const { finding, texts, tables, marks } = read('constraint', { size, copy }, changes)
    const [loss, rotationLoss] = [6 * (1 - changes.rho) * size ** 2, 6 * (1 - changes.rho)]
    expect(tables.loss[0].exact).toBeCloseTo(loss, 9)
    expectMeasures(tables.loss[0], loss)
    expect(finding === 'tie').toBe(rotationLoss === 0)
    if (/collapses|shrink it|single point/.test(texts[0])) expect(loss).toBeLessThan(rotationLoss)
    if (/Unit variances|on the floor/.test(texts[0])) expect(size ** 2).toBe(1)
    if (/cop(y|ied)/.test(texts[0])) expect(copy).toBe(true)
    const covarianceLamp = marks.find(({ source }) => source === 'covariance').ink
    expect(covarianceLamp).toBe(size === 1 && !copy ? 'good' : 'bad')
    return finding
  }

  test.each([
    [{ rho: 1, size: 0.35, copy: false }, 'tie'],
    [{ rho: 0.9, size: 0.3, copy: true }, 'shrunkCopy'],
    [{ rho: 0.9, size: 1, copy: true }, 'copied'],
    [{ rho: 0, size: 1, copy: false }, 'identity'],
    [{ rho: 0.9, size: 0, copy: true }, 'point'],
  ])('at %j is %s', (settings, finding) => expect(check(settings)).toBe(finding))

  test('says what holds at any setting', () =>
    sweep({ rho: anyRho, size: setting(0, 1), copy: fc.boolean(), ...sampling }, (each) => void check(each), 8))
})

describe('a non-Gaussian world', () => {
  /** (E zu)², pairing equal slices of probability of |z| and |u| that are found by summing the two densities. */
  function squaredCorrelation(shape) {
    const sliceMeans = (density, reach) => {
      const [cells, slices] = [20_000, 2000]
      const edges = Array.from({ length: cells + 1 }, (_, i) => reach * (i / cells) ** 2)
      const masses = edges.slice(1).map((to, i) => integral(density, edges[i], to, 1))
      const total = masses.reduce((a, b) => a + b)
      const means = new Float64Array(slices)
      let [reached, squares] = [0, 0]
      for (const [i, mass] of masses.entries()) {
        const [x, end] = [(edges[i] + edges[i + 1]) / 2, reached + (slices * mass) / total]
        for (let k = Math.floor(reached); k < Math.min(end, slices); k++)
          means[k] += x * (Math.min(end, k + 1) - Math.max(reached, k))
        squares += (x * x * mass) / total
        reached = end
      }
      return means.map((mean) => mean / Math.sqrt(squares * slices))
    }
    const [z, u] = [sliceMeans((x) => Math.exp(-(x ** shape)), 30 ** (1 / shape)), sliceMeans(normalDensity, 8)]
    return z.reduce((total, value, k) => total + value * u[k], 0) ** 2
  }

  function check({ shape, ...changes }) {
    const shown = read('world', { shape }, changes)
    const { finding, words, tables } = shown
    const [linear, best, r2] = tables.comparison
    const truth = squaredCorrelation(shape)
    expect(Math.abs(r2.exact - truth)).toBeLessThan(0.004)
    expect(r2.measured).toBeLessThanOrEqual(1)
    expectMeasures(r2, truth, 0.004)
    expect(best.exact).toBeCloseTo(4 * (1 - changes.rho), 9)
    expectMeasures(best, best.exact)
    expect(linear.exact).toBeGreaterThan(best.exact - 1e-4)
    expect(finding === 'tie').toBe(changes.rho === 0 || changes.rho === 1)
    if (finding === 'tie' || finding === 'gaussian') expect(linear.exact).toBeCloseTo(best.exact, 3)
    if (finding === 'gaussian') expect(shape).toBe(2)
    if (finding === 'nearlyGaussian') expect(truth).toBeGreaterThan(0.998)
    if (finding === 'bends') expect(truth).toBeGreaterThan(0.9)
    if (finding === 'heavyTailed') expect(truth).toBeLessThan(0.92)
    expect(/guarantee goes/.test(words)).toBe(finding === 'bends' || finding === 'heavyTailed')
    expect(boldRows(shown).length > 0).toBe(/guarantee goes/.test(words))
    return shown
  }

  test('keeps the guarantee when it is Gaussian, with an R² of 1 and no more', () => {
    const { finding, words, tables } = check({ shape: 2, rho: 0.9, samples: 1000 })
    expect([finding, tables.comparison[2].measured]).toEqual(['gaussian', expect.closeTo(1, 6)])
    expect(words).toContain('The guarantee holds')
  })

  test('says what holds at any setting', () => {
    const shape = fc.oneof(setting(0.5, 3, 0.1), setting(0.5, 32, 0.5))
    sweep({ rho: anyRho, shape, ...sampling }, (each) => void check(each), 8)
  })
})

describe('another transition', () => {
  /** The settings are whole hundredths, so the lead is decided in integers. */
  function check({ first, second, ...changes }) {
    const shown = read('transition', { rho1: first / 100, rho2: second / 100 }, changes)
    const [slow, fast] = [Math.max(first, second), Math.min(first, second)]
    const lead = slow * slow - 100 * fast
    const tie = slow === fast ? 'allTie' : 'tie'
    expect(shown.finding).toBe(lead > 0 ? 'folded' : lead < 0 ? 'linear' : tie)

    const [linear, folded] = shown.tables.comparison
    expectMeasures(linear, 4 - (slow + fast) / 50)
    expectMeasures(folded, 4 - slow / 50 - slow ** 2 / 5000, 0.02)
    const printed = [linear, folded].map(({ quantity }) => +shown.texts[shown.texts.indexOf(quantity) + 1].slice(1, -1))
    expect(Math.sign(printed[0] - printed[1])).toBe(Math.sign(lead))
    expect(boldRows(shown).at(0)).toBe(lead > 0 ? folded.quantity : lead < 0 ? linear.quantity : undefined)
    expect(/functions win/.test(shown.words)).toBe(lead !== 0)
  }

  test.each([
    [80, 64],
    [90, 81],
    [49, 70],
    [99, 98],
    [1, 0],
    [100, 100],
  ])('is judged exactly at (%i, %i) hundredths', (first, second) => check({ first, second }))

  test.each([
    [0.951, 0.90439, 'folded'],
    [0.951, 0.9044, 'tie'],
  ])('fits the decimals that (%d, %d) needs, and is %s', (rho1, rho2, finding) =>
    expect(read('transition', { rho1, rho2 }).finding).toBe(finding),
  )

  test('prints a typed tie as one number', () => {
    const { finding, texts } = read('transition', { rho1: 0.95, rho2: 0.9025 })
    expect(finding).toBe('tie')
    expect(new Set(texts.filter((text) => /^\.90\d$/.test(text))).size).toBe(1)
  })

  test('says what holds at any setting', () =>
    sweep({ first: setting(0, 100, 1), second: setting(0, 100, 1), ...sampling }, check, 10))
})

describe('a non-optimal map', () => {
  function check({ strength: a, ...changes }) {
    const { rho } = changes
    const { finding, tables, texts } = read('optimum', { strength: a }, changes)
    const [loss, , , bound, error] = tables.comparison
    expect(error.exact).toBeCloseTo(4 * integral((z) => (1 - Math.cos(a * z)) * normalDensity(z), -8, 8), 6)
    expectMeasures(loss, 4 * (1 - rho * Math.exp(-a * a * (1 - rho))) + 2 * (1 - rho), 1e-3)
    expect(bound.exact === '').toBe(finding === 'tie')
    expect(finding === 'tie').toBe(rho < 1e-9 || rho === 1)
    if (finding === 'tie') return

    const d = (-2 * Math.expm1(-a * a * (1 - rho))) / (1 - rho)
    expect(bound.exact).toBeCloseTo(d + d * d, 6)
    const [shownBound, shownError] = [bound, error].map(
      ({ quantity }) => +texts[texts.indexOf(quantity) + 1].slice(1, -1),
    )
    expect(shownBound).toBeGreaterThanOrEqual(shownError)
    for (const point of tables.bound) expect(point.bound).toBeGreaterThan(point.error)
    expect(finding === 'optimal').toBe(a === 0)
    expect(finding === 'useless').toBe(d + d * d >= 6)
    if (finding === 'near') expect(d + d * d).toBeLessThan(Math.min(0.301, 1.3 * error.exact))
    if (finding === 'loose') expect(d + d * d).toBeGreaterThan(1.2 * error.exact)
  }

  test.each([
    { strength: 0.3, samples: 1000, rho: 0.9 },
    { strength: 0.1, seed: 4, rho: 0.9 },
    { strength: 0.3, rho: 0 },
  ])('has no bound under its error at %j', check)

  test('says what holds at any setting', () => sweep({ rho: anyRho, strength: setting(0, 2), ...sampling }, check, 8))
})

describe('planning', () => {
  const grips = (dimension) =>
    ['rotation', dimension === 2 ? 'spiral' : 'twist'].flatMap((map) => [`${map}-start`, `${map}-goal`])

  /** The length in z of the straight plan in h, with the swirl and its inverse written out. */
  function detourOf(start, goal, a, dimension) {
    const swirl = ([x, y, z], strength) => {
      const angle = strength * (dimension === 2 ? Math.hypot(x, y) : z)
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
      return [x * cos - y * sin, x * sin + y * cos, dimension === 2 ? 0 : z]
    }
    const apart = (p, q) => Math.hypot(...p.map((x, i) => x - q[i]))
    const [from, to] = [swirl(start, a), swirl(goal, a)]
    const at = (t) =>
      swirl(
        from.map((x, i) => x + t * (to[i] - x)),
        -a,
      )
    return integral((t) => 1000 * apart(at(t - 5e-4), at(t + 5e-4)), 0, 1, 1000) / apart(at(0), at(1))
  }

  test('says what holds at any setting, and keeps both ends in view', () => {
    const place = fc.tuple(...[1, 2, 3].map(() => setting(-3.3, 3.3, 0.1)))
    const settings = { start: place, goal: place, bend: setting(0, 2), dimension: fc.constantFrom(2, 3) }
    function check({ seed, ...each }) {
      const { finding, tables, texts } = read('planning', each, { seed })
      const [straight, bent] = tables.plans
      expectGripsInPanels(sceneIn('planning', each), grips(each.dimension))
      expect(texts.filter((text) => /^\$[AB]\$$/.test(text))).toHaveLength(8)
      expect(finding === 'samePlace').toBe(straight.shortest === 0)
      if (finding === 'samePlace') return
      const detour = detourOf(each.start, each.goal, each.bend, each.dimension)
      expect(straight.lengthInZ).toBeCloseTo(straight.shortest, 9)
      expect(bent.lengthInZ / bent.shortest / detour).toBeCloseTo(1, 2)
      if (Math.abs(detour - 1.005) > 0.001) expect(finding).toBe(detour > 1.005 ? 'detour' : 'straight')
    }
    sweep({ ...settings, seed: sampling.seed }, check, 8)
  })

  test('has nothing to plan between ends that coincide', () => {
    const { finding, words } = read('planning', { start: [1, 1, 0], goal: [1, 1, 2] })
    expect(finding).toBe('samePlace')
    expect(words).not.toContain('shortest way')
  })

  test.each([2, 3])('ends dragged to the corners stay in their panels, at one scale, in %iD', (dimension) => {
    const scene = sceneIn('planning', { dimension })
    const dragged = dragGrip(dragGrip(scene, 'rotation-start', [-900, 900]), 'rotation-goal', [900, -900])
    expectGripsInPanels(dragged, grips(dimension))
    const [before, after] = [scene, dragged].map(readFigure)
    const unitOf = ({ marks }) => marks.find(({ type }) => type === 'cloud').view.unit
    expect(unitOf(after)).toBeCloseTo(unitOf(before), 9)
    expect(after.tables.plans[0].shortest).toBeGreaterThan(5.5)
    expect(after.texts.filter((text) => /^\$[AB]\$$/.test(text))).toHaveLength(8)
  })
})
