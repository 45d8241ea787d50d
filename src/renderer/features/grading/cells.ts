import { type Phrase, verbatim } from '@shared/base/phrase'
import type { Marking } from '@shared/document/answer-marking'
import { type Answer, isAnswered, taskDigest } from '@shared/document/answers'
import type { Task } from '@shared/document/task'
import { quantityNamed } from '../../chapters/quantities'
import { jobCache } from '../../engine'
import type { Ask } from '../../engine/ask'
import { readingWords } from '../homework/goal-words'
import { assessGoal, type ConditionState, markAnswer, whenKnown } from '../homework/marking'
import { words } from './words'

/** One student's answer to one task, marked. */
export interface Cell extends Marking {
  answer: Answer
  /** Whether the task was worded otherwise, or was of another kind, when the student answered. */
  changed: boolean
  /** How each of a goal's conditions stands on the student's scene. */
  conditions: ConditionState[]
}

export const holdsWork = ({ choices, number, text, scene }: Answer): boolean =>
  !!(choices?.length || number?.trim() || text?.trim() || scene)

/** A goal's values are read from the same results as its verdict. */
function markWithConditions(task: Task, answer: Answer, ask: Ask) {
  const marking = markAnswer(task, answer, ask)
  if (!marking) return undefined
  return {
    ...marking,
    conditions: task.kind === 'goal' && answer.scene ? assessGoal(task.conditions, answer.scene, ask) : [],
  }
}

async function mark(task: Task, answer: Answer, signal: AbortSignal): Promise<Cell> {
  const isOtherKind = holdsWork(answer) && !isAnswered(task, answer)
  const isBeyond = task.kind === 'choice' && !!answer.choices?.some((place) => place >= task.choices.length)
  if (isOtherKind || isBeyond)
    return { answer, verdict: 'lecturer', problem: words.doesNotFit, changed: true, conditions: [] }
  const changed = holdsWork(answer) && !!answer.asked && answer.asked !== taskDigest(task)
  return { answer, changed, ...(await whenKnown((ask) => markWithConditions(task, answer, ask), jobCache, signal)) }
}

/** Tasks and answers are never changed in place, so a late file or one mended key does not run every goal again. */
const marked = new WeakMap<Task, WeakMap<Answer, Cell>>()

export async function markCell(task: Task, answer: Answer, signal: AbortSignal): Promise<Cell> {
  const known = marked.get(task) ?? new WeakMap<Answer, Cell>()
  const cell = known.get(answer) ?? (await mark(task, answer, signal))
  // A job that failed may do better next time.
  if (!cell.problem) marked.set(task, known.set(answer, cell))
  return cell
}

export function conditionValue(state: ConditionState): Phrase {
  const { quantity } = state.condition
  const [label, value] = [quantityNamed(quantity)?.label ?? verbatim(quantity), readingWords(state)]
  return { en: `${label.en}: ${value.en}`, zh: `${label.zh}：${value.zh}` }
}
