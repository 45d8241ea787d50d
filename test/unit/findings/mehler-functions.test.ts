import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairProductJob } from '@shared/engine/jobs/expansion'
import { askAtOnce, sceneOf } from '../../support/figures'
import { readFigure, sweep } from '../../support/sweep'
import { anyRho, expectMeasures, readSound, sampling } from './theory-support'

const sceneFor = (f, g, changes = {}) => sceneOf('mehler', { view: 'functions', f, g }, changes)
const { asin, exp, PI, sqrt } = Math

/** Two functions, and E[f(z)·g(z′)] in closed form. */
const known = [
  ['z', 'z', (rho) => rho],
  ['z^3', 'z', (rho) => 3 * rho],
  ['z^2', '-z^2', (rho) => -1 - 2 * rho ** 2],
  ['relu(z)', 'relu(z)', (rho) => (sqrt(1 - rho ** 2) + rho * (PI / 2 + asin(rho))) / (2 * PI)],
  ['sign(z)', 'sign(z)', (rho) => (2 / PI) * asin(rho)],
  ['sign(z)', '-sign(z)', (rho) => (-2 / PI) * asin(rho)],
  ['abs(z)', 'tanh(z)', () => 0],
  ['exp(z)', 'exp(2*z)', (rho) => exp(2.5 + 2 * rho)],
  ['He(8, z)', 'He(8, z)', (rho) => 40320 * rho ** 8],
  ['he(20, z)', 'he(20, z)', (rho) => rho ** 20],
  ['exp(z^2/5)', 'exp(z^2/5)', (rho) => 1 / sqrt(0.36 - 0.16 * rho ** 2)],
  ['2', 'z^2', () => 2],
  ['1e-6*z', '1e-3*sin(z)', (rho) => 1e-9 * rho * exp(-0.5)],
]

function check({ pair: [f, g, closedForm], ...changes }) {
  const { finding, words, tables } = readSound(sceneFor(f, g, changes))
  const [truth, [row]] = [closedForm(changes.rho), tables.sum]
  const slack = 2e-6 * Math.abs(closedForm(1))
  expect(row.least).toBeLessThanOrEqual(truth + slack)
  expect(row.most).toBeGreaterThanOrEqual(truth - slack)
  expect(Math.abs(tables.terms.reduce((total, { term }) => total + term, 0) - row.sum)).toBeLessThanOrEqual(slack)
  expect(finding).toBe(changes.rho === 0 ? 'meansOnly' : f === g ? 'same' : f === 'abs(z)' ? 'disjoint' : 'series')
  if (row.standardError === '') return void expect(words).not.toMatch(/agree|misses|\\pm/)
  expectMeasures(row, truth, slack)
  const gap = Math.max(row.least - row.measured, row.measured - row.most)
  const written = (lead) =>
    new RegExp(`${lead} \\$\\(?([-\\d.]+)(?:\\\\\\w+ ([-\\d.]+))?`).exec(words).slice(1).map(Number)
  const [[low, high], [measured, reach]] = [written('add up to'), written('measured')]
  const writtenGap = Math.max(low - measured, measured - (Number.isNaN(high) ? low : high))
  expect(words.includes('The two agree')).toBe(writtenGap <= reach + 1e-9)
  if (gap > 3 * row.standardError && reach > 0.005) expect(words).toContain('misses')
}

test.each(known)('%s and %s sum to their closed form', (...pair) => check({ pair, rho: 0.9 }))

test('the figure says what holds at any setting', () =>
  sweep({ pair: fc.constantFrom(...known), rho: anyRho, ...sampling }, check, 24))

test('near ρ = 1 the sum for a jump is given as bounds, and at 1 as a value', () => {
  const said = (rho) => readSound(sceneFor('sign(z)', 'sign(z)', { rho })).words
  expect(said(0.999)).toMatch(/add up to \$0\.9\d\d\\ldots 0\.9\d\d\$/)
  expect(said(1)).toContain('add up to $1.000$')
})

test.each([
  ['relu(z)', '0.867'],
  ['erf(z/sqrt(2))', '0.891'],
])('%s taken twice has the correlation %s', (f, correlation) =>
  expect(readSound(sceneFor(f, ` ${f}`)).words).toContain(`\\sum w_d\\,\\rho^d=${correlation}$`),
)

test('the table holds ⟨f, He_d⟩, and not the coefficient of he_d', () => {
  const { terms } = readFigure(sceneFor('z^3', 'z^2')).tables
  const near = (values) => values.map((value) => expect.closeTo(value, 6))
  expect(terms.slice(0, 4).flatMap((row) => [row.innerF, row.innerG])).toEqual(near([0, 1, 3, 0, 0, 2, 6, 0]))
})

test.each(known.filter(([f]) => /relu|exp|He/.test(f)))('the intervals for %s and %s cover', (f, g, closedForm) => {
  const runs = Array.from({ length: 200 }, (_, seed) =>
    askAtOnce(pairProductJob, { f, g, rho: 0.9, seed, samples: 4000 }),
  )
  const given = runs.map(({ value }) => value).filter(({ trust }) => trust === 'sound')
  const covering = given.filter((mean) => Math.abs(mean.measured - closedForm(0.9)) < 1.96 * mean.standardError)
  expect(given.length).toBeGreaterThan(150)
  expect(covering.length / given.length).toBeGreaterThan(0.9)
})

test.each([
  ['z + 100*exp(-1000000*(z - 1)^2)', '1', 0.9, /A few rare pairs/],
  ['relu(z - 3)', 'relu(-z - 3)', 0.3, /A few rare pairs/],
  ['relu(z)', 'relu(-z)', 1, /Every simulated product was 0/],
])('%s and %s get no interval, and no claim of agreement', (f, g, rho, message) => {
  const { words } = readSound(sceneFor(f, g, { rho }))
  expect(words).toMatch(message)
  expect(words).not.toMatch(/agree|\\pm/)
})

test('a simulation that is off is said to miss', () => {
  const off = (job, input) => {
    const state = askAtOnce(job, input)
    return job === pairProductJob ? { ...state, value: { ...state.value, measured: 1.2 } } : state
  }
  expect(readFigure(sceneFor('z', 'z'), { ask: off }).texts.join()).toContain('misses the sum')
})

test('a simulation at an earlier ρ is not judged against the new sum', () => {
  const old = (job, input) => askAtOnce(job, job === pairProductJob ? { ...input, rho: 0.2 } : input)
  expect(readFigure(sceneFor('z', 'z'), { ask: old }).texts.join()).not.toMatch(/agree|misses/)
})

test('a function with a pole is refused', () => expect(readSound(sceneFor('z', '1/z')).finding).toBe('refused'))

test('the kernel’s series is also written with He_d and d!, with φ named', () => {
  for (const form of ['factorial', 'both']) {
    const { words } = readSound(sceneOf('mehler', { form }))
    expect(words).toContain("\\mathrm{He}_d(z)\\,\\mathrm{He}_d(z')/d!")
    expect(words).toContain('$\\varphi$ is the density')
    expect(words.includes("\\mathrm{he}_d(z')")).toBe(form === 'both')
  }
})
