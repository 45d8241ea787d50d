import * as v from 'valibot'
import { memoize } from '../../base/memoize'
import { field } from '../../base/validators'
import { curveOf, expandFunction, functionText } from '../../formula/one-variable'
import { type ExpandedPair, type Expansion, fineRule, meanOn } from '../../math/expansion'
import { normals, type Stream } from '../../math/random'
import { importanceWeight, meanOf } from '../../math/statistics'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'

export const expansionJob = singleJob({
  name: 'expansion',
  input: v.object({ text: functionText }),
  run: ({ text }): Expansion => expandFunction(text),
})

const twoFunctions = { f: functionText, g: functionText }

export const expandedPairJob = singleJob({
  name: 'expanded pair',
  input: v.object(twoFunctions),
  run(texts): ExpandedPair {
    const [f, g] = [texts.f, texts.g].map(expandFunction)
    const rule = fineRule(Math.max(f.reach, g.reach))
    const [first, second] = [texts.f, texts.g].map((text) => curveOf(text)(rule.nodes))
    const covariance = meanOn(rule, (i) => (first[i] - f.coefficients[0]) * (second[i] - g.coefficients[0]))
    return { f, g, covariance }
  },
})

/** Samples are drawn this much wider than a function's square lies. */
const WIDENING = 1.25
/** An interval is given only if its spread rests on at least this many samples, in effect. */
const LEAST_EFFECTIVE = 100
const TRIAL_PAIRS = 16_000

/**
 * How wide to draw z to see all of a function's square, and how many such draws then count as one: many, for a narrow
 * spike that most draws miss. Both come from the function alone, and know nothing of Mehler's formula.
 */
const tailsOf = memoize((text: string) => {
  const rule = fineRule(expandFunction(text).reach)
  const { nodes } = rule
  const squares = curveOf(text)(nodes).map((value) => value * value)
  const size = meanOn(rule, (i) => squares[i])
  if (size === 0) return { width: 1, rarity: 1 }
  const width = WIDENING * Math.sqrt(Math.max(1, meanOn(rule, (i) => squares[i] * nodes[i] ** 2) / size))
  const rarity = meanOn(
    rule,
    (i) => (squares[i] / size) * importanceWeight(nodes[i] / width, width) * (squares[i] / size),
  )
  return { width, rarity }
})

interface Step {
  f: string
  g: string
  rho: number
}

/** Simulates pairs, and sums the first, second and fourth powers of their weighted products f(z)·g(z′). */
function productSums({ f, g, rho }: Step, stream: Stream, count: number): number[] {
  const spread = Math.sqrt(1 - rho * rho)
  const width = Math.max(tailsOf(f).width, tailsOf(g).width)
  const noiseWidth = 1 + (width - 1) * spread
  const [a, b] = [0, 1].map((axis) => Float64Array.from(normals([...stream, axis], count)))
  const z = a.map((x) => width * x)
  const [before, after] = [curveOf(f)(z), curveOf(g)(z.map((x, i) => rho * x + spread * noiseWidth * b[i]))]
  let [total, squares, fourths] = [0, 0, 0]
  for (let i = 0; i < count; i++) {
    const product = importanceWeight(a[i], width) * before[i] * (importanceWeight(b[i], noiseWidth) * after[i])
    total += product
    squares += product * product
    fourths += (product * product) ** 2
  }
  return [total, squares, fourths]
}

/**
 * How many pairs count as one. It comes from a trial run of its own: if samples vouched for themselves, those that had
 * missed the tails would be the ones to pass.
 */
const rarityOf = memoize((key: string) => {
  const step: Step = JSON.parse(key)
  const [, squares, fourths] = productSums(step, [0, 'trial product'], TRIAL_PAIRS)
  const effective = squares ** 2 / fourths || 1
  return Math.max(TRIAL_PAIRS / effective, tailsOf(step.f).rarity, tailsOf(step.g).rarity)
})

/** Measures E[f(z)·g(z′)] from simulated pairs. `trust` says whether the interval can be relied on, and if not, why. */
export const pairProductJob = samplingJob({
  name: 'pair product',
  input: v.object({ ...twoFunctions, rho: field.rho, seed: field.seed, samples: field.samples }),
  sample({ f, g, rho, seed }, batch, count) {
    const step = { f, g, rho }
    const effective = count / rarityOf(JSON.stringify(step))
    return Float64Array.of(...productSums(step, [seed, 'pair product', batch], count), effective)
  },
  summarise([total, squares, fourths, effective], samples) {
    // A long run may meet tails that the trial did not.
    const isSound = effective >= LEAST_EFFECTIVE && squares ** 2 / fourths >= LEAST_EFFECTIVE / 5
    const trust = squares === 0 ? 'allZero' : isSound ? 'sound' : 'heavyTails'
    return { ...meanOf(total, squares, samples), trust } as const
  },
})
