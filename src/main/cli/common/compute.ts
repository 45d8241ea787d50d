import type { Job } from '@shared/engine/job'
import { runJob } from '@shared/engine/run'
import { createPool } from '../../workers/pool'
import type { EngineOptions } from './options'

export type Compute = <Input, Result>(job: Job<Input, Result>, input: Input) => Promise<Result>

/** Lends a command the window's engine. Progress goes to standard error, unless the output is JSON. */
export async function withEngine<T>({ workers, json }: EngineOptions, work: (compute: Compute) => Promise<T>) {
  const pool = createPool(workers)
  try {
    return await work(async (job, input) => {
      let shown = 0
      const onProgress = (progress: number) => {
        const percent = 10 * Math.floor(10 * progress)
        if (!json && percent > shown) process.stderr.write(`\r${job.name}: ${(shown = percent)}%`)
      }
      try {
        return await runJob(pool, job, input, { onProgress })
      } finally {
        if (shown) process.stderr.write(`\r${' '.repeat(job.name.length + 6)}\r`)
      }
    })
  } finally {
    pool.close()
  }
}
