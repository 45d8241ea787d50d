import { computed } from 'vue'
import { hasFigure, type Scene } from '@shared/document/scene'
import { type Task, taskForStudents } from '@shared/document/task'
import { useScene } from '../explore/scene-store'
import { useAsked } from './live-jobs'
import { assessGoal, type ConditionState } from './marking'
import { isSameFigure, recordedScene } from './recorded-scene'

/** How the figure on show stands with a goal. Nothing is assessed again for the clock or the camera. */
export function useLiveGoal(task: () => Task) {
  const scenes = useScene()
  const figure = computed<Scene>((before) => {
    const now = hasFigure(scenes.scene) ? recordedScene(scenes.scene) : scenes.scene
    return before && isSameFigure(before, now) ? before : now
  })
  const states = useAsked<ConditionState[]>([], (ask) => {
    const shown = taskForStudents(task())
    return shown.kind === 'goal' ? assessGoal(shown.conditions, figure.value, ask) : []
  })
  return { figure, states, isMet: computed(() => states.value.length > 0 && states.value.every(({ isMet }) => isMet)) }
}
