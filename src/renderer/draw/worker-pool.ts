/** A worker answers each message with one of these. */
export type Reply<Output> = { output: Output } | { failure: string }

/** Web Workers that are started as needed, and each do one task at a time. */
export class WorkerPool<Input, Output> {
  private readonly workers: Worker[] = []
  private readonly idle: Worker[] = []
  private readonly waiting: ((worker: Worker) => void)[] = []

  constructor(
    private readonly start: () => Worker,
    readonly size: number,
  ) {}

  /** Of the tasks that wait, the newest goes first: it is what the user is looking at. */
  async run(input: Input, transfer: Transferable[] = []): Promise<Output> {
    if (this.idle.length === 0 && this.workers.length < this.size) {
      this.idle.push(this.start())
      this.workers.push(...this.idle)
    }
    const worker = this.idle.pop() ?? (await new Promise<Worker>((resolve) => this.waiting.push(resolve)))
    const reply = await new Promise<Reply<Output>>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data)
      worker.onerror = worker.onmessageerror = () => resolve({ failure: 'A worker has stopped' })
      worker.postMessage(input, transfer)
    })
    const next = this.waiting.pop()
    if (next) next(worker)
    else this.idle.push(worker)
    if ('failure' in reply) throw new Error(reply.failure)
    return reply.output
  }

  /** Tasks under way never finish. */
  close(): void {
    for (const worker of this.workers) worker.terminate()
  }
}

/** The worker's end. */
export function serve<Input, Output>(work: (input: Input) => Promise<Output>): void {
  const reply = (message: Reply<Output>, transfer: Transferable[] = []) => postMessage(message, { transfer })
  addEventListener('message', ({ data }: MessageEvent<Input>) =>
    work(data).then(
      (output) => reply({ output }, output instanceof ImageBitmap ? [output] : []),
      (error) => reply({ failure: String(error) }),
    ),
  )
}
