import { Matrix, QrDecomposition } from 'ml-matrix'
import * as v from 'valibot'
import { range } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { integerBetween } from '../base/validators'
import { lettersIn } from '../formula/parameters'
import { checkFormula, parseFormula } from '../formula/parse'
import { formulaKind, formulaText } from '../maps/formula'
import { spiralKind } from '../maps/spiral'
import { twistKind } from '../maps/twist'
import type { Points } from '../math/points'
import { normals } from '../math/random'
import { strideFor } from './observations'

export const namedMixings = ['spiral', 'banana', 'sinusoid', 'twist'] as const

/** Coupling layers work in more dimensions than can be drawn. */
export const couplingDimensions = { min: 2, max: 8 }

export const mixingSchemaUpTo = (dimensions: number) =>
  v.variant('kind', [
    v.object({ kind: v.picklist(namedMixings) }),
    v.object({ kind: v.literal('coupling'), dimension: integerBetween({ ...couplingDimensions, max: dimensions }) }),
    v.object({
      kind: v.literal('formula'),
      text: v.pipe(
        formulaText,
        v.check((text) => !!checkFormula(text) || parseFormula(text).length > 1, 'must have two or three components'),
        v.check(
          (text) => !!checkFormula(text) || lettersIn(text).length === 0,
          ({ input }) => `must have a number in place of ${lettersIn(input).join(', ')}: a mixing has no sliders`,
        ),
      ),
    }),
  ])

export type MixingSpec = v.InferOutput<ReturnType<typeof mixingSchemaUpTo>>

export const mixingNames: Record<MixingSpec['kind'], Phrase> = {
  spiral: spiralKind.name,
  banana: { en: 'Banana', zh: '香蕉形' },
  sinusoid: { en: 'Sinusoid', zh: '正弦形' },
  twist: twistKind.name,
  coupling: { en: 'Coupling layers', zh: '耦合层' },
  formula: formulaKind.name,
}

/** x = g(z). */
export interface Mixing {
  dimension: number
  apply(z: Points, x: Points): void
  /** Throws a `Problem` if x has no value for some z. */
  check?(): void
}

const COUPLING_LAYERS = 4

/** The halves of the coordinates take turns: each gains tanh(2·W·u) of the other. W is the same for every seed. */
function coupling(dimension: number): Mixing {
  const [stride, half] = [strideFor(dimension), Math.ceil(dimension / 2)]
  const halves = [range(0, half - 1), range(half, dimension - 1)]
  const layers = range(0, COUPLING_LAYERS - 1).map((layer) => {
    const noise = Matrix.from1DArray(half, half, normals([0, 'coupling', layer], half * half))
    const { orthogonalMatrix, upperTriangularMatrix } = new QrDecomposition(noise)
    const w = orthogonalMatrix.mulRowVector(upperTriangularMatrix.diag().map(Math.sign)).to1DArray()
    return { from: halves[layer % 2], to: halves[1 - (layer % 2)], w }
  })
  return {
    dimension,
    apply(z, x) {
      x.set(z)
      for (const { from, to, w } of layers)
        for (let at = 0; at < x.length; at += stride)
          for (let i = 0; i < to.length; i++) {
            let total = 0
            for (let j = 0; j < from.length; j++) total += w[i * half + j] * x[at + from[j]]
            x[at + to[i]] += 1 - 2 / (1 + Math.exp(4 * total))
          }
    },
  }
}

const fromFormula = (text: string) => formulaKind.build({ kind: 'formula', text })

export function buildMixing(spec: MixingSpec): Mixing {
  switch (spec.kind) {
    case 'spiral':
      return spiralKind.build({ kind: 'spiral', a: Math.PI })
    case 'twist':
      return twistKind.build({ kind: 'twist', a: 1.5 })
    case 'banana':
      return fromFormula('z1; z2 + z1^2')
    case 'sinusoid':
      return fromFormula('z1 + sin(1.5*z2); z2')
    case 'coupling':
      return coupling(spec.dimension)
    case 'formula':
      return fromFormula(spec.text)
  }
}

export const mixingDimension = (spec: MixingSpec): number => buildMixing(spec).dimension
