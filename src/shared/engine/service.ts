import * as v from 'valibot'
import { sum } from '../numbers'
import { describeError } from '../problem'
import { type EngineRequest, engineRequestSchema, type EngineUpdate } from '../protocol'
import type { Pool } from './pool'
import { jobNamed } from './registry'
import { runJob } from './run'
import { largeBuffers } from './serve'

const MAX_IN_FLIGHT = 2
const FULL_BATCH_BYTES = 500_000

interface News extends Omit<EngineUpdate, 'id' | 'result'> {
  result?: () => unknown
  urgent?: boolean
}

/**
 * Serves one window's requests. At most two batches of updates are unacknowledged, each with at most one large frame;
 * meanwhile only the newest news of each request is kept, so a stalled window cannot make anything pile up.
 */
export class EngineService {
  private readonly running = new Map<number, AbortController>()
  private readonly unsent = new Map<number, News>()
  private inFlight = 0

  constructor(
    private readonly pool: Pool,
    private readonly send: (updates: EngineUpdate[]) => void,
  ) {}

  receive(message: unknown): void {
    if (!v.is(engineRequestSchema, message)) return
    if (message.type === 'acknowledge') {
      this.inFlight = Math.max(0, this.inFlight - 1)
      return this.flush()
    }
    this.cancel(message.id)
    if (message.type === 'start') void this.start(message)
  }

  close(): void {
    for (const id of this.running.keys()) this.cancel(id)
  }

  private cancel(id: number): void {
    this.running.get(id)?.abort()
    this.running.delete(id)
    this.unsent.delete(id)
  }

  private async start({ id, job: name, input, paced }: EngineRequest & { type: 'start' }): Promise<void> {
    const request = new AbortController()
    this.running.set(id, request)
    const tell = (news: News) => {
      if (request.signal.aborted) return
      this.unsent.set(id, { ...news, result: news.problem ? undefined : (news.result ?? this.unsent.get(id)?.result) })
      this.flush()
    }
    try {
      const job = jobNamed(name)
      const result = await runJob(this.pool, job, v.parse(job.input, input), {
        signal: request.signal,
        paced,
        onProgress: (progress, result) => job.urgent || tell({ progress, done: false, result }),
      })
      tell({ progress: 1, done: true, result: () => result, urgent: job.urgent })
    } catch (error) {
      tell({ progress: 1, done: true, problem: describeError(error) })
    }
  }

  private flush(): void {
    // The last place is kept for what a picture waits for.
    const mayGo = ({ urgent }: News) => this.inFlight < (urgent ? MAX_IN_FLIGHT : MAX_IN_FLIGHT - 1)
    while ([...this.unsent.values()].some(mayGo)) {
      const batch: EngineUpdate[] = []
      let bytes = 0
      for (const [id, news] of this.unsent) {
        if (bytes >= FULL_BATCH_BYTES) break
        const update = this.take(id, news)
        batch.push(update)
        if (news.urgent) bytes += sum(largeBuffers(update.result).map(({ byteLength }) => byteLength))
      }
      this.inFlight++
      this.send(batch)
    }
  }

  private take(id: number, { progress, done, problem, result }: News): EngineUpdate {
    this.unsent.delete(id)
    if (done) this.running.delete(id)
    try {
      return { id, progress, done, problem, result: result?.() }
    } catch (error) {
      this.cancel(id)
      return { id, progress: 1, done: true, problem: describeError(error) }
    }
  }
}
