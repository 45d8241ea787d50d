import type { Phrase } from '@shared/base/phrase'
import type { Job } from '@shared/engine/job'
import { type Ask, askNothing, type JobState } from './ask'
import { type CachedJob, JobCache, jobKey } from './job-cache'

interface Subscription {
  entry: CachedJob
  listener: () => void
  /** The last result, which stays on show until a newer one comes. */
  shown?: { value: unknown; input: unknown }
  /** Whether the figure has asked for this slot in the current drawing. */
  asked: boolean
  /** Whether `entry` is the job that the figure last asked for. */
  current: boolean
}

/**
 * The jobs that one figure is waiting on. The figure asks afresh each time it is drawn: a new input replaces the old
 * one in its slot and cancels that work, and whatever it no longer asks is dropped.
 */
export class JobSubscriptions {
  private readonly slots = new Map<string, Subscription>()
  /** What the current drawing has replaced. It is let go afterwards, since another slot may yet ask for the same job. */
  private readonly replaced: Subscription[] = []

  constructor(
    private readonly cache: JobCache,
    private readonly options: { paced: boolean; onUpdate(): void },
  ) {}

  /** Runs `draw`, and afterwards is subscribed to just what it asked. */
  track<T>(draw: (ask: Ask) => T): T {
    for (const slot of this.slots.values()) slot.asked = false
    try {
      return this.cache.client.framesFirst(() => draw(this.ask.bind(this) as Ask))
    } finally {
      for (const { entry, listener } of this.replaced.splice(0)) this.cache.unsubscribe(entry, listener)
      for (const [name, { asked, entry, listener }] of this.slots) {
        if (asked) continue
        this.cache.unsubscribe(entry, listener)
        this.slots.delete(name)
      }
    }
  }

  /** Reads a job that the figure has asked for, and starts none. */
  readonly peek = ((job: Job, input: unknown, label = '') => {
    const slot = this.slots.get(job.name + label)
    return slot ? stateOf(slot, slot.entry.key === jobKey(job, input)) : askNothing(job, input)
  }) as Ask

  get settled(): boolean {
    return [...this.slots.values()].every(({ current, entry }) => current && entry.done)
  }

  /** Whether every job has got through some of its work, which is where a bad input shows. */
  get underWay(): boolean {
    return [...this.slots.values()].every(({ current, entry }) => current && (entry.done || entry.progress > 0))
  }

  get problem(): Phrase | undefined {
    return [...this.slots.values()].find(({ current, entry }) => current && entry.problem)?.entry.problem
  }

  close(): void {
    this.track(() => {})
  }

  private ask(job: Job, input: unknown, label = ''): JobState<unknown, unknown> {
    const [name, key] = [job.name + label, jobKey(job, input)]
    let slot = this.slots.get(name)
    if (slot) rememberResult(slot)
    // A frame under way is left to finish: a slider would otherwise cancel every large one before it could be shown.
    const waiting = slot && job.kind === 'frame' && !slot.entry.done
    if (!slot || (slot.entry.key !== key && !waiting)) {
      if (slot) this.replaced.push(slot)
      const listener = () => this.options.onUpdate()
      const entry = this.cache.subscribe(job, input, this.options.paced, listener)
      slot = { entry, listener, shown: slot?.shown, asked: true, current: true }
      this.slots.set(name, slot)
      rememberResult(slot)
    }
    slot.asked = true
    slot.current = slot.entry.key === key
    return stateOf(slot, slot.current)
  }
}

function rememberResult(slot: Subscription): void {
  const { result: value, input, problem } = slot.entry
  if (problem) slot.shown = undefined
  else if (value !== undefined) slot.shown = { value, input }
}

function stateOf({ shown, entry }: Subscription, current: boolean): JobState<unknown, unknown> {
  if (!current) return { ...shown, fresh: false, done: false, progress: 0 }
  const { progress, done, problem, result } = entry
  return { ...shown, fresh: result !== undefined, done, progress, problem }
}
