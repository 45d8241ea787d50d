import * as v from 'valibot'
import { compile } from '../formula/evaluate'
import { analyseComponents } from '../formula/inspect'
import { checkFormula, parseFormula } from '../formula/parse'
import { formulaSpectrum } from '../formula/spectrum'
import { treeTex } from '../formula/tex'
import { nodesOf, type Tree } from '../formula/tree'
import type { Dimension } from '../math/points'
import { defineKind } from './map'
import { roundingFor } from './rounding'
import { tupleTex } from './tex'

const name = { en: 'Formula', zh: '公式' }

/** The widest TeX that is shown in a heading and for one component, roughly in printed characters. */
const [MAX_HEADING_WIDTH, MAX_COMPONENT_WIDTH] = [28, 44]
const width = (tex: string) => tex.replace(/\\(left|right|operatorname|mathrm|frac|[ ,])|[\\{}^_ ]/g, '').length

function roundingOf(tree: Tree, text: string): number {
  const values = nodesOf(tree).flatMap((node) => (node.op === 'number' ? node.value : []))
  const decimals = [...text.normalize('NFKC').matchAll(/\d*\.(\d+)/g)]
    .filter(([typed]) => values.includes(Number(typed)) && !Number.isInteger(Number(typed)))
    .map(([, digits]) => digits.length)
  return roundingFor(decimals)
}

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
      rounding: trees.map((tree) => roundingOf(tree, text)),
      apply: compile(trees),
      spectrum: () => formulaSpectrum(text),
      check: () => void analyseComponents(text),
    }
  },
})
