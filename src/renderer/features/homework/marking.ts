import { type Marking, markingOf, markWritten, meets } from '@shared/document/answer-marking'
import type { Answer } from '@shared/document/answers'
import type { Scene } from '@shared/document/scene'
import type { Condition, Task } from '@shared/document/task'
import { quantityNamed, type Reading, readQuantity } from '../../chapters/quantities'
import type { Ask } from '../../engine/ask'
import type { JobCache } from '../../engine/job-cache'
import { JobSubscriptions } from '../../engine/job-subscriptions'

export interface ConditionState {
  condition: Condition
  reading: Reading
  isMet: boolean
}

/** Where only bounds are known, a condition must hold all the way between them. */
export const assessGoal = (conditions: readonly Condition[], scene: Scene, ask: Ask): ConditionState[] =>
  conditions.map((condition) => {
    const reading = readQuantity(condition.quantity, scene, ask)
    const isMet =
      reading.state === 'known' &&
      (reading.bounds ? [reading.bounds.low, reading.bounds.high] : [reading.value]).every((value) =>
        meets(value, condition, quantityNamed(condition.quantity)?.roundOff),
      )
    return { condition, reading, isMet }
  })

/** Marks any answer. It returns nothing while a goal waits for its jobs, so call it again when they report. */
export function markAnswer(task: Task, answer: Answer, ask: Ask): Marking | undefined {
  const written = markWritten(task, answer)
  if (written || task.kind !== 'goal' || !answer.scene) return written
  const states = assessGoal(task.conditions, answer.scene, ask)
  for (const { reading } of states)
    if (reading.state === 'failed') return { verdict: 'lecturer', problem: reading.reason }
  return states.some(({ reading }) => reading.state === 'pending')
    ? undefined
    : markingOf(states.every(({ isMet }) => isMet))
}

/** Works a value out again at each report of its jobs, until there is one. */
export async function whenKnown<Value>(
  compute: (ask: Ask) => Value | undefined,
  cache: JobCache,
  signal?: AbortSignal,
): Promise<Value> {
  let wake = () => {}
  const onUpdate = () => wake()
  const jobs = new JobSubscriptions(cache, { paced: false, onUpdate })
  signal?.addEventListener('abort', onUpdate)
  try {
    for (;;) {
      signal?.throwIfAborted()
      const value = jobs.track(compute)
      if (value !== undefined) return value
      await new Promise<void>((resolve) => (wake = resolve))
    }
  } finally {
    signal?.removeEventListener('abort', onUpdate)
    jobs.close()
  }
}

/** Marks an answer, and waits for any jobs. */
export const finalMarking = (task: Task, answer: Answer, cache: JobCache, signal?: AbortSignal): Promise<Marking> =>
  whenKnown((ask) => markAnswer(task, answer, ask), cache, signal)
