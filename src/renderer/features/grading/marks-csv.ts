import { fileNameOf } from '@shared/base/file-names'
import type { Language, Phrase } from '@shared/base/phrase'
import type { Verdict } from '@shared/document/answer-marking'
import { readNumber } from '@shared/document/answer-number'
import type { Answer } from '@shared/document/answers'
import type { Lecture } from '@shared/document/lecture'
import type { PlacedTask } from '@shared/document/lecture-tasks'
import type { Task } from '@shared/document/task'
import { inLanguage } from '@shared/document/wording'
import { choiceLetter } from '../../figure/layout/question-card'
import type { Table } from '../../figure/panel'
import { host } from '../../host'
import { tableToCsv } from '../common/csv'
import { type Cell, conditionValue } from './cells'
import { countOf, type Row } from './marks'
import { columnWords, remarkWords } from './words'

/** What a person is to mark is left empty, to be filled in. */
const points: Record<Verdict, number | ''> = { right: 1, wrong: 0, unanswered: 0, lecturer: '' }

export const lettersOf = (places: readonly number[] = []): string => places.toSorted().map(choiceLetter).join(' ')

/** Whatever was ticked or typed, for a task of whichever kind. */
export const writtenIn = ({ choices, number, text }: Answer): string =>
  [lettersOf(choices), number, text].filter(Boolean).join('\n')

function answerIn({ answer, conditions }: Cell, { kind }: Task, language: Language): string | number {
  if (conditions.length > 0) return conditions.map((state) => conditionValue(state)[language]).join('; ')
  if (kind === 'choice' && answer.choices?.length) return lettersOf(answer.choices)
  // A spreadsheet would take 1/4 for a date.
  if (kind === 'number' && answer.number) return readNumber(answer.number).value ?? answer.number
  return (kind === 'text' && answer.text) || writtenIn(answer)
}

/** A row's remarks, and then why some of its marks are empty. */
function remarksOf({ remarks, cells }: Row): Phrase[] {
  const unmarked = cells.flatMap(({ verdict }, place) => (verdict === 'lecturer' ? place + 1 : []))
  return unmarked.length > 0 ? [...remarks, remarkWords.toMark(unmarked)] : remarks
}

/** One line for each of the rows, with its totals, and a mark and an answer for each task. */
export function marksTable(tasks: PlacedTask[], rows: Row[], language: Language): Table {
  const { student, right, wrong, unanswered, lecturer, solutions, file, saved, remarks, mark, answer } = columnWords
  const ofTasks = tasks.flatMap(({ index }, place) => [mark(place + 1, index + 1), answer(place + 1, index + 1)])
  const columns = [student, right, wrong, unanswered, lecturer, ...ofTasks, solutions, file, saved, remarks]
  return {
    name: 'marks',
    columns: columns.map((heading) => heading[language]),
    rows: rows.map((row) => [
      row.student,
      ...(['right', 'wrong', 'unanswered', 'lecturer'] as const).map((verdict) => countOf(row.cells, verdict)),
      ...row.cells.flatMap((cell, place) => [points[cell.verdict], answerIn(cell, tasks[place].task, language)]),
      row.cells.filter((cell) => cell.answer.sawSolution).length,
      row.file,
      row.sheet.saved,
      remarksOf(row)
        .map((remark) => remark[language])
        .join(' '),
    ]),
  }
}

/** Returns the name that it was saved under; nothing, if the user cancelled. */
export function saveMarks({ title }: Lecture, table: Table, language: Language): Promise<string | undefined> {
  const name = `${fileNameOf(inLanguage(title, language), 'mehler-lab')} ${columnWords.marks[language]}.csv`
  return host.call('saveFile', { name, bytes: new TextEncoder().encode(tableToCsv(table)) })
}
