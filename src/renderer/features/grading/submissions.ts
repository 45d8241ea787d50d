import type { Phrase } from '@shared/base/phrase'
import { describeError } from '@shared/base/problem'
import { type AnswerSheet, taskDigest } from '@shared/document/answers'
import { answersFromBytes } from '@shared/document/answers-file'
import type { Lecture } from '@shared/document/lecture'
import { tasksIn } from '@shared/document/lecture-tasks'
import type { Wording } from '@shared/document/wording'
import type { OpenedFile } from '@shared/protocol/calls'

/** A file that was handed in: what it holds, or why it cannot be read. */
export type Submission = { file: string } & (
  { sheet: AnswerSheet; problem?: undefined } | { sheet?: undefined; problem: Phrase }
)

export function readSubmission({ name: file, bytes, problem }: OpenedFile): Submission {
  try {
    return problem ? { file, problem } : { file, sheet: answersFromBytes(bytes) }
  } catch (error) {
    return { file, problem: describeError(error) }
  }
}

const spellingsOf = (title: Wording) => (typeof title === 'string' ? [title] : Object.values(title))

export const hasTitleOf = ({ title }: Lecture, { lecture }: AnswerSheet): boolean =>
  spellingsOf(lecture).some((spelling) => spellingsOf(title).includes(spelling))

/**
 * Makes a test of whether answers are to this lecture. A title alone cannot tell, since lectures are renamed or have
 * none, and nor can ids, since two files written by hand may both count from “q1”.
 */
export function belongingTo(lecture: Lecture): (sheet: AnswerSheet) => boolean {
  const digests = new Map(tasksIn(lecture.slides).map(({ task }) => [task.id, taskDigest(task)]))
  return (sheet) => {
    const answers = Object.entries(sheet.answers)
    const known = answers.filter(([id]) => digests.has(id))
    if (hasTitleOf(lecture, sheet)) return known.length > 0 || answers.length === 0
    return known.filter(([id, { asked }]) => !asked || asked === digests.get(id)).length > answers.length / 2
  }
}
