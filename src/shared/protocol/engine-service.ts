import * as v from 'valibot'
import { sum } from '../base/numbers'
import { describeError } from '../base/problem'
import { jobNamed } from '../engine/jobs'
import type { Pool } from '../engine/pool'
import { runJob } from '../engine/run'
import { AssetReceiver, AssetSender } from './asset-channel'
import { type EngineRequest, engineRequestSchema, type EngineUpdate } from './engine-messages'
import { ResultSender } from './result-changes'
import { largeBuffers } from './serve-task'

const MAX_IN_FLIGHT = 2
const FULL_BATCH_BYTES = 500_000

interface PendingUpdate extends Omit<EngineUpdate, 'id' | 'result' | 'reused' | 'assets'> {
  result?: () => unknown
  /** It sees a result only when that is sent, so it knows nothing of those that a newer one replaced. */
  sender: ResultSender
  isFrame?: boolean
}

/** Keeps the bytes of files of which the window has only handles. */
export interface FileLender {
  /** Returns a job's input with the bytes in place of each handle. */
  lend(input: unknown, signal: AbortSignal): Promise<unknown>
  release(): void
}

/**
 * Serves one window's requests. At most two batches of updates are unacknowledged, each with at most one large frame;
 * meanwhile only the newest update of each request is kept, so a stalled window cannot make anything pile up.
 */
export class EngineService {
  private readonly running = new Map<number, AbortController>()
  private readonly unsent = new Map<number, PendingUpdate>()
  private readonly incoming = new AssetReceiver()
  private readonly outgoing = new AssetSender()
  private inFlight = 0

  constructor(
    private readonly pool: Pool,
    private readonly send: (updates: EngineUpdate[]) => void,
    private readonly files?: FileLender,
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
    this.files?.release()
  }

  private cancel(id: number): void {
    this.running.get(id)?.abort()
    this.running.delete(id)
    this.unsent.delete(id)
  }

  private async start({
    id,
    job: name,
    input: packed,
    assets,
    paced,
  }: EngineRequest & { type: 'start' }): Promise<void> {
    const request = new AbortController()
    this.running.set(id, request)
    const sender = new ResultSender()
    const enqueue = (update: Omit<PendingUpdate, 'sender'>) => {
      if (request.signal.aborted) return
      this.unsent.set(id, {
        ...update,
        sender,
        result: update.problem ? undefined : (update.result ?? this.unsent.get(id)?.result),
      })
      this.flush()
    }
    try {
      const sent = this.incoming.unpack(packed, assets)
      const input = this.files ? await this.files.lend(sent, request.signal) : sent
      const job = jobNamed(name)
      const result = await runJob(this.pool, job, v.parse(job.input, input), {
        signal: request.signal,
        paced,
        onProgress: (progress, result) => job.kind === 'frame' || enqueue({ progress, done: false, result }),
      })
      enqueue({ progress: 1, done: true, result: () => result, isFrame: job.kind === 'frame' })
    } catch (error) {
      enqueue({ progress: 1, done: true, problem: describeError(error) })
    }
  }

  private flush(): void {
    // The last batch in flight is reserved for frames.
    const mayGo = ({ isFrame }: PendingUpdate) => this.inFlight < (isFrame ? MAX_IN_FLIGHT : MAX_IN_FLIGHT - 1)
    while ([...this.unsent.values()].some(mayGo)) {
      const batch: EngineUpdate[] = []
      let bytes = 0
      for (const [id, pending] of this.unsent) {
        if (bytes >= FULL_BATCH_BYTES) break
        const update = this.take(id, pending)
        batch.push(update)
        if (pending.isFrame) bytes += sum(largeBuffers(update.result).map(({ byteLength }) => byteLength))
      }
      this.inFlight++
      this.send(batch)
    }
  }

  private take(id: number, { progress, done, problem, result, sender }: PendingUpdate): EngineUpdate {
    this.unsent.delete(id)
    if (done) this.running.delete(id)
    try {
      const [news, reused] = sender.pack(result?.())
      const [packed, assets] = this.outgoing.pack(news)
      return { id, progress, done, problem, result: packed, reused, assets }
    } catch (error) {
      this.cancel(id)
      return { id, progress: 1, done: true, problem: describeError(error) }
    }
  }
}
