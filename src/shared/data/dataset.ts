import { sum } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import type { RoleAssignment } from './assign'
import { joinTruncated } from './candidates'
import { type Progress, subProgress } from './common/progress'
import { type Role, roleOf, roles } from './common/roles'
import type { RowSource } from './common/row-source'
import { otherColumns } from './labels'
import { pairingOf } from './pairing'
import { excerpt } from './read/cells'
import type { Column, ParsedFile } from './read/parsed-file'
import type { DataInput } from './report'
import { checkShapes, type Table, transposedNote } from './shapes'
import { checkedSource } from './sources'
import { episodesOf, stepsOf, timeFirstNote, withSharedSteps } from './trajectories'

/** The embeddings of the same samples at one stage of training. */
export interface Checkpoint {
  name: string
  /** The number in its name, if every checkpoint has a different one. */
  step: number | null
  h: RowSource
}

/** A user's data after validation: every value is finite, and every table has the same number of rows. */
export interface Dataset {
  /** Absent if the true latents are not known. There is then a `next` or a `lag`. */
  z?: RowSource
  h: RowSource
  /** The next step of each row. It has a z exactly when the dataset has. */
  next?: { z?: RowSource; h: RowSource }
  /** The first row of each episode, from 0, if the rows are known to be trajectories. */
  episodeStarts?: number[]
  /** Pairs are rows this far apart within an episode, and there are enough of them. It excludes `next`. */
  lag?: number
  /** Two or more, in the order of training. The last is `h`, and `next` is its next step. */
  checkpoints?: Checkpoint[]
  /** The unused columns with the same number of rows, some of which may be labels. */
  others: Column[]
  inputs: DataInput[]
  /** How the files were read, where that could change the result. The figure shows these, so each is short. */
  notes: Phrase[]
}

/** Names the file that some columns came from, and the part of it that they are. */
function originOf(columns: Column[], parsedFiles: ParsedFile[]): Pick<DataInput, 'file' | 'part'> {
  const wanted = new Set(columns)
  const groupsOf = (parsed: ParsedFile) => parsed.groups.filter((group) => group.columns.some((one) => wanted.has(one)))
  const used = parsedFiles.filter((parsed) => groupsOf(parsed).length > 0)
  const groups = used.flatMap(groupsOf)
  const whole = groups.flatMap((group) => group.columns).length === columns.length && /^\d+$/.test(columns[0].name)
  const names = (whole ? groups : columns).map(({ name }) => name)
  return { file: excerpt(used.map(({ name }) => name).join(', '), 120), part: excerpt(joinTruncated(names), 120) }
}

function checkRoles({ columns }: RoleAssignment): void {
  if (columns.has('z') && columns.has('zNext') !== columns.has('hNext'))
    throw new Problem({ en: 'Give both z′ and h′, or neither.', zh: 'z′ 和 h′ 必须同时给出。' })
  if (!columns.has('z') && columns.has('zNext'))
    throw new Problem({ en: 'z′ is given without z.', zh: '给出了 z′，却没有给出 z。' })
}

const readingNotes = ({ notes, unreadable }: ParsedFile): Phrase[] => [
  ...notes,
  ...unreadable
    .slice(0, 2)
    .map(({ problem: { phrase } }) => ({ en: `Left out ${phrase.en}`, zh: `已略过 ${phrase.zh}` })),
]

/** The true latents may be in the files under another name, such as `state`. */
function unnamedZNote(parsedFiles: ParsedFile[], used: Set<Column>, rows: number): Phrase[] {
  const mayBeZ = (column: Column) => !used.has(column) && column.rows === rows && !!(column.at(rows - 1) % 1)
  const names = parsedFiles
    .flatMap(({ groups }) => groups)
    .filter(({ name, columns }) => !roleOf(name) && columns.some(mayBeZ))
    .map(({ name }) => name)
  const listed = excerpt(joinTruncated(names, 4), 60)
  if (!listed) return []
  return [{ en: `Nothing is named z; not used: ${listed}.`, zh: `没有名为 z 的数据；未使用：${listed}。` }]
}

/** Checks the values of each table, and reports progress by their count. */
function sourcesOf(tables: Table[], report: Progress): RowSource[] {
  const widths = tables.map(({ columns }) => columns.length)
  const shareBefore = (i: number) => sum(widths.slice(0, i)) / sum(widths)
  return tables.map(({ columns }, i) => checkedSource(columns, subProgress(report, shareBefore(i), shareBefore(i + 1))))
}

export function datasetOf(
  parsedFiles: ParsedFile[],
  assignment: RoleAssignment,
  report: Progress,
  lag?: number,
): Dataset {
  checkRoles(assignment)
  const { stages, byOrder } = assignment
  const present = roles.filter((role) => assignment.columns.has(role))
  const given = [
    ...present.map((role) => ({ role, columns: assignment.columns.get(role) ?? [] })),
    ...(stages ?? []).slice(0, -1).map(({ columns }) => ({ role: 'h' as Role, columns })),
  ]
  const shaped = withSharedSteps(given.map(({ columns }) => columns))
  const all = given.map(({ role, columns }, i) => ({ role, ...originOf(columns, parsedFiles), columns: shaped[i] }))
  const tables = all.slice(0, present.length)
  checkShapes(tables, all.slice(present.length))

  const [[{ rows }]] = shaped
  const used = new Set(given.flatMap(({ columns }) => columns))
  const labels = otherColumns(parsedFiles, used, rows, shaped.map(stepsOf).find(Boolean))
  const place = tables[present.indexOf('h')].file
  const { notes, ...pairing } = pairingOf(episodesOf(shaped, labels.others), { place, rows, roles: present, lag })

  const sources = sourcesOf(all, report)
  const sourceFor = (role: Role): RowSource | undefined => sources[present.indexOf(role)]
  const [z, hNext] = [sourceFor('z'), sourceFor('hNext')]
  const h = sources[present.indexOf('h')]
  return {
    z,
    h,
    next: hNext && { z: sourceFor('zNext'), h: hNext },
    ...pairing,
    checkpoints: stages?.map(({ name, step }, i) => ({ name, step, h: sources[present.length + i] ?? h })),
    others: labels.others,
    inputs: tables.map(({ columns, ...input }) => ({
      ...input,
      width: columns.length,
      byOrder: byOrder.includes(input.role),
    })),
    notes: [
      ...assignment.notes,
      ...transposedNote(tables),
      ...timeFirstNote(shaped.find(stepsOf) ?? shaped[0]),
      ...notes,
      ...(z || assignment.isChosen ? [] : unnamedZNote(parsedFiles, used, rows)),
      ...labels.notes,
      ...parsedFiles.flatMap(readingNotes),
    ],
  }
}
