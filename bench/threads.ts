// Jobs on real worker threads, as the app runs them, for benchmarks that go by the wall clock.
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import * as v from 'valibot'
import { range } from '@shared/base/numbers'
import type { Job } from '@shared/engine/job'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { Pool, poolSizeFor } from '@shared/engine/pool'
import { runJob, type RunOptions } from '@shared/engine/run'
import { defaultTraining } from '@shared/learning/settings'
import { median } from './report'

/** The seeds of a benchmark: 1 to 10, or as many as MEHLER_BENCH_SEEDS says. */
export const seeds = range(1, Number(process.env.MEHLER_BENCH_SEEDS) || 10)

/** Nine seeds of ten, or that share of fewer. */
export const enoughSeeds = Math.ceil(0.9 * seeds.length)

/** A pool of the app's own workers, which run.js bundles beside each benchmark. Close it, or the process never ends. */
export const threadPool = (size = poolSizeFor(availableParallelism())): Pool =>
  new Pool(size, ({ reply, crash }) => {
    const worker = new Worker('./bench/.cache/worker.js').on('message', reply).on('error', crash).on('exit', crash)
    return { post: (task) => worker.postMessage(task), terminate: () => void worker.terminate() }
  })

/** Runs a job on the pool, and times it by the wall clock. */
export async function timeJob<Input, Result>(
  pool: Pool,
  job: Job<Input, Result>,
  input: Input,
  options?: RunOptions<Result>,
): Promise<{ result: Result; seconds: number }> {
  const start = performance.now()
  const result = await runJob(pool, job, v.parse(job.input, input), options)
  return { result, seconds: (performance.now() - start) / 1000 }
}

const spiralRun = (pool: Pool, seed: number) => timeJob(pool, trainJob, { settings: defaultTraining, rho: 0.9, seed })

/** A pool of the app's size, whose threads have all started and have compiled the trainer. */
export async function warmPool(): Promise<Pool> {
  const pool = threadPool()
  await Promise.all(range(1, pool.size).map((seed) => spiralRun(pool, seed)))
  return pool
}

/** The unit in which targets for learning are set: the median seconds of a default run on the spiral. */
export async function spiralSeconds(pool: Pool, runs = 5): Promise<number> {
  const times = []
  for (const seed of range(1, runs)) times.push((await spiralRun(pool, seed)).seconds)
  return median(times)
}
