import type { Phrase } from '../base/phrase'

/** One part of a job, on its way to a worker. */
export interface Task {
  job: string
  input: unknown
  index: number
  carry?: unknown
}

export type TaskReply =
  | { type: 'progress'; progress: number }
  | { type: 'part'; part: unknown }
  | { type: 'failed'; cause: Phrase; isProblem: boolean }
