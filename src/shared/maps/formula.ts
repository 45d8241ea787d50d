import * as v from 'valibot'
import { limits, numberBetween } from '../base/validators'
import { compile } from '../formula/evaluate'
import { analyseComponents } from '../formula/inspect'
import { rowsOf } from '../formula/linear'
import { bind, lettersIn, parametersOf, type Values } from '../formula/parameters'
import { checkFormula, parseFormula } from '../formula/parse'
import { formulaSpectrum } from '../formula/spectrum'
import { treeTex } from '../formula/tex'
import { texWidth } from '../formula/tex-lines'
import { nodesOf, type Tree } from '../formula/tree'
import { embed } from '../math/matrix'
import type { Dimension } from '../math/points'
import { linearMap } from './linear'
import { defineKind } from './map'
import { roundingFor } from './rounding'
import { tupleTex } from './tex'

const name = { en: 'Formula', zh: '公式' }

/** The ems that the narrowest cloud's heading has left after “h(z) =”. */
const MAX_HEADING_WIDTH = 10.6
/** A component with smaller coefficients counts as constant. */
const LEAST_SLOPE = 1e-13

export const formulaText = v.pipe(
  v.string(),
  v.check(
    (text) => !checkFormula(text),
    ({ input }) => `is not a formula: ${checkFormula(input)?.message.en}`,
  ),
)

const fields = v.object({
  kind: v.literal('formula'),
  text: formulaText,
  values: v.optional(v.record(v.string(), numberBetween(limits.entry))),
})

export type FormulaSpec = v.InferOutput<typeof fields>

/** The formula's letters that have no slider yet. */
export const unsetLetters = ({ text, values = {} }: Omit<FormulaSpec, 'kind'>): string[] =>
  checkFormula(text) ? [] : lettersIn(text).filter((letter) => !(letter in values))

/** A formula with just the values that it reads, and no `values` if it reads none. */
export function formulaSpec(text: string, known: Values = {}): FormulaSpec {
  const entries = lettersIn(text).flatMap((letter) => (letter in known ? [[letter, known[letter]] as const] : []))
  return { kind: 'formula', text, ...(entries.length > 0 && { values: Object.fromEntries(entries) }) }
}

export const withValues = (spec: FormulaSpec, values: Values): FormulaSpec => ({
  ...spec,
  values: { ...spec.values, ...values },
})

function roundingOf(tree: Tree, text: string): number {
  const values = nodesOf(tree).flatMap((node) => (node.op === 'number' ? node.value : []))
  const decimals = [...text.normalize('NFKC').matchAll(/\d*\.(\d+)/g)]
    .filter(([typed]) => values.includes(Number(typed)) && !Number.isInteger(Number(typed)))
    .map(([, digits]) => digits.length)
  return roundingFor(decimals)
}

/** A row that is huge, not finite, or zero with no slider to move it is left to the checks of any other formula. */
function asLinear(trees: Tree[], values?: Values) {
  const rows = rowsOf(trees, values)
  const isPlain = (row: number[], i: number) =>
    row.every((entry) => Math.abs(entry) <= limits.entry.max) &&
    (Math.hypot(...row) > LEAST_SLOPE || parametersOf(trees[i]).length > 0)
  return rows?.every(isPlain) ? linearMap(embed(rows), rows.length as Dimension) : undefined
}

export const formulaKind = defineKind({
  schema: v.pipe(
    fields,
    v.check(
      (spec) => unsetLetters(spec).length === 0,
      ({ input }) => `has no value for ${unsetLetters(input).join(', ')}`,
    ),
  ),
  name,
  presets: [
    { name, spec: { kind: 'formula', text: 'z1 + 0.3*z2^2; z2' } },
    { name, spec: { kind: 'formula', text: 'z1 + 0.3*z2^2; z2; z3' } },
  ],
  parameters: [],
  tex({ text }) {
    const components = parseFormula(text).map((tree) => treeTex(tree).trim())
    const whole = tupleTex(components)
    return { short: texWidth(whole) <= MAX_HEADING_WIDTH ? whole : undefined, components }
  },
  build({ text, values }) {
    const trees = parseFormula(text)
    return {
      dimension: trees.length as Dimension,
      origin: 'constructed',
      ...(asLinear(trees, values) ?? {
        spectrum: () => formulaSpectrum(text, values),
        check: () => void analyseComponents(text, values),
      }),
      rounding: trees.map((tree) => roundingOf(tree, text)),
      apply: compile(trees.map((tree) => bind(tree, values))),
    }
  },
})
