import { createApp } from 'vue'
import type { Choice } from '@shared/data/common/roles'
import type { Question } from '@shared/data/load'
import ColumnChooser from './ColumnChooser.vue'

export type ColumnAnswer = Choice | 'more files' | undefined

/** Shows the dialog, and resolves with nothing if it is cancelled. */
export function askColumns(question: Question): Promise<ColumnAnswer> {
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
