import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { describeError } from '@shared/base/problem'

const NOTICE_MS = 4000

interface Notice {
  message: Phrase
  isError: boolean
  /** What a lasting error is about. */
  topic?: string
  /** Whether it waits out of sight for the talk to end. */
  postponed?: boolean
}

export interface TaskContext {
  signal: AbortSignal
  /** Progress runs from 0 to 1. */
  report(progress: number): void
}

/** Messages to the user, and the one long task that may be under way. */
export const useNotices = defineStore('notices', () => {
  const passing = shallowRef<Notice>()
  const lasting = shallowRef<Notice[]>([])
  const notice = computed(() => passing.value ?? lasting.value.findLast(({ postponed }) => !postponed))
  const task = shallowRef<{ label: Phrase; cancel(): void }>()
  const progress = ref<number>()
  let moves = 0

  function showMessage(message: Phrase): void {
    const shown = (passing.value = { message, isError: false })
    setTimeout(() => passing.value === shown && (passing.value = undefined), NOTICE_MS)
  }

  /** The error stays until it is closed or the user moves on. */
  function showError(error: unknown): void {
    passing.value = { message: describeError(error), isError: true }
  }

  /** For work at risk, as after a failed save. The error stays until it is closed or its `topic` is resolved. */
  function showLastingError(topic: string, error: unknown): void {
    resolve(topic)
    passing.value = undefined
    lasting.value = [...lasting.value, { message: describeError(error), isError: true, topic }]
  }

  function resolve(topic: string): void {
    const others = lasting.value.filter((each) => each.topic !== topic)
    if (others.length < lasting.value.length) lasting.value = others
  }

  /** Closes the notice on show. */
  function dismiss(): void {
    if (notice.value?.topic) resolve(notice.value.topic)
    else passing.value = undefined
  }

  /** The user has gone on to something else, so an error about what they last did is out of date. */
  function moveOn(): void {
    moves++
    if (passing.value?.isError) passing.value = undefined
  }

  /** What a message reports may just have been undone. */
  function withdraw(): void {
    passing.value = undefined
  }

  /** Keeps the lasting errors off the projector, or brings them back. */
  function postpone(postponed: boolean): void {
    lasting.value = lasting.value.map((each) => ({ ...each, postponed }))
  }

  /** Shows progress and a way to cancel, and reports any failure. Nothing comes back from work that did not finish. */
  async function runTask<T>(label: Phrase, work: (work: TaskContext) => Promise<T>): Promise<T | undefined> {
    if (task.value) {
      showMessage({ en: 'Wait for the task under way, or cancel it.', zh: '请等待当前任务完成，或将其取消。' })
      return undefined
    }
    const controller = new AbortController()
    const movesBefore = moves
    task.value = { label, cancel: () => controller.abort() }
    progress.value = passing.value = undefined
    resolve('task')
    try {
      return await work({ signal: controller.signal, report: (share) => (progress.value = share) })
    } catch (error) {
      if (controller.signal.aborted) return undefined
      // A user who is busy with something else would clear the error without having seen it.
      if (moves === movesBefore) showError(error)
      else showLastingError('task', error)
      return undefined
    } finally {
      task.value = undefined
    }
  }

  return {
    notice,
    task,
    progress,
    showMessage,
    showError,
    showLastingError,
    resolve,
    dismiss,
    moveOn,
    withdraw,
    postpone,
    runTask,
  }
})
