import { formatDate } from '@vueuse/core'
import { fileNameOf } from '@shared/base/file-names'
import type { Language, Phrase } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { type Answer, type AnswerSheet, answerTo, isAnswered } from '@shared/document/answers'
import { ANSWERS_EXTENSION } from '@shared/document/answers-file'
import { quotable } from '@shared/document/scene-file'
import type { Task } from '@shared/document/task'
import { inLanguage, type Wording } from '@shared/document/wording'
import { deepEqual } from '../../draw/deep-equal'

/** The name comes first, so that a class's files sort by student, and the time tells a later file from an earlier. */
export function answersFileName({ student, lecture, saved }: AnswerSheet, language: Language): string {
  const name = fileNameOf([student, inLanguage(lecture, language)].filter(Boolean).join(' - '), 'answers')
  return `${name} - ${formatDate(new Date(saved), 'YYYY-MM-DD HHmm')}.${ANSWERS_EXTENSION}`
}

const quoted = (words: Wording, language: Language) => `“${quotable(inLanguage(words, language), 60)}”`
const givenIn = ({ choices, number, text, scene }: Answer) => [choices, number, text, scene]

export interface LoadingPlan {
  /** What the student must agree to first. */
  warnings: Phrase[]
  /** Whether what is here is someone else's, and so must not be merged with the file. */
  clears: boolean
}

/** What loading a file would do to the answers here. Throws a `Problem` if it answers none of the tasks. */
export function planLoading(file: AnswerSheet, here: AnswerSheet, tasks: readonly Task[]): LoadingPlan {
  const answered = (sheet: AnswerSheet) => tasks.filter((task) => isAnswered(task, answerTo(sheet, task)))
  const [brought, held] = [answered(file), answered(here)]
  if (brought.length === 0) throw new Problem({ en: 'It answers none of these tasks.', zh: '其中没有这些题目的答案。' })
  const names = new Set([here, file].flatMap(({ student }) => student.toLowerCase() || []))
  const clears = held.length > 0 && names.size > 1
  const replaced = held.filter(
    (task) => brought.includes(task) && !deepEqual(givenIn(answerTo(file, task)), givenIn(answerTo(here, task))),
  ).length
  const warnings = [
    !deepEqual(file.lecture, here.lecture) && {
      en: `This file was saved from a lecture with another title: ${quoted(file.lecture, 'en')}.`,
      zh: `该文件保存自另一个标题的讲座：${quoted(file.lecture, 'zh')}。`,
    },
    clears && {
      en: `The file is from ${quoted(file.student, 'en')}. Loading it erases the answers of ${quoted(here.student, 'en')} here.`,
      zh: `该文件来自${quoted(file.student, 'zh')}。载入会清除此处${quoted(here.student, 'zh')}的答案。`,
    },
    !clears &&
      replaced > 0 && {
        en: `Loading it replaces ${replaced} of the answers here.`,
        zh: `载入会替换此处的 ${replaced} 个答案。`,
      },
  ]
  return { warnings: warnings.filter((warning) => !!warning), clears }
}
