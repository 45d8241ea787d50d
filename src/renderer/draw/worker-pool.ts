/** A worker answers each message with one of these. */
export type Reply<Output> = { output: Output } | { failure: string }

/** Web Workers that are started as needed, and each do one task at a time. */
export class WorkerPool<Input, Output> {
  private readonly workers = new Set<Worker>()
  private readonly idle: Worker[] = []
  private readonly waiting: ((worker: Worker) => void)[] = []

  constructor(
    private readonly start: () => Worker,
    readonly size: number,
  ) {}

  /** Of the tasks that wait, the newest goes first: it is what the user is looking at. */
  async run(input: Input, transfer: Transferable[] = []): Promise<Output> {
    if (this.idle.length === 0 && this.workers.size < this.size) this.idle.push(this.add())
    const worker = this.idle.pop() ?? (await new Promise<Worker>((resolve) => this.waiting.push(resolve)))
    const reply = await new Promise<Reply<Output>>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data)
      worker.onerror = worker.onmessageerror = () => {
        worker.terminate()
        this.workers.delete(worker)
        resolve({ failure: 'A worker has stopped' })
      }
      worker.postMessage(input, transfer)
    })
    const next = this.waiting.pop()
    if (next) next(this.workers.has(worker) ? worker : this.add())
    else if (this.workers.has(worker)) this.idle.push(worker)
    if ('failure' in reply) throw new Error(reply.failure)
    return reply.output
  }

  /** Tasks under way never finish. */
  close(): void {
    for (const worker of this.workers) worker.terminate()
  }

  private add(): Worker {
    const worker = this.start()
    this.workers.add(worker)
    return worker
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
