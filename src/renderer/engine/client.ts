import { Problem } from '@shared/base/problem'
import type { Job } from '@shared/engine/job'
import { AssetReceiver, AssetSender } from '@shared/protocol/asset-channel'
import type { EngineRequest, EngineUpdate } from '@shared/protocol/engine-messages'
import { ResultReceiver } from '@shared/protocol/result-changes'
import type { Host } from '../host/host'

/** Starts and cancels jobs on whichever engine the host connects it to. */
export class EngineClient {
  private readonly listeners = new Map<number, (update: EngineUpdate) => void>()
  private readonly outgoing = new AssetSender()
  private readonly incoming = new AssetReceiver()
  private readonly send: (request: EngineRequest) => void
  private deferred?: (() => void)[]
  private lastId = 0

  constructor(connect: Host['connectEngine']) {
    this.send = connect((updates) => {
      this.send({ type: 'acknowledge' })
      // An update for a cancelled job is unpacked too, since later updates may refer to its assets.
      const unpacked = updates.map((update) => ({
        ...update,
        result: this.incoming.unpack(update.result, update.assets),
      }))
      for (const update of unpacked) {
        const listener = this.listeners.get(update.id)
        if (update.done) this.listeners.delete(update.id)
        listener?.(update)
      }
    })
  }

  /** Starts a job in the workers, and returns the function that cancels it. */
  start(job: Job, whole: unknown, paced: boolean, listener: (update: EngineUpdate) => void): () => void {
    const id = ++this.lastId
    const begin = () => {
      if (!this.listeners.has(id)) return
      const [input, assets] = this.outgoing.pack(whole)
      this.send({ type: 'start', id, job: job.name, input, assets, paced })
    }
    const results = new ResultReceiver()
    this.listeners.set(id, ({ result, reused, ...update }) =>
      listener({ ...update, result: results.unpack(result, reused) }),
    )
    if (this.deferred && job.kind !== 'frame') this.deferred.push(begin)
    else begin()
    return () => {
      if (this.listeners.delete(id)) this.send({ type: 'cancel', id })
    }
  }

  /** Runs `work`, and starts the frames that it asks for before its other jobs, which may hold a worker for long. */
  framesFirst<T>(work: () => T): T {
    const deferred: (() => void)[] = (this.deferred = [])
    try {
      return work()
    } finally {
      this.deferred = undefined
      for (const begin of deferred) begin()
    }
  }

  /** Runs a job for its final result alone. */
  compute<Input, Result>(
    job: Job<Input, Result>,
    input: Input,
    { signal, onProgress }: { signal?: AbortSignal; onProgress?(progress: number): void } = {},
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const cancel = this.start(job, input, false, ({ done, progress, problem, result }) => {
        if (problem) reject(new Problem(problem))
        else if (done) resolve(result as Result)
        else onProgress?.(progress)
      })
      signal?.addEventListener('abort', () => {
        cancel()
        reject(signal.reason)
      })
    })
  }
}
