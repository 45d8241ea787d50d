import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { wordingSchema } from './wording'

/** Words are counted in characters. */
export const taskLimits = { id: 40, text: 2000, choices: 6, choice: 200, conditions: 4 }

const number = v.pipe(v.number('must be a number'), v.finite('must be a number'))
const tolerance = v.optional(v.pipe(number, v.minValue(0, 'must not be negative')), 0)
const id = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'), v.maxLength(taskLimits.id))

const common = {
  /** Answers are filed under this, so that they survive a change to the order of the slides. */
  id,
  /** This, the hint, the solution and the choices are Markdown. */
  text: wordingSchema(taskLimits.text),
  hint: v.optional(wordingSchema(taskLimits.text), ''),
  solution: v.optional(wordingSchema(taskLimits.text), ''),
  /** Whether the right answer and the solution stay out of the hand-out, so that only the lecturer can mark it. */
  withheld: v.optional(v.boolean('must be true or false')),
}

/** One thing that must hold of the live scene. A quantity that is yes or no counts as 1 or 0. */
const conditionSchema = v.object(
  {
    quantity: id,
    is: v.picklist(['above', 'below', 'equal'], 'must be above, below or equal'),
    value: number,
    tolerance,
  },
  'must be an object',
)

/** What a slide sets as homework. In a hand-out, a withheld task has no `correct`, `value` or `conditions`. */
export const taskSchema = v.variant(
  'kind',
  [
    v.object({
      kind: v.literal('choice'),
      ...common,
      choices: v.pipe(v.array(wordingSchema(taskLimits.choice), 'must be a list'), v.maxLength(taskLimits.choices)),
      /** The places of the right choices, counted from 0. */
      correct: v.optional(v.array(integerBetween({ min: 0, max: taskLimits.choices - 1 }), 'must be a list')),
      /** Whether any number of choices may be ticked. That is always so where several are right. */
      several: v.optional(v.boolean('must be true or false')),
    }),
    v.object({ kind: v.literal('number'), ...common, value: v.optional(number), tolerance }),
    v.object({ kind: v.literal('text'), ...common }),
    v.object({
      kind: v.literal('goal'),
      ...common,
      conditions: v.pipe(v.array(conditionSchema, 'must be a list'), v.maxLength(taskLimits.conditions)),
    }),
  ],
  'must be choice, number, text or goal',
)

export type Task = Readonly<v.InferOutput<typeof taskSchema>>
export type Condition = v.InferOutput<typeof conditionSchema>
export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>

export const allowsSeveral = ({ several, correct = [] }: TaskOf<'choice'>): boolean =>
  !!several || new Set(correct).size > 1

/** The task as a hand-out holds it. A withheld one loses its solution and all that marking needs. */
export function taskForStudents(task: Task): Task {
  if (!task.withheld) return task
  const { id, text, hint, withheld } = task
  const shown = { id, text, hint, withheld, solution: '' }
  switch (task.kind) {
    case 'choice':
      return { kind: 'choice', ...shown, choices: task.choices, several: allowsSeveral(task) }
    case 'number':
      return { kind: 'number', ...shown, tolerance: 0 }
    case 'text':
      return { kind: 'text', ...shown }
    case 'goal':
      return { kind: 'goal', ...shown, conditions: [] }
  }
}

/** Whether the task holds what is needed to mark it without a person. */
export function hasKey(task: Task): boolean {
  switch (task.kind) {
    case 'choice':
      return !!task.correct?.length
    case 'number':
      return task.value !== undefined
    case 'text':
      return false
    case 'goal':
      return task.conditions.length > 0
  }
}
