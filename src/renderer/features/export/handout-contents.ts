import { type Phrase, plural } from '@shared/base/phrase'
import type { Lecture, Slide } from '@shared/document/lecture'
import { inScene } from '@shared/document/lecture-file'
import { tasksIn } from '@shared/document/lecture-tasks'
import { hasKey } from '@shared/document/task'
import { isWritten } from '@shared/document/wording'
import { taskFaults } from '../lecture/students-fields'

type Count = (count: number) => Phrase

const things = {
  questions: (n) => ({ en: `The answers to ${plural(n, 'question')}`, zh: `${n} 个课堂问题的答案` }),
  selfChecked: (n) => ({
    en: `The answers and solutions of ${plural(n, 'self-checked task')}`,
    zh: `${n} 道自查题的答案和解答`,
  }),
  withheld: (n) => ({
    en: `The answers and solutions of ${plural(n, 'withheld task')}`,
    zh: `${n} 道不公开题目的答案和解答`,
  }),
  notes: (n) => ({ en: `Your notes on ${plural(n, 'slide')}`, zh: `${n} 张幻灯片的演讲备注` }),
} satisfies Record<string, Count>

/** What a student who reads a hand-out's bytes would find there, and what not. */
export function handoutContents({ slides }: Lecture, withNotes: boolean): { held: Phrase[]; leftOut: Phrase[] } {
  function counted(thing: Count, has: (slide: Slide) => unknown): Phrase[] {
    const count = slides.filter(has).length
    return count > 0 ? [thing(count)] : []
  }
  const notes = counted(things.notes, (slide) => isWritten(slide.notes))
  return {
    held: [
      ...counted(things.questions, ({ scene }) => scene.question),
      ...counted(
        things.selfChecked,
        ({ task }) => task && !task.withheld && (hasKey(task) || isWritten(task.solution)),
      ),
      ...(withNotes ? notes : []),
    ],
    leftOut: [...(withNotes ? [] : notes), ...counted(things.withheld, ({ task }) => task?.withheld)],
  }
}

/** The first fault of each task that has any. */
export const unfinishedTasks = ({ slides }: Lecture): Phrase[] =>
  tasksIn(slides).flatMap(({ index }) =>
    taskFaults(slides[index])
      .slice(0, 1)
      .map((fault) => inScene(index, fault)),
  )
