import { onScopeDispose } from 'vue'
import { jobCache } from '../../engine'
import type { Ask } from '../../engine/ask'
import { JobSubscriptions } from '../../engine/job-subscriptions'
import type { Refusal } from '../common/draft'

type Question = (ask: Ask) => void

/**
 * Returns a function that puts a question to the workers, and refuses if one of its jobs has a problem. Only the newest
 * question is worked on, and earlier ones get its answer. The results stay cached for the figure that will need them.
 */
export function useProbe(): (question: Question) => Refusal | undefined | Promise<Refusal | undefined> {
  const jobs = new JobSubscriptions(jobCache, { paced: false, onUpdate: askAgain })
  const waiting: ((refusal?: Refusal) => void)[] = []
  let newest: Question = () => {}
  const verdict = () => jobs.problem && { message: jobs.problem }

  function askAgain(): boolean {
    jobs.track(newest)
    const answered = jobs.settled || !!jobs.problem
    if (answered) for (const resolve of waiting.splice(0)) resolve(verdict())
    return answered
  }

  function put(question: Question) {
    newest = question
    return askAgain() ? verdict() : new Promise<Refusal | undefined>((resolve) => waiting.push(resolve))
  }

  onScopeDispose(() => void put(() => {}))
  return put
}
