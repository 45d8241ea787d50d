import { grouped, range, sum } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import { dataLimits } from './common/limits'
import { isEpisodeName, isTimeName } from './common/roles'
import { excerpt } from './read/cells'
import type { Column } from './read/parsed-file'

/** Where the episodes start, or why the rows that were marked as episodes cannot be taken as such. */
export interface Episodes {
  starts?: number[]
  doubt?: Phrase
}

/** If an episode's name comes back, shorter runs than this, on average, are shuffled rows and not episodes. */
const SHORTEST_RUN = 5
const SAMPLED_STEPS = 500

/** The rows of each episode, if the columns are of an array shaped (episodes, time, dimensions). */
export const stepsOf = (columns: Column[]): number | undefined => columns[0].array?.steps

/** Reads a whole array of (episodes, time) as one column, if it has these counts. */
export function asTrajectories(columns: Column[], rows: number, steps: number): Column | undefined {
  const [{ array }] = columns
  const isWhole = array?.width === columns.length && columns.every((column) => column.array === array)
  return isWhole && array.width === steps && array.rows * steps === rows ? array.asTrajectories?.() : undefined
}

/** Reads the tables of (episodes, time) as trajectories of one number, where the others show that they are. */
export function withSharedSteps(tables: Column[][]): Column[][] {
  const shapes = tables.map(([{ array }]) => array?.shape ?? [])
  const [episodes, time] = shapes[0]
  // A last axis of length 1 may be left from pooling, but not on every array, behind more columns than rows.
  const isOneNumber = episodes <= time && shapes.every((shape) => String(shape) === String([episodes, time, 1]))
  const model = tables.find(stepsOf)
  const steps = model ? stepsOf(model) : isOneNumber && time
  if (!steps) return tables
  return tables.map((columns) => {
    const column = asTrajectories(columns, model?.[0].rows ?? episodes * time, steps)
    return column ? [column] : columns
  })
}

function episodesInColumn(column: Column, time?: Column): Episodes {
  const name = excerpt(column.name)
  const [starts, seen] = [[] as number[], new Set<string | number>()]
  let last: string | number | undefined
  for (let row = 0; row < column.rows; row++) {
    const episode = column.kind === 'text' ? column.textAt(row) : column.at(row)
    if (episode === undefined || episode === '' || (typeof episode === 'number' && !Number.isInteger(episode)))
      return {
        doubt: {
          en: `"${name}" is not taken as episodes: row ${row + 1} needs a whole number.`,
          zh: `“${name}”未被视为轨迹编号：第 ${row + 1} 行应是整数。`,
        },
      }
    if (episode !== last) starts.push(row)
    else if (time && time.at(row) < time.at(row - 1))
      return {
        doubt: {
          en: `"${name}" is not taken as episodes: "${excerpt(time.name)}" runs backwards at row ${row + 1}.`,
          zh: `“${name}”未被视为轨迹编号：“${excerpt(time.name)}”在第 ${row + 1} 行倒退。`,
        },
      }
    seen.add((last = episode))
  }
  if (seen.size === starts.length || column.rows >= SHORTEST_RUN * starts.length) return { starts }
  return {
    doubt: {
      en: `"${name}" is not taken as episodes: sort the rows by episode, then by time.`,
      zh: `“${name}”未被视为轨迹编号：请先按轨迹、再按时间对各行排序。`,
    },
  }
}

/** Finds the episodes by the shape of an array, or else by the runs of a column named as episodes. */
export function episodesOf(tables: Column[][], others: Column[]): Episodes {
  const steps = tables.map(stepsOf).find(Boolean)
  if (steps) return { starts: range(0, tables[0][0].rows / steps - 1).map((episode) => episode * steps) }
  const column = others.find(({ name }) => isEpisodeName(name))
  const time = others.find(({ name }) => isTimeName(name))
  return column ? episodesInColumn(column, time) : {}
}

/** Many libraries save (time, episodes, dimensions). Rows are then nearer across the first axis than the second. */
export function timeFirstNote(columns: Column[]): Phrase[] {
  const [[{ rows }], steps] = [columns, stepsOf(columns)]
  const count = Math.min(SAMPLED_STEPS, rows - (steps ?? rows))
  if (!steps || count < 50) return []
  const starts = range(0, count - 1)
    .map((i) => Math.floor((i * (rows - steps)) / count))
    .map((row) => (row % steps === steps - 1 ? row - 1 : row))
  const axes = columns.slice(0, 16)
  const change = (gap: number) => sum(starts.flatMap((row) => axes.map(({ at }) => (at(row + gap) - at(row)) ** 2)))
  if (change(steps) >= change(1) / 2) return []
  return [
    {
      en: 'Time seems to be the first axis; if so, save x.swapaxes(0, 1).',
      zh: '第一个轴似乎是时间；若是如此，请保存 x.swapaxes(0, 1)。',
    },
  ]
}

const lengthsOf = (starts: number[], rows: number) => starts.map((start, i) => (starts[i + 1] ?? rows) - start)

/** Makes the error for a lag that leaves too few pairs within the episodes, if it does. */
export function lagProblem(lag: number, starts: number[], rows: number): Problem | undefined {
  const lengths = lengthsOf(starts, rows)
  const pairs = sum(lengths.map((length) => Math.max(0, length - lag)))
  if (pairs >= dataLimits.minRows) return undefined
  const longest = grouped(lengths.reduce((a, b) => Math.max(a, b)))
  return new Problem({
    en: `A lag of ${grouped(lag)} leaves too few pairs: ${pairs}, where at least ${dataLimits.minRows} are needed. The longest trajectory has ${longest} ${longest === '1' ? 'row' : 'rows'}.`,
    zh: `间隔为 ${grouped(lag)} 时样本对太少：只有 ${pairs} 对，至少需要 ${dataLimits.minRows} 对。最长的轨迹有 ${longest} 行。`,
  })
}
