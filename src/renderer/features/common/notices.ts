import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { describeError } from '@shared/base/problem'

const NOTICE_MS = 4000

interface Notice {
  message: Phrase
  isError: boolean
}

export interface TaskContext {
  signal: AbortSignal
  /** Progress runs from 0 to 1. */
  report(progress: number): void
}

/** Messages to the user, and the one long task that may be under way. */
export const useNotices = defineStore('notices', () => {
  const notice = shallowRef<Notice>()
  const task = shallowRef<{ label: Phrase; cancel(): void }>()
  const progress = ref<number>()

  function showMessage(message: Phrase): void {
    const shown = (notice.value = { message, isError: false })
    setTimeout(() => notice.value === shown && dismiss(), NOTICE_MS)
  }

  /** An error stays until it is dismissed. */
  function showError(error: unknown): void {
    notice.value = { message: describeError(error), isError: true }
  }

  function dismiss(): void {
    notice.value = undefined
  }

  /** Shows progress and a way to cancel, and reports any failure. Nothing comes back from work that did not finish. */
  async function runTask<T>(label: Phrase, work: (work: TaskContext) => Promise<T>): Promise<T | undefined> {
    if (task.value) {
      showMessage({ en: 'Wait for the task under way, or cancel it.', zh: '请等待当前任务完成，或将其取消。' })
      return undefined
    }
    const controller = new AbortController()
    task.value = { label, cancel: () => controller.abort() }
    progress.value = undefined
    dismiss()
    try {
      return await work({ signal: controller.signal, report: (share) => (progress.value = share) })
    } catch (error) {
      if (!controller.signal.aborted) showError(error)
      return undefined
    } finally {
      task.value = undefined
    }
  }

  return { notice, task, progress, showMessage, showError, dismiss, runTask }
})
