import * as v from 'valibot'
import { memoize } from '../../base/memoize'
import { field } from '../../base/validators'
import { curveOf, expandFunction, functionText } from '../../formula/one-variable'
import { type ExpandedPair, type Expansion, fineRule, meanOn } from '../../math/expansion'
import { normals } from '../../math/random'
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
const LEAST_EFFECTIVE = 50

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

/** Measures E[f(z)·g(z′)] from simulated pairs. `trust` says whether the interval can be relied on, and if not, why. */
export const pairProductJob = samplingJob({
  name: 'pair product',
  input: v.object({ ...twoFunctions, rho: field.rho, seed: field.seed, samples: field.samples }),
  sample({ f, g, rho, seed }, batch, count) {
    const tails = [f, g].map(tailsOf)
    const spread = Math.sqrt(1 - rho * rho)
    const width = Math.max(...tails.map((each) => each.width))
    const noiseWidth = 1 + (width - 1) * spread
    const [a, b] = [0, 1].map((axis) => Float64Array.from(normals([seed, 'pair product', batch, axis], count)))
    const z = a.map((x) => width * x)
    const [before, after] = [curveOf(f)(z), curveOf(g)(z.map((x, i) => rho * x + spread * noiseWidth * b[i]))]
    let [total, squares, fourths] = [0, 0, 0]
    for (let i = 0; i < count; i++) {
      const product = importanceWeight(a[i], width) * before[i] * (importanceWeight(b[i], noiseWidth) * after[i])
      total += product
      squares += product ** 2
      fourths += product ** 4
    }
    // The rarity travels with the sums, since the thread that summarises them must not integrate.
    return Float64Array.of(total, squares, fourths, count * Math.max(...tails.map(({ rarity }) => rarity)))
  },
  summarise([total, squares, fourths, rarities], samples) {
    const effective = Math.min(squares ** 2 / fourths, samples ** 2 / rarities)
    const trust = squares === 0 ? 'allZero' : effective >= LEAST_EFFECTIVE ? 'sound' : 'heavyTails'
    return { ...meanOf(total, squares, samples), trust } as const
  },
})
