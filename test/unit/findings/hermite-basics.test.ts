import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { showOnly } from '@renderer/chapters/panel-edits'
import { settingsOf } from '@renderer/chapters/registry'
import { askNothing } from '@renderer/engine/ask'
import { expansionJob } from '@shared/engine/jobs/expansion'
import { productMeanJob } from '@shared/engine/jobs/hermite'
import { controlOf, optionOf } from '../../support/chapter-controls'
import { askAtOnce, drawFigure, sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import references from '../maps/golden-spectra.json'
import { expectMeasures, hermites, integral, normalDensity, readSound, sampling } from './theory-support'

const FACTORIALS = [1, 1, 2, 6, 24, 120, 720]
const plain = (d, z) => hermites(z, d)[d] * Math.sqrt(FACTORIALS[d])
const pressed = (scene, id) =>
  drawFigure(scene)
    .marks.find((mark) => mark.id === id)
    .press()(scene)

test.each(['polynomials', 'expansion', 'indices'])('%s never mentions ρ', (view) => {
  for (const language of ['en', 'zh']) {
    const { texts, explanation } = readFigure(sceneOf('hermite', { view }), { language })
    expect([...texts, explanation].join()).not.toMatch(/rho|ρ/)
  }
})

describe('the polynomials', () => {
  test('are written out', () => {
    const { texts } = readFigure(sceneOf('hermite', { view: 'polynomials', higher: 6 }))
    const written = ['{0}=1', '{1}=z', '{2}=z^{2}-1', '{3}=z^{3}-3z', '{6}=z^{6}-15z^{4}+45z^{2}-15']
    expect(texts).toEqual(expect.arrayContaining(written.map((tex) => `$\\mathrm{He}_${tex}$`)))
  })

  function check({ j, k, higher, ...changes }) {
    const { finding, tables } = readSound(sceneOf('hermite', { view: 'polynomials', j, k, higher }, changes))
    const [product] = tables.product
    const above = integral((z) => Math.max(0, plain(j, z) * plain(k, z)) * normalDensity(z), -10, 10, 8000)
    expect(finding).toBe(j === k ? 'square' : 'orthogonal')
    expect(product.areaAbove / above).toBeCloseTo(1, 4)
    expect(product.areaAbove - product.areaBelow).toBeCloseTo(product.exact, 6)
    expectMeasures(product, j === k ? FACTORIALS[j] : 0)
    for (const cell of tables.averages) expect(cell.exact).toBe(cell.j === cell.k ? FACTORIALS[cell.j] : 0)
  }

  test('fit at the highest degrees', () => check({ j: 6, k: 6, higher: 10, samples: 1000 }))

  test('say what holds at any setting', () =>
    sweep({ j: setting(0, 6, 1), k: setting(0, 6, 1), higher: setting(4, 10, 1), ...sampling }, check, 10))

  test('have no headline about products before one is shown', () =>
    expect(readFigure(showOnly(['he-0', 'he-1'])(sceneOf('hermite', { view: 'polynomials' }))).finding).toBe('family'))

  test('are chosen in the table', () =>
    expect(settingsOf(pressed(sceneOf('hermite', { view: 'polynomials' }), 'product-4-2'))).toMatchObject({
      j: 4,
      k: 2,
    }))

  test.each([
    [[[6, 6]], 720],
    [[[4, 6]], 0],
    [Array(2).fill([3, 3]), 36],
  ])('from the fewest draws, the interval for %j covers %i', (degrees, truth) => {
    const means = Array.from({ length: 400 }, (_, seed) => askAtOnce(productMeanJob, { seed, samples: 1000, degrees }))
    const covering = means.filter(({ value }) => Math.abs(value.measured - truth) < 1.96 * value.standardError)
    expect(covering.length / means.length).toBeGreaterThan(0.91)
  })
})

describe('a multi-index', () => {
  test('has the squared norm α₁!·α₂!, which is not |α|!', () => {
    for (const [alpha1, alpha2] of [0, 1, 2, 3].flatMap((a) => [0, 1, 2, 3].map((b) => [a, b]))) {
      const { tables, words } = readSound(sceneOf('hermite', { view: 'indices', alpha1, alpha2 }, { seed: alpha1 }))
      const truth = FACTORIALS[alpha1] * FACTORIALS[alpha2]
      expect(tables.norm[0].exact).toBe(truth)
      expectMeasures(tables.norm[0], truth)
      expect(words).toContain(`total degree ${alpha1 + alpha2}`)
      expect(words.includes('It is not')).toBe(truth !== FACTORIALS[alpha1 + alpha2])
    }
  })

  test('is chosen by a click, and drawn with z₁ across and z₂ upwards', () => {
    const scene = showOnly(['chosen'])(pressed(sceneOf('hermite', { view: 'indices' }), 'index-2-3'))
    const { texts, marks } = readFigure(scene)
    expect(texts).toContain('$=(z_1^{2}-1)\\cdot (z_2^{3}-3z_2)$')
    const { values, columns } = marks.find(({ type }) => type === 'heat')
    expect([values[0], values[columns / 2], values.at(-1)].map(Math.sign)).toEqual([1, -1, -1])
  })
})

describe('an expansion', () => {
  const sceneFor = (formula, terms = 33, changes = {}) =>
    sceneOf('hermite', { view: 'expansion', formula, terms }, changes)
  const coefficientsOf = (formula) => readFigure(sceneFor(formula)).tables.terms.map((row) => row.coefficient)

  const golden = references.filter(({ args, components }) => args[0] === '--formula' && components.length === 1)

  test.each(golden.map((each) => [each.args[1], each]))(
    'of %s has the reference weights',
    (formula, { components }) => {
      const [{ mean, variance, weights }] = components
      const { tables } = readFigure(sceneFor(formula))
      const expected = [mean, variance, ...weights.slice(1), 1 - weights.reduce((a, b) => a + b)]
      const found = [tables.moments[0].mean, tables.moments[0].variance, ...tables.weights.map((row) => row.weight)]
      expect(found).toEqual(expected.map((value) => expect.closeTo(value, 6)))
    },
  )

  test('has the known coefficients, with their signs', () => {
    const peak = normalDensity(0)
    const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits))
    expect(coefficientsOf('relu(z)').slice(0, 5)).toEqual(near([peak, 0.5, peak / 2 ** 0.5, 0, -peak / 24 ** 0.5]))
    expect(coefficientsOf('z^3')).toEqual([0, ...near([3]), 0, ...near([6 ** 0.5]), ...Array(29).fill(0)])
    expect(coefficientsOf('1000000 + z').slice(1)).toEqual([...near([1]), ...Array(31).fill(0)])
    expect(coefficientsOf('exp(2*z)').slice(0, 7)).toEqual(
      near(FACTORIALS.map((f, d) => (Math.E ** 2 * 2 ** d) / f ** 0.5)),
    )
    const jump = [1, 2, 3, 4].map((d) => (2 * normalDensity(0.7) * hermites(0.7, d)[d - 1]) / d ** 0.5)
    expect(coefficientsOf('sign(z - 0.7)').slice(1, 5)).toEqual(near(jump, 3.5))
    expect(readFigure(sceneFor('relu(z)')).tables.moments).toEqual([
      { mean: expect.closeTo(0.398942, 6), variance: expect.closeTo(0.340845, 6) },
    ])
  })

  const functions = {
    'relu(z)': (z) => Math.max(z, 0),
    'sign(z)': Math.sign,
    'tanh(z)': Math.tanh,
    'z^3': (z) => z ** 3,
    '(z^2 - 1)^2/4': (z) => (z * z - 1) ** 2 / 4,
    '-2e7*sin(3*z)': (z) => -2e7 * Math.sin(3 * z),
    '1e-5*exp(z)': (z) => 1e-5 * Math.exp(z),
    'he(32, z)': (z) => hermites(z, 32)[32],
    'sqrt(abs(z))': (z) => Math.abs(z) ** 0.5,
    [Array(12).fill('cos(z/2)').join(' + ')]: (z) => 12 * Math.cos(z / 2),
  }

  function check({ formula, terms, seed }) {
    const { finding, words, tables } = readSound(sceneFor(formula, terms, { seed }))
    const average = (f) => integral((z) => f(z) * normalDensity(z), -16, 16, 16_000)
    const h = functions[formula]
    const sum = (z) => hermites(z, terms - 1).reduce((total, he, d) => total + he * tables.terms[d].coefficient, 0)
    const held = 1 - average((z) => (h(z) - sum(z)) ** 2) / (average((z) => h(z) ** 2) - average(h) ** 2)
    if (finding === 'complete') expect(held).toBeCloseTo(1, 9)
    else if (finding === 'meanOnly') expect(held).toBeCloseTo(0, 4)
    else if (words.includes('over 99.9%')) expect(held).toBeGreaterThan(0.999)
    else if (words.includes('under 0.1%')) expect(held).toBeLessThan(0.001)
    else expect(Math.abs(/hold ([\d.]+)%/.exec(words)[1] - 100 * held)).toBeLessThan(0.06)
    expect(tables.weights.reduce((total, { weight }) => total + weight, 0)).toBeCloseTo(1, 5)
  }

  test('says what holds for any function and number of terms', () =>
    sweep(
      { formula: fc.constantFrom(...Object.keys(functions)), terms: setting(1, 33, 1), seed: fc.nat(1) },
      check,
      24,
    ))

  test.each([
    ['z^3', 3, 'partial'],
    ['z^3', 4, 'complete'],
    ['sin(z)', 33, 'partial'],
    ['z/(1 + z^2)', 33, 'partial'],
    ['3', 4, 'constant'],
    ['0', 1, 'constant'],
    ['relu(z - 20)', 4, 'flat'],
  ])('of %s in %i terms is %s', (formula, terms, id) => expect(readSound(sceneFor(formula, terms)).finding).toBe(id))

  test.each([
    ['1/z', /^This function is not square-integrable: it has a pole at z = 0\.00, so its variance is infinite/],
    ['exp(z^2)', /grows too fast/],
    ['log(z)', /no real value at z = -/],
    ['sin(100000*z)', /too sharply/],
    ['1e40*z', /too large/],
    ['1e-20*z', /too small/],
  ])('of %s is refused, and says why', (text, message) => {
    expect(askAtOnce(expansionJob, { text }).problem.en).toMatch(message)
    expect(readSound(sceneFor(text)).finding).toBe('refused')
  })

  test.each([
    ['', /one function of z/],
    ['z1; z2', /one function of z/],
    ['z2', /one function of z/],
    ['x^2', /one function of z/],
    ['a*z', /in place of a/],
    ['sinn(z)', /did you mean sin/],
  ])('takes no “%s”, in its box or from a file', (text, message) => {
    expect(controlOf(sceneFor('z'), 'formula').check(text).message.en).toMatch(message)
    expect(() => settingsOf(sceneFor(text))).toThrow(message)
  })

  test('names its example, until that is changed', () => {
    const scene = sceneFor('exp(z) + max(z, 1)')
    expect(controlOf(scene, 'example').value).toBe('own')
    expect(controlOf(optionOf(scene, 'example', 'cube')(scene), 'example').value).toBe('cube')
  })

  test('claims nothing before it has come, and an old one keeps its own name', () => {
    expect(readFigure(sceneFor('z^3'), { ask: askNothing }).finding).toBe('pending')
    const old = (job) => ({ ...askAtOnce(job, { text: 'sign(z)' }), fresh: false })
    const { finding, texts } = readFigure(sceneFor('z^3'), { ask: old })
    expect([finding, texts[1]]).toEqual(['partial', '$h(z)=\\operatorname{sign}(z)$'])
  })
})
