import type { Job } from './job'
import type { Pool } from './pool'

export interface RunOptions<Result> {
  signal?: AbortSignal
  /** Whether the job's first parts are spaced out, so that the eye can follow. */
  paced?: boolean
  /** `result` reads the answer so far, for a progressive job that has one. */
  onProgress?(progress: number, result?: () => Result): void
}

const PACE_MS = 220

/** Runs a job's parts on the pool and merges them in order. */
export async function runJob<Input, Result>(
  pool: Pool,
  job: Job<Input, Result>,
  input: Input,
  options: RunOptions<Result> = {},
): Promise<Result> {
  const ended = new AbortController()
  const { signal } = ended
  // Safari has `AbortSignal.any` only from 17.4.
  options.signal?.throwIfAborted()
  options.signal?.addEventListener('abort', () => ended.abort(options.signal?.reason), { signal })
  const parts = job.parts(input)
  const running: Promise<unknown>[] = []
  let started = 0
  let total: unknown
  let carry: unknown

  function startPart(index: number): void {
    const onProgress = (within: number) => options.onProgress?.((index + within) / parts)
    const part = pool.run(
      { job: job.name, input, index, carry },
      { signal, priority: job.kind === 'frame', onProgress },
    )
    // This part's failure is thrown when its turn comes, unless an earlier part fails first.
    part.catch(() => {})
    running.push(part)
  }

  try {
    for (let index = 0; index < parts; index++) {
      const slow = options.paced && index < (job.leadIn ?? 0)
      if (slow && index > 0) await new Promise((resolve) => setTimeout(resolve, PACE_MS))
      const ahead = slow || job.carry ? 1 : pool.size + 1
      while (started < Math.min(parts, index + ahead)) startPart(started++)

      total = job.merge(total, await running.shift(), input, index)
      // Only a window paces its jobs. The rehearsal waits for a first result, which it would otherwise slow.
      const rehearsal = options.paced && index === 0 && job.rehearsal?.(input)
      if (rehearsal) pool.rehearse(rehearsal)
      carry = job.carry?.(total)
      if (index === parts - 1 || (job.carry && carry === undefined)) break
      options.onProgress?.((index + 1) / parts, job.progressive ? () => job.summarise(total, input) : undefined)
    }
    return job.summarise(total, input)
  } finally {
    ended.abort()
  }
}
