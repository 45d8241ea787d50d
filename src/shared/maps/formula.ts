import * as v from 'valibot'
import { compile } from '../formula/evaluate'
import { analyseComponents } from '../formula/inspect'
import { checkFormula, parseFormula } from '../formula/parse'
import { formulaSpectrum } from '../formula/spectrum'
import { treeTex } from '../formula/tex'
import type { Dimension } from '../math/points'
import { defineKind } from './map'
import { tupleTex } from './tex'

const name = { en: 'Formula', zh: '公式' }

/** The widest TeX that is shown in a heading and for one component, roughly in printed characters. */
const [MAX_HEADING_WIDTH, MAX_COMPONENT_WIDTH] = [28, 44]
const width = (tex: string) => tex.replace(/\\(left|right|operatorname|mathrm|frac|[ ,])|[\\{}^_ ]/g, '').length

export const formulaKind = defineKind({
  schema: v.object({
    kind: v.literal('formula'),
    text: v.pipe(
      v.string(),
      v.check(
        (text) => !checkFormula(text),
        ({ input }) => `is not a formula: ${checkFormula(input)?.message.en}`,
      ),
    ),
  }),
  name,
  presets: [
    { name, spec: { kind: 'formula', text: 'z1 + 0.3*z2^2; z2' } },
    { name, spec: { kind: 'formula', text: 'z1 + 0.3*z2^2; z2; z3' } },
  ],
  parameters: [],
  tex({ text }) {
    const components = parseFormula(text).map(treeTex)
    const whole = tupleTex(components)
    const named = tupleTex(components.map((_, i) => `h_${i + 1}(z)`))
    return {
      short: width(whole) <= MAX_HEADING_WIDTH ? whole : named,
      components: components.every((tex) => width(tex) <= MAX_COMPONENT_WIDTH) ? components : undefined,
    }
  },
  build({ text }) {
    const trees = parseFormula(text)
    return {
      dimension: trees.length as Dimension,
      origin: 'constructed',
      apply: compile(trees),
      spectrum: () => formulaSpectrum(text),
      check: () => void analyseComponents(text),
    }
  },
})
