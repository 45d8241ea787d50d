import * as v from 'valibot'
import { Pool } from '@shared/engine/pool'
import { runJob } from '@shared/engine/run'
import { serve } from '@shared/protocol/serve-task'

/** A pool whose "threads" are this one, with messages cloned as they would be between real threads. */
export const inlinePool = (size = 1) =>
  new Pool(size, ({ reply }) => ({
    post: (task) => queueMicrotask(() => serve(structuredClone(task), (message) => reply(structuredClone(message)))),
    terminate() {},
  }))

export const compute = (job, input, options?) => runJob(inlinePool(), job, v.parse(job.input, input), options)

/** Runs a job that no worker knows by name. Nothing is cloned, so its input may hold functions. */
export function runHere(job, input, workers = 1) {
  const pool = new Pool(workers, ({ reply }) => ({
    post: ({ index, carry }) =>
      queueMicrotask(() => reply({ type: 'part', part: job.run(input, { index, carry, report() {} }) })),
    terminate() {},
  }))
  return runJob(pool, job, input)
}
