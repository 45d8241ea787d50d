import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { wordingSchema } from './wording'

const MOST_PANELS = 40
export const LONGEST_HEADLINE = 200

const id = v.pipe(v.string('must be the id of a panel'), v.maxLength(40))
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item, 'must be a list'), v.maxLength(MOST_PANELS))

export const panelIdsSchema = listOf(id)

/** Which parts of one figure are on show. With no field set, all of them are. */
export const panelChoiceSchema = v.object({
  shown: v.optional(panelIdsSchema),
  enlarged: v.optional(id),
  /** False hides the headline, and text replaces it. */
  headline: v.optional(v.union([v.boolean(), wordingSchema(LONGEST_HEADLINE)], 'must be text, true or false')),
  footer: v.optional(v.boolean('must be true or false')),
  /** What appears at each click. A panel that no step names is there from the start. */
  reveal: v.optional(listOf(panelIdsSchema)),
  /** How many steps of `reveal` have been taken. All have, if this is absent. */
  revealed: v.optional(integerBetween({ min: 1, max: MOST_PANELS })),
})

export type PanelChoice = v.InferOutput<typeof panelChoiceSchema>

export const isChosen = ({ shown }: PanelChoice, id: string): boolean => shown?.includes(id) ?? true

/** The order without its hidden panels, which take no click. */
export const revealSteps = (choice: PanelChoice): string[][] =>
  (choice.reveal ?? []).map((step) => step.filter((id) => isChosen(choice, id))).filter((step) => step.length > 0)

/** Whether a panel is chosen and its turn has come. */
export const isRevealed = (choice: PanelChoice, id: string): boolean =>
  isChosen(choice, id) && !choice.reveal?.some((step, i) => i >= (choice.revealed ?? Infinity) && step.includes(id))

export const enlargedPanel = (choice: PanelChoice): string | undefined =>
  choice.enlarged !== undefined && isRevealed(choice, choice.enlarged) ? choice.enlarged : undefined

export const isVisible = (choice: PanelChoice, id: string): boolean =>
  (enlargedPanel(choice) ?? id) === id && isRevealed(choice, id)

/** Moves a panel half a step: it first joins the neighbouring step, and then gets a step of its own beyond that. */
export function movedInOrder(steps: string[][], id: string, by: -1 | 1): string[][] {
  const at = steps.findIndex((step) => step.includes(id))
  if (at < 0) return steps
  const others = steps[at].filter((other) => other !== id)
  if (others.length > 0) return steps.toSpliced(at, 1, ...(by < 0 ? [[id], others] : [others, [id]]))
  return steps[at + by] ? steps.with(at + by, [...steps[at + by], id]).toSpliced(at, 1) : steps
}
