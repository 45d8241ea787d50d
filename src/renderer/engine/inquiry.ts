import type { Job } from '@shared/engine/job'
import type { Phrase } from '@shared/phrase'
import type { Answer, Ask } from '../figure/context'
import { Computation, keyOf } from './computation'

interface Slot {
  computation: Computation
  watcher: () => void
  /** The last result, which stays on show until a newer one comes. */
  shown?: { value: unknown; input: unknown }
  asked: boolean
  fresh: boolean
}

/**
 * The questions that one figure has open. The figure asks afresh each time it is drawn: a new input replaces the old
 * one in its slot and cancels that work, and whatever it no longer asks is dropped.
 */
export class Inquiry {
  private readonly slots = new Map<string, Slot>()

  constructor(
    private readonly paced: boolean,
    private readonly onNews: () => void,
  ) {}

  /** Runs `draw`, which may ask. */
  during<T>(draw: (ask: Ask) => T): T {
    for (const slot of this.slots.values()) slot.asked = false
    try {
      return draw(this.ask.bind(this) as Ask)
    } finally {
      for (const [name, { asked, computation, watcher }] of this.slots) {
        if (asked) continue
        computation.unwatch(watcher)
        this.slots.delete(name)
      }
    }
  }

  get settled(): boolean {
    return [...this.slots.values()].every(({ fresh, computation }) => fresh && computation.done)
  }

  get problem(): Phrase | undefined {
    return [...this.slots.values()].find(({ fresh, computation }) => fresh && computation.problem)?.computation.problem
  }

  close(): void {
    this.during(() => {})
  }

  private ask(job: Job, input: unknown, label = ''): Answer<unknown, unknown> {
    const [name, key] = [job.name + label, keyOf(job, input)]
    let slot = this.slots.get(name)
    if (slot) remember(slot)
    // A frame under way is left to finish: a slider would otherwise cancel every large one before it could be shown.
    const waiting = slot && job.urgent && !slot.computation.done
    if (!slot || (slot.computation.key !== key && !waiting)) {
      slot?.computation.unwatch(slot.watcher)
      const watcher = () => this.onNews()
      const computation = Computation.watch(key, job, input, this.paced, watcher)
      slot = { computation, watcher, shown: slot?.shown, asked: true, fresh: true }
      this.slots.set(name, slot)
      remember(slot)
    }
    const { computation, shown } = slot
    slot.asked = true
    slot.fresh = computation.key === key
    const { progress, done, problem, result } = computation
    if (!slot.fresh) return { ...shown, fresh: false, done: false, progress: 0 }
    return { ...shown, fresh: result !== undefined, done, progress, problem }
  }
}

function remember(slot: Slot): void {
  const { result: value, input, problem } = slot.computation
  if (problem) slot.shown = undefined
  else if (value !== undefined) slot.shown = { value, input }
}
