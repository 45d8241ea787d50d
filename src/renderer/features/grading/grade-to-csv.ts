import type { Language, Phrase } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import type { Lecture } from '@shared/document/lecture'
import { tasksIn } from '@shared/document/lecture-tasks'
import type { OpenedFile } from '@shared/protocol/calls'
import type { TaskContext } from '../common/notices'
import { markAll } from './marks'
import { marksTable, saveMarks } from './marks-csv'
import { refusalsIn, remarksIn } from './remarks'
import { readSubmission } from './submissions'
import { words } from './words'

/** The work of `mehler-lab grade`. Returns what the lecturer should know about the files. */
export async function gradeToCsv(
  lecture: Lecture,
  files: OpenedFile[],
  language: Language,
  work: TaskContext,
): Promise<Phrase[]> {
  if (tasksIn(lecture.slides).length === 0) throw new Problem(words.noTasks)
  const marks = await markAll(lecture, files.map(readSubmission), work)
  const refusals = refusalsIn(marks)
  if (marks.rows.length === 0) throw new Problem(words.noneMarked(refusals))
  const latest = marks.rows.filter(({ isOlder }) => !isOlder)
  await saveMarks(lecture, marksTable(marks.tasks, latest, language), language)
  return [...refusals, ...remarksIn(marks)]
}
