import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Marking } from '@shared/document/answer-marking'
import {
  type Answer,
  answerLimits,
  type AnswerSheet,
  answerTo,
  isAnswered,
  noAnswer,
  taskDigest,
} from '@shared/document/answers'
import { type Task, taskForStudents } from '@shared/document/task'
import { useLecture } from '../lecture/store'
import { useStoredEntries } from './browser-storage'
import { useAsked } from './live-jobs'
import { markAnswer } from './marking'
import { answerKey, entriesFor, entryText, STORAGE_PREFIX, studentKey } from './stored-answers'

/** `answered` is unchecked, or saved for the lecturer. A number that cannot be read is still `unanswered`. */
export type Status = 'unanswered' | 'answered' | 'right' | 'wrong'

export type Given = Pick<Answer, 'choices' | 'number' | 'text' | 'scene'>

/** The student's answers to the open lecture. Each change is stored at once. */
export const useAnswers = defineStore('answers', () => {
  const lectures = useLecture()
  const { entries, write, isFailing } = useStoredEntries(STORAGE_PREFIX)
  const title = computed(() => lectures.lecture.title)
  const tasks = computed(() => lectures.slides.flatMap(({ task }) => (task ? [taskForStudents(task)] : [])))

  const answers = computed(() =>
    Object.fromEntries(
      tasks.value.flatMap((task) =>
        entriesFor(entries, title.value, task)
          .slice(0, 1)
          .map(({ answer }) => [task.id, answer]),
      ),
    ),
  )
  const answerOf = (task: Task) => answerTo({ answers: answers.value }, task)

  const markings = useAsked(new Map<string, Marking | undefined>(), (ask) => {
    const mark = (task: Task) =>
      markAnswer(task, answerOf(task), (job, input, slot = '') => ask(job, input, `${task.id}/${slot}`))
    return new Map(tasks.value.map((task) => [task.id, mark(task)]))
  })

  /** There is none while a goal waits for its jobs. */
  const markingOf = ({ id }: Task) => markings.value.get(id)

  function statusOf(task: Task): Status {
    const [answer, marking] = [answerOf(task), markingOf(task)]
    if (!isAnswered(task, answer) || (marking?.problem && task.kind === 'number')) return 'unanswered'
    return answer.checked && (marking?.verdict === 'right' || marking?.verdict === 'wrong')
      ? marking.verdict
      : 'answered'
  }

  const put = (task: Task, answer: Answer) => write(answerKey(title.value, task), entryText(task, answer))
  const change = (task: Task, changes: Partial<Answer>) => put(task, { ...answerOf(task), ...changes })

  /** Checking the same answer again is no further try. */
  function check(task: Task): void {
    const { tries, checked } = answerOf(task)
    change(task, { asked: taskDigest(task), checked: true, tries: Math.min(tries + +!checked, answerLimits.tries) })
  }

  const student = computed({
    get: () => entries.get(studentKey(title.value)) ?? '',
    set: (name) => write(studentKey(title.value), name || undefined),
  })

  function clear(): void {
    student.value = ''
    for (const task of tasks.value) for (const { key } of entriesFor(entries, title.value, task)) write(key)
  }

  /** Takes the sheet's answers. A task that it leaves open keeps the answer that it has here. */
  function load(sheet: AnswerSheet): void {
    if (sheet.student) student.value = sheet.student
    for (const task of tasks.value) {
      const loaded = answerTo(sheet, task)
      if (isAnswered(task, loaded) || (loaded !== noAnswer && answerOf(task) === noAnswer)) put(task, loaded)
    }
  }

  return {
    /** The lecture's tasks, as students get them. */
    tasks,
    student,
    answeredCount: computed(() => tasks.value.filter((task) => statusOf(task) !== 'unanswered').length),
    /** Whether something would be lost with this page, because the browser's storage is blocked or full. */
    isUnkept: isFailing,
    answerOf,
    markingOf,
    statusOf,
    /** A new answer has no verdict until it is checked. */
    give: (task: Task, given: Given) => change(task, { ...given, asked: taskDigest(task), checked: false }),
    /** Lets an answer stand although its task has been reworded. */
    confirm: (task: Task) => change(task, { asked: taskDigest(task) }),
    check,
    noteSeen: (task: Task, seen: 'sawHint' | 'sawSolution') => change(task, { [seen]: true }),
    sheet: (): AnswerSheet => ({
      student: student.value.trim(),
      lecture: title.value,
      saved: new Date().toISOString(),
      answers: answers.value,
    }),
    load,
    clear,
  }
})
