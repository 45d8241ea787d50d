import { grouped, range } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { isEpisodeName, isLabelName, wordsOf } from './common/roles'
import { type Part, stemOf } from './parts'
import { excerpt } from './read/cells'
import type { Column, ParsedFile } from './read/parsed-file'
import { sampleLimits } from './sample'
import { asTrajectories } from './trajectories'

/** Whether the columns are a single one of a few whole numbers that repeat, as the classes of the samples are. */
export function holdsClasses([column, second]: Column[]): boolean {
  if (second) return false
  const most = Math.min(sampleLimits.categories, column.rows / 2)
  const classes = new Set<number>()
  for (let row = 0; row < column.rows; row++)
    if (!Number.isInteger(column.at(row)) || classes.add(column.at(row)).size > most) return false
  return true
}

/** Whether a whole file with numbers in it is labels all the same: classes, or words beside whole numbers. */
export function looksLikeLabels({ file, group, role, columns }: Part): boolean {
  if (group !== undefined || (role && !wordsOf(stemOf(file)).some(isLabelName))) return false
  const hasWords = file.groups.some((group) => group.columns.some(({ kind }) => kind === 'text'))
  const isWhole = ({ rows, at }: Column) => range(0, Math.min(rows, 100) - 1).every((row) => Number.isInteger(at(row)))
  return hasWords ? columns.every(isWhole) : holdsClasses(columns)
}

/** A column of `rows` rows, each of which is some row of another. */
const reindexed = (column: Column, rows: number, rowOf: (row: number) => number, name = column.name): Column => ({
  name,
  rows,
  kind: column.kind,
  at: (row) => column.at(rowOf(row)),
  textAt: (row) => column.textAt(rowOf(row)),
  fault: (row) => column.fault(rowOf(row)),
})

/** Fits a column to the samples: it has a value for each of them, or one for each episode, perhaps under a heading. */
function fitted(column: Column, { mayHaveHeading }: ParsedFile, rows: number, steps = 1): Column | undefined {
  for (const run of [1, steps]) {
    const spare = column.rows - rows / run
    if (spare === 0 && run === 1) return column
    if (spare !== 0 && !(spare === 1 && mayHaveHeading)) continue
    const heading = spare === 1 ? excerpt(column.textAt(0) ?? '', 100) : ''
    return reindexed(column, rows, (row) => spare + Math.floor(row / run), heading || column.name)
  }
  return undefined
}

function wrongCountNote(place: string, count: number, rows: number): Phrase {
  return {
    en: `Left out ${excerpt(place, 60)}: it has ${grouped(count)} rows against ${grouped(rows)}.`,
    zh: `已略过 ${excerpt(place, 60)}：它有 ${grouped(count)} 行，而数据有 ${grouped(rows)} 行。`,
  }
}

/** Finds the unused columns that describe the samples, and notes the labels that have another number of rows. */
export function otherColumns(parsedFiles: ParsedFile[], used: Set<Column>, rows: number, steps?: number) {
  const [others, notes]: [Column[], Phrase[]] = [[], []]
  for (const parsed of parsedFiles) {
    const isSideFile = !parsed.groups.some(({ columns }) => columns.some((column) => used.has(column)))
    let misfit: Phrase | undefined
    for (const group of parsed.groups) {
      const unused = group.columns.filter((column) => !used.has(column) && column.kind !== 'index')
      const overTime = steps && unused.length > 0 && asTrajectories(unused, rows, steps)
      if (!overTime && group.columns.length > 1 && group.columns.every(({ kind }) => kind !== 'text')) continue
      for (const column of overTime ? [overTime] : unused) {
        const found = fitted(column, parsed, rows, steps)
        const isNamed = /\D/.test(group.name)
        const name = isNamed ? group.name : isEpisodeName(stemOf(parsed)) ? stemOf(parsed) : group.name || parsed.name
        if (found) others.push(/^\d+$/.test(found.name) ? { ...found, name } : found)
        else if (isSideFile || isLabelName(name) || isEpisodeName(name))
          misfit ??= wrongCountNote(isSideFile ? parsed.name : `${parsed.name}, ${name}`, column.rows, rows)
      }
    }
    if (misfit) notes.push(misfit)
  }
  return { others, notes }
}
