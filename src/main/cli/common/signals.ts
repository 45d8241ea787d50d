import { constants } from 'node:os'

/** Ctrl+Break is SIGBREAK, which only Windows sends. Its SIGTERM cannot be caught. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const

/** The command ends in silence, with the status that a shell gives to a process killed by this signal. */
export class Interrupted extends Error {
  readonly status: number

  constructor(signalNumber: number) {
    super(`Interrupted by signal ${signalNumber}`)
    this.status = 128 + signalNumber
  }
}

/**
 * While `work` runs, a signal aborts it and does not kill the process, so that it can clean up. However the work then
 * ends, the result is `Interrupted`.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController()
  const interrupt = (name: NodeJS.Signals) => stop.abort(new Interrupted(constants.signals[name]))
  for (const name of STOP_SIGNALS) process.on(name, interrupt)
  try {
    return await work(stop.signal).finally(() => stop.signal.throwIfAborted())
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, interrupt)
  }
}
