import type { Job } from '@shared/engine/job'
import { runJob } from '@shared/engine/run'
import { createPool } from '../../workers/pool'
import type { EngineOptions } from './options'
import { withProgress } from './progress'
import { interruptible } from './signals'

export type Compute = <Input, Result>(job: Job<Input, Result>, input: Input) => Promise<Result>

/** Lends a command the window's engine. */
export async function withEngine<T>({ workers }: EngineOptions, work: (compute: Compute) => Promise<T>) {
  const pool = createPool(workers)
  try {
    return await interruptible((signal) =>
      work((job, input) => withProgress(job.name, (onProgress) => runJob(pool, job, input, { signal, onProgress }))),
    )
  } finally {
    pool.close()
  }
}
