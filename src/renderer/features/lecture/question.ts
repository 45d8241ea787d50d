import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Phrase } from '@shared/base/phrase'

export interface Question<Answer extends string = string> {
  title: Phrase
  detail: Phrase
  /** The label of each answer but Cancel. The first has the focus, so it must lose nothing. */
  answers: Partial<Record<Answer, Phrase>>
}

/** The one question about the lecture's file that may be open, and the queue of all that may ask one. */
export const useQuestion = defineStore('question', () => {
  const open = shallowRef<Question & { answer(given: string): void }>()
  let queue: Promise<unknown> = Promise.resolve()

  const ask = <Answer extends string>(question: Question<Answer>) =>
    new Promise<Answer | 'cancel'>((resolve) => {
      const answer = (given: string) => {
        open.value = undefined
        resolve(given as Answer)
      }
      open.value = { ...question, answer }
    })

  /** Opening, saving and looking at the file take turns, or one could act on what another has just replaced. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work)
    queue = result.catch(() => {})
    return result
  }

  /** For what the user has just asked for, which cancels a question that they left open. */
  function next<Result>(work: () => Promise<Result>): Promise<Result> {
    open.value?.answer('cancel')
    return inTurn(work)
  }

  return { open, ask, inTurn, next }
})
