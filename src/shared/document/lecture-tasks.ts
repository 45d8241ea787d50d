import type { Slide } from './lecture'
import { type Task, taskLimits } from './task'

/** A task with the place of its slide, counted from 0. */
export interface PlacedTask {
  task: Task
  index: number
}

export const tasksIn = (slides: readonly Slide[]): PlacedTask[] =>
  slides.flatMap(({ task }, index) => (task ? { task, index } : []))

/** Room for a hyphen and a count. */
const SUFFIX = 5

/**
 * Gives a new id to each task whose id is taken, by one of the `present` slides or by an earlier one. The same file
 * always gets the same ids, so that answers to a hand-out made from it still find their tasks.
 */
export function withOwnTaskIds(slides: readonly Slide[], present: readonly Slide[] = []): Slide[] {
  const idsOf = (list: readonly Slide[]) => new Set(tasksIn(list).map(({ task }) => task.id))
  const [taken, wanted] = [idsOf(present), idsOf(slides)]
  return slides.map((slide) => {
    const { task } = slide
    if (!task) return slide
    const stem = task.id.slice(0, taskLimits.id - SUFFIX)
    let id = task.id
    for (let count = 2; taken.has(id) || (id !== task.id && wanted.has(id)); count++) id = `${stem}-${count}`
    taken.add(id)
    return id === task.id ? slide : { ...slide, task: { ...task, id } }
  })
}
