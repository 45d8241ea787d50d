import { defineStore } from 'pinia'
import { defined } from '@shared/document/scene'
import type { Task } from '@shared/document/task'
import { keyName } from '../common/command'
import { useNotices } from '../common/notices'
import { useLecture } from '../lecture/store'
import { words } from './students-words'

/** Random, so that no two lectures share an id and take each other's answers. */
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)

function emptyTask(kind: Task['kind'], id: string): Task {
  const common = { id, text: '', hint: '', solution: '' }
  switch (kind) {
    case 'choice':
      return { kind, ...common, choices: ['', ''], correct: [] }
    case 'number':
      return { kind, ...common, tolerance: 0 }
    case 'text':
      return { kind, ...common }
    case 'goal':
      return { kind, ...common, conditions: [] }
  }
}

/** Edits the current slide's task, as steps of the history. */
export const useTaskEdits = defineStore('task-edits', () => {
  const lectures = useLecture()
  /** Each task as it last was under another kind, so that switching back finds its choices, number or conditions. */
  const setAside = new Map<string, Task>()

  function change(changes: Partial<Task>, gesture?: string): void {
    const task = lectures.slide?.task
    if (task) lectures.revise({ task: defined({ ...task, ...changes }) as Task }, gesture)
  }

  function switchKind(kind: Task['kind']): void {
    const task = lectures.slide?.task
    if (!task || task.kind === kind) return
    const { id, text, hint, solution, withheld } = task
    setAside.set(`${task.kind} ${id}`, task)
    const own = setAside.get(`${kind} ${id}`) ?? emptyTask(kind, id)
    lectures.revise({ task: defined({ ...own, text, hint, solution, withheld }) })
  }

  function remove(): void {
    lectures.revise({ task: undefined })
    useNotices().showMessage(words.removed(keyName('Mod+KeyZ')))
  }

  return { add: () => lectures.revise({ task: emptyTask('choice', newId()) }), change, switchKind, remove }
})
