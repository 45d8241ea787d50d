import { createApp } from 'vue'
import type { RoleChoice } from '@shared/data/common/roles'
import type { RoleQuestion } from '@shared/data/load'
import ColumnChooser from './ColumnChooser.vue'

export type ColumnAnswer = RoleChoice | 'more files' | undefined

/** Shows the dialog, and resolves with nothing if it is cancelled. */
export function askColumns(question: RoleQuestion): Promise<ColumnAnswer> {
  const holder = document.body.appendChild(document.createElement('div'))
  return new Promise((resolve) => {
    const onAnswer = (answer: ColumnAnswer) => {
      dialog.unmount()
      holder.remove()
      resolve(answer)
    }
    const dialog = createApp(ColumnChooser, { question, onAnswer })
    dialog.mount(holder)
  })
}
