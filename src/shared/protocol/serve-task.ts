import { describeError, Problem } from '../base/problem'
import { jobNamed } from '../engine/jobs'
import type { Task, TaskReply } from '../engine/task'

const WORTH_MOVING = 65_536

export function largeBuffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.byteLength >= WORTH_MOVING ? [value.buffer as ArrayBuffer] : []
  return typeof value === 'object' && value ? Object.values(value).flatMap(largeBuffers) : []
}

/** All that a worker does, whichever thread API carries its messages. */
export function serve(task: Task, reply: (message: TaskReply, transfer: ArrayBuffer[]) => void): void {
  try {
    const report = (progress: number) => reply({ type: 'progress', progress }, [])
    const part = jobNamed(task.job).run(task.input, { index: task.index, carry: task.carry, report })
    reply({ type: 'part', part }, [...new Set(largeBuffers(part))])
  } catch (error) {
    reply({ type: 'failed', cause: describeError(error), isProblem: error instanceof Problem }, [])
  }
}
