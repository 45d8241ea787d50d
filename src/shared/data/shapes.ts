import { grouped } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import { checkShape, dataLimits, problemIn, units } from './common/limits'
import { nextRole, type Role, roleSymbols } from './common/roles'
import type { Column } from './read/parsed-file'
import { stepsOf } from './trajectories'

/** The columns that were taken for a role, and the file that they came from. */
export interface Table {
  role: Role
  file: string
  columns: Column[]
}

const titleOf = ({ role, file }: Table) => `${roleSymbols[role]} (${file})`
const rowsOf = ({ columns }: Table) => columns[0].rows

const NO_HINT = { en: '', zh: '' }
const TRANSPOSE_HINT = {
  en: ' Each row must be one sample: if an array is transposed, save x.T.',
  zh: '每行应是一个样本：若数组是转置的，请保存 x.T。',
}

const mismatch = (a: Table, b: Table, { en, zh }: Phrase, hint: Phrase = NO_HINT) =>
  new Problem({
    en: `${titleOf(a)} and ${titleOf(b)} do not match: ${en}.${hint.en}`,
    zh: `${titleOf(a)} 与 ${titleOf(b)} 不匹配：${zh}。${hint.zh}`,
  })

function checkAgree(a: Table, b: Table, counts: number[], unit: Phrase, hint?: Phrase): void {
  if (counts[0] === counts[1]) return
  const [first, second] = counts.map(grouped)
  const cause = { en: `${first} ${unit.en} against ${second}`, zh: `分别有 ${first} ${unit.zh}和 ${second} ${unit.zh}` }
  throw mismatch(a, b, cause, hint)
}

function checkSameEpisodes(a: Table, b: Table): void {
  const [first, second] = [a, b].map((table) => {
    const steps = stepsOf(table.columns)
    return steps && `${grouped(rowsOf(table) / steps)} × ${grouped(steps)}`
  })
  if (!first || !second || first === second) return
  throw mismatch(a, b, {
    en: `episodes × steps are ${first} against ${second}`,
    zh: `轨迹数 × 步数分别为 ${first} 和 ${second}`,
  })
}

/** Says why two tables may have different numbers of rows, where their shapes suggest a reason. */
function hintOn(a: Table, b: Table): Phrase | undefined {
  const shape = [a, b].find(({ columns }) => stepsOf(columns))?.columns[0].array?.shape.join(', ')
  if (shape)
    return {
      en: ` The shape (${shape}) is read as (episodes, time, dimensions).`,
      zh: `形状 (${shape}) 按 (轨迹数, 时间步数, 维数) 读取。`,
    }
  const [first, second] = [a, b].map(({ columns }) => columns.length)
  const areBothTransposed = first === second && first > Math.max(rowsOf(a), rowsOf(b))
  return areBothTransposed || first === rowsOf(b) || second === rowsOf(a) ? TRANSPOSE_HINT : undefined
}

function checkEnoughRows(table: Table): void {
  const [rows, needed] = [rowsOf(table), dataLimits.minRows]
  if (rows >= needed) return
  const hint = table.columns.length >= needed ? TRANSPOSE_HINT : NO_HINT
  throw problemIn(table.file, {
    en: `too few rows: ${rows}, where at least ${needed} are needed.${hint.en}`,
    zh: `行数太少：只有 ${rows} 行，至少需要 ${needed} 行。${hint.zh}`,
  })
}

/** Checks that the tables describe the same samples. `earlier` are the checkpoints before h, of any width. */
export function checkShapes(tables: Table[], earlier: Table[]): void {
  const all = [...tables, ...earlier]
  const [first] = all
  const shaped = all.find(({ columns }) => stepsOf(columns)) ?? first
  for (const table of all) {
    checkSameEpisodes(shaped, table)
    const odd = table.columns.find(({ rows }) => rows !== rowsOf(first))
    if (odd) checkAgree(first, table, [rowsOf(first), odd.rows], units.rows, hintOn(first, table))
    const now = tables.find(({ role }) => role !== table.role && nextRole[role] === table.role)
    if (now) checkAgree(now, table, [now.columns.length, table.columns.length], units.columns)
    checkShape(titleOf(table), rowsOf(first), table.columns.length)
  }
  checkEnoughRows(first)
}

/** A wide h is ordinary, but a z that is as wide, with more columns than rows, suggests that both are transposed. */
export function transposedNote([first, second]: Table[]): Phrase[] {
  const { length: width } = first.columns
  if (first.role !== 'z' || width <= rowsOf(first) || width !== second.columns.length) return []
  return [
    {
      en: 'z and h both have more columns than rows; if they are transposed, save x.T.',
      zh: 'z 和 h 的列数都多于行数；若它们是转置的，请保存 x.T。',
    },
  ]
}
