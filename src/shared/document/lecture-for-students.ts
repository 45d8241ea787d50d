import type { Lecture, Slide } from './lecture'
import { taskForStudents } from './task'

/** All that a hand-out holds of a lecture: no speaker's notes unless they are asked for, and no withheld answer. */
export function studentsCopy({ title, slides }: Lecture, { notes = false } = {}): Lecture {
  const copy = (slide: Slide): Slide => ({
    ...slide,
    notes: notes ? slide.notes : '',
    ...(slide.task && { task: taskForStudents(slide.task) }),
  })
  return { title, slides: slides.map(copy) }
}
