import type { Phrase } from '@shared/base/phrase'
import type { Verdict } from '@shared/document/answer-marking'
import { type AnswerSheet, answerTo } from '@shared/document/answers'
import type { Lecture } from '@shared/document/lecture'
import { type PlacedTask, tasksIn } from '@shared/document/lecture-tasks'
import type { TaskContext } from '../common/notices'
import { type Cell, holdsWork, markCell } from './cells'
import { belongingTo, hasTitleOf, type Submission } from './submissions'
import { remarkWords } from './words'

/** One file's marks. */
export interface Row {
  file: string
  sheet: AnswerSheet
  /** The name as it was typed, tidied; empty if there is none. */
  student: string
  cells: Cell[]
  /** Whether a later file has the same name. */
  isOlder: boolean
  /** What the lecturer should know about this file. */
  remarks: Phrase[]
}

export interface Marks {
  tasks: PlacedTask[]
  /** By name, and a student's latest file first. */
  rows: Row[]
  refused: { file: string; problem: Phrase }[]
}

/** The window is given a turn this often, to show progress and to hear Cancel. */
const TURN_MS = 50

export const nameOf = ({ student, file }: Row): string => student || file
export const countOf = (cells: readonly Cell[], wanted: Verdict): number =>
  cells.filter(({ verdict }) => verdict === wanted).length

/** Chinese names go by their pinyin, and student 2 before student 10. */
const alphabetically = new Intl.Collator('zh', { numeric: true })

/** A name may be typed in full-width letters, in another case, or with a space on one day and none on the next. */
const identityOf = (student: string) => student.normalize('NFKC').replaceAll(' ', '').toLowerCase()

function remarksOn({ sheet, student, cells }: Row, lecture: Lecture, tasks: PlacedTask[]): Phrase[] {
  const gone = Object.entries(sheet.answers).filter(
    ([id, answer]) => holdsWork(answer) && tasks.every(({ task }) => task.id !== id),
  )
  return [
    ...(student ? [] : [remarkWords.noName]),
    ...(hasTitleOf(lecture, sheet) ? [] : [remarkWords.otherTitle(sheet.lecture)]),
    ...cells.flatMap(({ changed }, place) => (changed ? remarkWords.changed(place + 1, tasks[place].index + 1) : [])),
    ...gone.map(([id]) => remarkWords.gone(id)),
  ]
}

/** Sorts the rows. Of the files under one name the latest counts, and its row names the others. */
function withLatestFirst(rows: Row[]): Row[] {
  const students = new Map<string | Row, Row[]>()
  for (const row of rows.toSorted((a, b) => Date.parse(b.sheet.saved) - Date.parse(a.sheet.saved))) {
    const identity = identityOf(row.student) || row
    students.set(identity, [...(students.get(identity) ?? []), row])
  }
  const byName = [...students.values()].sort(([a], [b]) => alphabetically.compare(nameOf(a), nameOf(b)))
  return byName.flatMap(([latest, ...older]) => {
    const hasMore = ({ cells }: Row) =>
      cells.some(({ answer }, i) => holdsWork(answer) && !holdsWork(latest.cells[i].answer))
    const remarks = [...latest.remarks, ...older.map((row) => remarkWords.older(row.file, hasMore(row)))]
    return [{ ...latest, remarks }, ...older.map((row) => ({ ...row, isOlder: true }))]
  })
}

/** Marks every file again from the lecture's own keys. A file that cannot be marked is listed, and stops no other. */
export async function markAll(lecture: Lecture, submissions: Submission[], work: TaskContext): Promise<Marks> {
  const [tasks, belongs] = [tasksIn(lecture.slides), belongingTo(lecture)]
  const marks: Marks = { tasks, rows: [], refused: [] }
  let lastTurn = performance.now()
  for (const [done, { file, sheet, problem }] of submissions.entries()) {
    if (performance.now() - lastTurn > TURN_MS) {
      work.report(done / submissions.length)
      await new Promise((resolve) => setTimeout(resolve))
      lastTurn = performance.now()
    }
    work.signal.throwIfAborted()
    if (!sheet || !belongs(sheet)) {
      marks.refused.push({ file, problem: problem ?? remarkWords.otherLecture(sheet.lecture) })
      continue
    }
    const student = sheet.student
      .replace(/\p{Cf}/gu, '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
    const row: Row = { file, sheet, student, cells: [], isOlder: false, remarks: [] }
    for (const { task } of tasks) row.cells.push(await markCell(task, answerTo(sheet, task), work.signal))
    marks.rows.push({ ...row, remarks: remarksOn(row, lecture, tasks) })
  }
  return { ...marks, rows: withLatestFirst(marks.rows) }
}
