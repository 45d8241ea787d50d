import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { same } from '@shared/document/glide'
import type { Edit } from '@shared/document/scene'
import { expansionJob } from '@shared/engine/jobs/expansion'
import { curveOf, functionTex, oneVariableFault, readsZ } from '@shared/formula/one-variable'
import { breakTex } from '@shared/formula/tex-lines'
import type { FigureContext } from '../../figure/context'
import type { ChoiceControl, TextControl } from '../../figure/controls'
import { exampleMenu } from './controls'
import { formulaControl } from './formula-control'

// What the figures of a typed function of one variable have in common.

/** A menu whose examples fill in the boxes. */
export function exampleControl<Settings>(
  { settings, change }: FigureContext<Settings>,
  examples: Record<string, { label: Phrase; settings: Partial<Settings> }>,
): ChoiceControl {
  const entries = Object.entries(examples)
  const options = entries.map(([id, example]) => ({ id, label: example.label, edit: change(example.settings) }))
  const chosen = entries.find(([, example]) => same({ ...settings, ...example.settings }, settings))?.[0]
  return exampleMenu({ en: 'Example', zh: '示例' }, options, chosen)
}

/** A box that takes a function of z once the workers have expanded it. */
export function functionControl(id: string, name: string, value: string, set: (text: string) => Edit): TextControl {
  const box = formulaControl(`${name}(z) =`, value, set, { probe: (text, ask) => void ask(expansionJob, { text }) })
  return {
    ...box,
    id,
    // Many functions start as a constant: exp(z) as e, and 2z as 2.
    mayBeUnfinished: (typed) => readsZ(typed) !== readsZ(value),
    check(typed) {
      const message = oneVariableFault(typed)
      return message ? { message } : box.check(typed)
    },
  }
}

/** “h(z) = …” in lines of at most `ems`. */
export const equationLines = (name: string, text: string, ems: number, lines: number): string[] =>
  breakTex(`${name}(z)=${functionTex(text)}`, ems, lines).map((tex) => `$${tex}$`)

/** The equation for the footer, whose facts must each fit across a phone. */
export const functionFacts = (name: string, text: string): string[] => equationLines(name, text, 22, 2)

export const GRAPH_REACH = 3.2
const GRAPH_STEPS = 200
const PLACES = Float64Array.from(range(-GRAPH_STEPS, GRAPH_STEPS), (i) => (GRAPH_REACH * i) / GRAPH_STEPS)

export const graphOf = memoize((text: string) =>
  [...curveOf(text)(PLACES)].map((value, i) => [PLACES[i], value] as const).filter(([, y]) => Number.isFinite(y)),
)

/** The values that a chart must hold. The few most extreme are left out, so that a pole does not flatten the rest. */
export const heightsOf = (text: string): number[] =>
  graphOf(text)
    .map(([, y]) => y)
    .toSorted((a, b) => a - b)
    .slice(2, -2)
