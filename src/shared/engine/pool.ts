import { Problem } from '../base/problem'
import type { Task, TaskReply } from './task'

export interface Thread {
  post(task: Task): void
  terminate(): void
}

export type SpawnThread = (events: { reply(message: TaskReply): void; crash(): void }) => Thread

export interface TaskOptions {
  signal: AbortSignal
  /** Whether the task goes to the front of the queue. */
  priority?: boolean
  onProgress?(progress: number): void
}

interface QueuedTask extends TaskOptions {
  task: Task
  crashes: number
  resolve(part: unknown): void
  reject(error: unknown): void
}

interface WorkerSlot {
  thread?: Thread
  queued?: QueuedTask
}

const MAX_CRASHES = 4
/** How long a cancelled part may run on before its thread is replaced; most end well within this. */
const GRACE_MS = 250

/** One core is left for drawing, but a slow job must never hold up the clouds, so there are at least two. */
export const poolSizeFor = (cores: number): number => Math.max(2, Math.min(8, cores - 1))

/** Runs tasks on threads that start when first needed and are replaced when they die. */
export class Pool {
  private readonly slots: WorkerSlot[]
  private queue: QueuedTask[] = []
  /** The threads that have yet to run the task that `rehearse` was given. */
  private rehearsals: { slot: WorkerSlot; task: Task }[] = []

  constructor(
    readonly size: number,
    private readonly spawn: SpawnThread,
  ) {
    this.slots = Array.from({ length: size }, () => ({}))
  }

  run(task: Task, options: TaskOptions): Promise<unknown> {
    const { signal } = options
    let abandon: () => void
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const queued = { ...options, task, crashes: 0, resolve, reject }
      abandon = () => this.abandon(queued)
      signal.addEventListener('abort', abandon)
      this.queue.push(queued)
      this.dispatch()
    }).finally(() => signal.removeEventListener('abort', abandon))
  }

  /** Starts a thread ahead of its first task. */
  warmUp(): void {
    this.threadOf(this.slots[0])
  }

  /**
   * Gets ready for a slider whose jobs are slow. It adds a spare thread, so that a frame need not wait for them, and
   * has each thread run the task when the pool is idle, so that its code is compiled. Only the first call counts.
   */
  rehearse(task: Task): void {
    if (this.hasSpare) return
    const spare = {}
    this.slots.push(spare)
    this.threadOf(spare)
    this.rehearsals = this.slots.map((slot) => ({ slot, task }))
    this.dispatch()
  }

  close(): void {
    this.queue = []
    this.rehearsals = []
    for (const slot of this.slots) this.stopWorker(slot)
  }

  private dispatch(): void {
    this.queue = this.queue.filter((queued) => !queued.signal.aborted)
    for (const slot of this.slots) {
      const next = slot.queued ? -1 : this.nextInQueue()
      if (next >= 0) this.start(slot, this.queue.splice(next, 1)[0])
    }
    const rehearsal = this.slots.some(({ queued }) => queued) ? undefined : this.rehearsals.shift()
    if (!rehearsal) return
    const { signal } = new AbortController()
    this.start(rehearsal.slot, { task: rehearsal.task, signal, crashes: MAX_CRASHES, resolve() {}, reject() {} })
  }

  /** The index of the task that may start now, or −1. */
  private nextInQueue(): number {
    const running = this.slots.flatMap(({ queued }) => queued ?? [])
    // The spare takes no second task of a job, so that a large cloud still leaves a core for drawing.
    const isNew = ({ task }: QueuedTask) => running.every((other) => other.task.job !== task.job)
    const frame = this.queue.findIndex((queued) => queued.priority && (running.length < this.size || isNew(queued)))
    // Once frames may be slow, other tasks leave them the cores.
    const mustWait = running.length >= this.size || (this.hasSpare && running.some(({ priority }) => priority))
    return frame >= 0 || mustWait || this.queue.length === 0 ? frame : 0
  }

  private get hasSpare(): boolean {
    return this.slots.length > this.size
  }

  private start(slot: WorkerSlot, queued: QueuedTask): void {
    slot.queued = queued
    this.threadOf(slot).post(queued.task)
  }

  private threadOf(slot: WorkerSlot): Thread {
    if (slot.thread) return slot.thread
    const thread: Thread = this.spawn({
      reply: (message) => slot.thread === thread && this.receive(slot, message),
      crash: () => slot.thread === thread && this.recover(slot),
    })
    return (slot.thread = thread)
  }

  private receive(slot: WorkerSlot, message: TaskReply): void {
    const { queued } = slot
    if (message.type === 'progress') return queued?.onProgress?.(message.progress)
    slot.queued = undefined
    if (message.type === 'part') queued?.resolve(message.part)
    else queued?.reject(message.isProblem ? new Problem(message.cause) : new Error(message.cause.en))
    this.dispatch()
  }

  private recover(slot: WorkerSlot): void {
    const { queued } = slot
    this.stopWorker(slot)
    if (queued && ++queued.crashes < MAX_CRASHES) this.queue.unshift(queued)
    else
      queued?.reject(
        new Problem({
          en: 'This calculation keeps stopping its worker. Try smaller settings.',
          zh: '这项计算反复导致工作线程退出，请尝试更小的设置。',
        }),
      )
    this.dispatch()
  }

  private abandon(queued: QueuedTask): void {
    queued.reject(queued.signal.reason)
    const slot = this.slots.find((candidate) => candidate.queued === queued)
    if (slot) setTimeout(() => slot.queued === queued && this.recover(slot), GRACE_MS)
  }

  private stopWorker(slot: WorkerSlot): void {
    const { thread } = slot
    slot.thread = slot.queued = undefined
    thread?.terminate()
  }
}
