import { type App, type Component, createApp } from 'vue'
import type { RoleChoice } from '@shared/data/common/roles'
import type { RoleQuestion } from '@shared/data/load'
import type { PairsOutline } from '@shared/data/observations/load'
import ColumnChooser from './ColumnChooser.vue'
import LagDialog from './LagDialog.vue'
import LatentsDialog from './LatentsDialog.vue'

/** What the user has said about how to read some files. */
export interface Reading {
  choice?: RoleChoice
  lag?: number
}

export type ColumnAnswer = Reading | 'more files' | undefined

/** Shows a dialog, and resolves with nothing if it is cancelled. */
function ask<Answer>(component: Component, props: Record<string, unknown>): Promise<Answer | undefined> {
  const holder = document.body.appendChild(document.createElement('div'))
  return new Promise((resolve) => {
    const onAnswer = (answer?: Answer) => {
      dialog.unmount()
      holder.remove()
      resolve(answer)
    }
    const dialog: App = createApp(component, { ...props, onAnswer })
    dialog.mount(holder)
  })
}

export const askColumns = (question: RoleQuestion, reading: Reading) =>
  ask<ColumnAnswer>(ColumnChooser, { question, reading })

export const askLag = (props: { initial: number; needsFiles: boolean }) => ask<number>(LagDialog, props)

export const askLatents = (props: { outline: PairsOutline; initial: number; mayJudge: boolean }) =>
  ask<number | 'judge'>(LatentsDialog, props)
