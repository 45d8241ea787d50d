import { Problem } from '../problem'
import type { Task, TaskReply } from './task'

export interface Thread {
  post(task: Task): void
  terminate(): void
}

export type SpawnThread = (events: { reply(message: TaskReply): void; crash(): void }) => Thread

export interface TaskOptions {
  signal: AbortSignal
  urgent?: boolean
  onProgress?(progress: number): void
}

interface Order extends TaskOptions {
  task: Task
  crashes: number
  resolve(part: unknown): void
  reject(error: unknown): void
}

interface Seat {
  thread?: Thread
  order?: Order
}

const MAX_CRASHES = 4
/** How long a cancelled part may run on before its thread is replaced; most end well within this. */
const GRACE_MS = 250

/** One core is left for drawing, but a slow job must never hold up the clouds, so there are at least two. */
export const poolSizeFor = (cores: number): number => Math.max(2, Math.min(8, cores - 1))

/** Runs tasks on threads that start when first needed and are replaced when they die. */
export class Pool {
  private readonly seats: Seat[]
  private queue: Order[] = []

  constructor(
    readonly size: number,
    private readonly spawn: SpawnThread,
  ) {
    this.seats = Array.from({ length: size }, () => ({}))
  }

  run(task: Task, options: TaskOptions): Promise<unknown> {
    const { signal } = options
    let abandon: () => void
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const order = { ...options, task, crashes: 0, resolve, reject }
      abandon = () => this.abandon(order)
      signal.addEventListener('abort', abandon)
      this.queue.push(order)
      this.dispatch()
    }).finally(() => signal.removeEventListener('abort', abandon))
  }

  /** Starts a thread ahead of its first task. */
  warmUp(): void {
    this.threadOf(this.seats[0])
  }

  close(): void {
    this.queue = []
    for (const seat of this.seats) this.vacate(seat)
  }

  private dispatch(): void {
    this.queue = this.queue.filter((order) => !order.signal.aborted)
    for (const seat of this.seats) {
      if (seat.order || this.queue.length === 0) continue
      const firstUrgent = this.queue.findIndex((order) => order.urgent)
      const [order] = this.queue.splice(Math.max(0, firstUrgent), 1)
      seat.order = order
      this.threadOf(seat).post(order.task)
    }
  }

  private threadOf(seat: Seat): Thread {
    if (seat.thread) return seat.thread
    const thread: Thread = this.spawn({
      reply: (message) => seat.thread === thread && this.receive(seat, message),
      crash: () => seat.thread === thread && this.recover(seat),
    })
    return (seat.thread = thread)
  }

  private receive(seat: Seat, message: TaskReply): void {
    const { order } = seat
    if (message.type === 'progress') return order?.onProgress?.(message.progress)
    seat.order = undefined
    if (message.type === 'part') order?.resolve(message.part)
    else order?.reject(message.isProblem ? new Problem(message.cause) : new Error(message.cause.en))
    this.dispatch()
  }

  private recover(seat: Seat): void {
    const { order } = seat
    this.vacate(seat)
    if (order && ++order.crashes < MAX_CRASHES) this.queue.unshift(order)
    else
      order?.reject(
        new Problem({
          en: 'This calculation keeps stopping its worker. Try smaller settings.',
          zh: '这项计算反复导致工作线程退出，请尝试更小的设置。',
        }),
      )
    this.dispatch()
  }

  private abandon(order: Order): void {
    order.reject(order.signal.reason)
    const seat = this.seats.find((candidate) => candidate.order === order)
    if (seat) setTimeout(() => seat.order === order && this.recover(seat), GRACE_MS)
  }

  private vacate(seat: Seat): void {
    const { thread } = seat
    seat.thread = seat.order = undefined
    thread?.terminate()
  }
}
