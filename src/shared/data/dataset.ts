import { grouped } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import { zeroRows } from '../math/rows'
import type { RoleAssignment } from './assign'
import { joinTruncated } from './candidates'
import { checkShape, dataLimits, problemIn } from './common/limits'
import { type Role, roles, roleSymbols } from './common/roles'
import { type RowSource, sourceOf } from './common/row-source'
import { excerpt, isUsable } from './read/cells'
import type { Column, ParsedFile } from './read/parsed-file'
import type { DataInput } from './report'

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

/** A value of smaller magnitude counts as 0, so that no ratio of variances overflows. */
const NEGLIGIBLE = 1e-30

function gather(columns: Column[]): RowSource {
  const [{ rows }] = columns
  const { values, width } = zeroRows(rows, columns.length)
  for (let i = 0; i < rows; i++)
    for (let j = 0; j < width; j++) {
      const value = columns[j].at(i)
      if (!isUsable(value)) throw columns[j].fault(i)
      if (Math.abs(value) > NEGLIGIBLE) values[i * width + j] = value
    }
  return sourceOf({ values, width })
}

function describe(role: Role, columns: Column[], parsedFiles: ParsedFile[], byOrder: boolean): DataInput {
  const wanted = new Set(columns)
  const groupsOf = (parsed: ParsedFile) => parsed.groups.filter((group) => group.columns.some((one) => wanted.has(one)))
  const used = parsedFiles.filter((parsed) => groupsOf(parsed).length > 0)
  const groups = used.flatMap(groupsOf)
  const whole = groups.flatMap((group) => group.columns).length === columns.length && /^\d+$/.test(columns[0].name)
  const names = (whole ? groups : columns).map(({ name }) => name)
  const file = excerpt(used.map(({ name }) => name).join(', '), 120)
  return { role, file, part: excerpt(joinTruncated(names), 120), width: columns.length, byOrder }
}

const titleOf = ({ role, file }: DataInput) => `${roleSymbols[role]} (${file})`

function checkAgree(a: DataInput, b: DataInput, counts: number[], unit: Phrase): void {
  if (counts[0] === counts[1]) return
  const [first, second] = counts.map(grouped)
  throw new Problem({
    en: `${titleOf(a)} and ${titleOf(b)} do not match: ${first} ${unit.en} against ${second}.`,
    zh: `${titleOf(a)} 与 ${titleOf(b)} 不匹配：分别有 ${first} ${unit.zh}和 ${second} ${unit.zh}。`,
  })
}

function checkEnoughRows({ file }: DataInput, rows: number, width: number): void {
  const needed = width + dataLimits.minRows
  if (rows >= needed) return
  throw problemIn(file, {
    en: `too few rows: ${rows}, where ${width} dimensions need at least ${needed}. Each row must be one sample.`,
    zh: `行数太少：只有 ${rows} 行，而 ${width} 维至少需要 ${needed} 行。每行应是一个样本。`,
  })
}

export function datasetOf(parsedFiles: ParsedFile[], assignment: RoleAssignment): Dataset {
  const taken = roles.flatMap((role) => {
    const columns = assignment.columns.get(role)
    return columns ? { columns, input: describe(role, columns, parsedFiles, assignment.byOrder.includes(role)) } : []
  })
  const inputs = taken.map(({ input }) => input)
  const [{ rows }] = taken[0].columns
  if (assignment.columns.has('zNext') !== assignment.columns.has('hNext'))
    throw new Problem({ en: 'Give both z′ and h′, or neither.', zh: 'z′ 和 h′ 必须同时给出。' })
  taken.forEach(({ columns, input }, i) => {
    for (const column of columns) checkAgree(inputs[0], input, [rows, column.rows], { en: 'rows', zh: '行' })
    checkAgree(inputs[i % 2], input, [inputs[i % 2].width, input.width], { en: 'columns', zh: '列' })
    checkShape(titleOf(input), rows, input.width)
  })
  checkEnoughRows(inputs[0], rows, Math.max(inputs[0].width, inputs[1].width))

  const [z, h, zNext, hNext] = taken.map(({ columns }) => gather(columns))
  const used = new Set(taken.flatMap(({ columns }) => columns))
  const others = parsedFiles.flatMap((parsed) =>
    parsed.groups
      .filter(({ columns }) => columns.length === 1 || columns.some(({ kind }) => kind === 'text'))
      .flatMap(({ name, columns }) =>
        columns
          .filter((column) => !used.has(column) && column.kind !== 'index' && column.rows === rows)
          .map((column) => (/^\d+$/.test(column.name) ? { ...column, name: name || parsed.name } : column)),
      ),
  )
  const notes = parsedFiles.flatMap(({ notes, unreadable }) => [
    ...notes,
    ...unreadable
      .slice(0, 2)
      .map(({ problem: { phrase } }) => ({ en: `Left out ${phrase.en}`, zh: `已略过 ${phrase.zh}` })),
  ])
  return { z, h, next: zNext && { z: zNext, h: hNext }, others, inputs, notes }
}
