import * as v from 'valibot'
import type { Phrase } from '../../base/phrase'
import { integerBetween } from '../../base/validators'
import { lettersIn } from '../../formula/parameters'
import { checkFormula, parseFormula } from '../../formula/parse'
import { formulaKind, formulaText } from '../../maps/formula'
import { spiralKind } from '../../maps/spiral'
import { twistKind } from '../../maps/twist'
import { coupling } from './coupling'
import type { World } from './world'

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

const fromFormula = (text: string) => formulaKind.build({ kind: 'formula', text })

export function buildMixing(spec: MixingSpec): World {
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
