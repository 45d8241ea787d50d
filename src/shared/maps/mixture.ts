import * as v from 'valibot'
import { range, sum } from '../base/numbers'
import { type Phrase, verbatim } from '../base/phrase'
import { numberBetween } from '../base/validators'
import { hermiteValues } from '../math/hermite'
import { componentSpectrum, diagonal } from '../math/spectrum'
import { defineKind, inBothDimensions, type LatentMap } from './map'
import { sumTex } from './tex'

const keys = ['w1', 'w2', 'w3', 'w4', 'w5', 'w6', 'w7', 'w8'] as const
const weightLimits = { min: 0, max: 1 }

const schema = v.object({
  kind: v.literal('mixture'),
  dimension: v.picklist([1, 2, 3]),
  ...v.entriesFromList(keys, numberBetween(weightLimits)),
})

export type MixtureSpec = v.InferOutput<typeof schema>

/** The spec for these weights of degrees 1, 2, … */
export function mixtureOf(weights: readonly number[], dimension: MixtureSpec['dimension']): MixtureSpec {
  const [w1, w2, w3, w4, w5, w6, w7, w8] = keys.map((_, i) => weights[i] ?? 0)
  return { kind: 'mixture', dimension, w1, w2, w3, w4, w5, w6, w7, w8 }
}

/** Normalised weights, indexed by degree from 0. With every weight at 0, h is 0. */
export function mixtureShares(spec: MixtureSpec): number[] {
  const weights = [0, ...keys.map((key) => spec[key])]
  const total = sum(weights) || 1
  return weights.map((weight) => weight / total)
}

/** The four functions whose correlations at ρ = 0.9 are .900, .810, .729 and .855. */
export const tableMixtures: { name: Phrase; weights: number[] }[] = [
  { name: { en: 'Linear he₁', zh: '线性 he₁' }, weights: [1] },
  { name: { en: 'Quadratic he₂', zh: '二次 he₂' }, weights: [0, 1] },
  { name: { en: 'Cubic he₃', zh: '三次 he₃' }, weights: [0, 0, 1] },
  { name: { en: 'Half he₁, half he₂', zh: 'he₁ 与 he₂ 各半' }, weights: [0.5, 0.5] },
]

const hermiteSum =
  (coefficients: number[], dimension: number): LatentMap['apply'] =>
  (z, h) => {
    const polynomials = new Float64Array(coefficients.findLastIndex(Boolean) + 1)
    for (let i = 0; i < z.length; i++) {
      let total = 0
      if (i % 3 < dimension) {
        hermiteValues(z[i], polynomials)
        for (let d = 1; d < polynomials.length; d++) total += coefficients[d] * polynomials[d]
      }
      h[i] = total
    }
  }

function mixture(spec: MixtureSpec): LatentMap {
  const { dimension } = spec
  const shares = mixtureShares(spec)
  const coefficients = shares.map(Math.sqrt)
  const variances = new Array<number>(dimension).fill(Math.sign(sum(shares)))
  return {
    dimension,
    origin: 'constructed',
    // A polynomial of degree 2 or more has heavier tails than any Gaussian.
    gaussian: false,
    apply: hermiteSum(coefficients, dimension),
    damped: (r) =>
      hermiteSum(
        coefficients.map((coefficient, d) => coefficient && coefficient * r ** (d - 1)),
        dimension,
      ),
    spectrum: () => ({
      components: variances.map((variance) => componentSpectrum(shares, { variance })),
      covariance: diagonal(variances),
      linear: diagonal(variances.map(() => coefficients[1])),
    }),
  }
}

/** h_i = Σ √w_d·he_d(z_i), with the weights scaled to add up to 1. */
export const mixtureKind = defineKind({
  schema,
  name: { en: 'Hermite mixture', zh: 'Hermite 混合' },
  presets: tableMixtures.flatMap(({ name, weights }) => inBothDimensions(name, mixtureOf(weights, 1))),
  parameters: keys.map((key, i) => ({ key, label: verbatim(`w${'₁₂₃₄₅₆₇₈'[i]}`), ...weightLimits, step: 0.01 })),
  tex(spec) {
    const shares = mixtureShares(spec)
    const of = (z: string) => sumTex(shares.map((share, d) => [Math.sqrt(share), `\\mathrm{he}_${d}(${z})`]))
    if (shares.filter(Boolean).length > 2) return { short: '\\textstyle\\sum_d\\sqrt{w_d}\\,\\mathrm{he}_d(z)' }
    return { short: of('z'), components: range(1, spec.dimension).map((i) => of(`z_${i}`)) }
  },
  build: mixture,
})
