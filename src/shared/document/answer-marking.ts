import type { Phrase } from '../base/phrase'
import { readNumber } from './answer-number'
import { type Answer, isAnswered } from './answers'
import { type Condition, hasKey, type Task, type TaskOf } from './task'

/** `lecturer` is for a person to mark: free text, a task without its key, or an answer that cannot be read. */
export type Verdict = 'right' | 'wrong' | 'unanswered' | 'lecturer'

export interface Marking {
  verdict: Verdict
  /** Why an answer cannot be read. Such an answer is never wrong. */
  problem?: Phrase
}

export const verdictWords: Record<Verdict, Phrase> = {
  right: { en: 'right', zh: '正确' },
  wrong: { en: 'wrong', zh: '错误' },
  unanswered: { en: 'unanswered', zh: '未作答' },
  lecturer: { en: 'for the lecturer', zh: '待教师批改' },
}

export const markingOf = (isRight: boolean): Marking => ({ verdict: isRight ? 'right' : 'wrong' })

const ROUND_OFF = 1e-12

/** The edge counts, although in binary 0.82 − 0.81 is not 0.01. A key of 0 has no size of its own to round against. */
const isWithin = (value: number, key: number, tolerance: number) =>
  Math.abs(value - key) <= tolerance + ROUND_OFF * (Math.abs(key) + tolerance || 1)

/** Whether a quantity meets a condition. One that lies within `roundOff` of the bound is neither above nor below it. */
export function meets(value: number, { is, value: bound, tolerance }: Condition, roundOff = 1e-9): boolean {
  const slack = roundOff + ROUND_OFF * Math.abs(bound)
  if (is === 'equal') return Math.abs(value - bound) <= tolerance + slack
  return is === 'above' ? value > bound + slack : value < bound - slack
}

function markNumber({ value: key, tolerance }: TaskOf<'number'>, typed: string): Marking {
  const { value, problem } = readNumber(typed)
  if (problem) return { verdict: 'lecturer', problem }
  return key === undefined ? { verdict: 'lecturer' } : markingOf(isWithin(value, key, tolerance))
}

const includesAll = (places: number[], others: number[]) => others.every((place) => places.includes(place))

/** Marks all but a goal's scene, which only the chapters can read: for that it returns nothing. */
export function markWritten(task: Task, answer: Answer): Marking | undefined {
  if (!isAnswered(task, answer)) return { verdict: 'unanswered' }
  if (task.kind === 'number') return markNumber(task, answer.number ?? '')
  if (!hasKey(task)) return { verdict: 'lecturer' }
  if (task.kind !== 'choice') return undefined
  const [ticked, correct] = [answer.choices ?? [], task.correct ?? []]
  return markingOf(includesAll(ticked, correct) && includesAll(correct, ticked))
}
