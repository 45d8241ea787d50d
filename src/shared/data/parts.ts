import { AmbiguityError } from './ambiguity'
import {
  isEpisodeName,
  isExactRoleName,
  isLabelName,
  isTimedRoleName,
  isTimeName,
  nextRole,
  type Role,
  roleOf,
  roles,
  roleSymbols,
  timeOf,
} from './common/roles'
import type { Column, ColumnGroup, ParsedFile } from './read/parsed-file'
import { countsTraining, mayNameStage } from './stages'

/** Columns that stand together for one role: a whole file, or a group in a file that holds several. */
export interface Part {
  file: ParsedFile
  /** The name of the group. A whole file has none. */
  group?: string
  /** The role that its name suggests. */
  role?: Role
  columns: Column[]
}

export const stemOf = ({ name }: ParsedFile): string => name.replace(/\.(?!\d+$)\w+$/, '')

/** Where the names of a role have two successive times, as `h_t` and `h_t1` have, the later is the next step. */
function withNextSteps<Item extends { role?: Role }>(items: Item[], timeOfItem: (item: Item) => number): Item[] {
  return items.map((item) => {
    const { role } = item
    if (!role || items.some((other) => other.role === nextRole[role])) return item
    const times = new Set(items.filter((other) => other.role === role).map(timeOfItem))
    return times.size === 2 && times.has(timeOfItem(item) - 1) ? { ...item, role: nextRole[role] } : item
  })
}

/** A lone column `z_t1` has lost its number in the name of its group, as if it were the first of several. */
const timeOfGroup = ({ name, columns }: ColumnGroup) =>
  timeOf(columns.length === 1 && /t\d+$/i.test(columns[0].name) ? columns[0].name : name)

/** Single columns `h_epoch1` and `h_epoch2` were joined as if they were two dimensions. */
const splitEpochs = (group: ColumnGroup): ColumnGroup[] =>
  countsTraining(group.name) && !/\d/.test(group.name) && group.columns.every(({ name }) => countsTraining(name))
    ? group.columns.map((column) => ({ name: column.name, columns: [column] }))
    : [group]

/** Finds the checkpoints among several groups that are all named h. */
function stagesAmong(groups: ColumnGroup[], { isTable }: ParsedFile): ColumnGroup[] {
  const plain = groups.filter(({ name }) => isExactRoleName(name))
  // Beside a plain h, or in a table, a bare number may as well be that of a layer or a column.
  const isStage = plain.length > 0 || isTable ? countsTraining : mayNameStage
  const fits = ({ columns }: ColumnGroup) => plain.every((group) => group.columns[0].rows === columns[0].rows)
  const stages = groups.filter((group) => isStage(group.name) && fits(group))
  return stages.length > 0 && plain.length <= 1 ? [...stages, ...plain] : []
}

/** An exact name, such as `z`, outranks `z_t`, and that outranks one such as `z_score`. */
function bestNamed(groups: ColumnGroup[], role: Role, { name: place }: ParsedFile): ColumnGroup {
  const ranks = [isExactRoleName, isTimedRoleName].map((isPlain) => groups.filter(({ name }) => isPlain(name)))
  const [first, second] = ranks.find(({ length }) => length > 0) ?? groups
  if (!second) return first
  throw new AmbiguityError({
    en: `${place}: both "${first.name}" and "${second.name}" could be ${roleSymbols[role]}.`,
    zh: `${place}：“${first.name}”和“${second.name}”都可能是 ${roleSymbols[role]}。`,
  })
}

/** Finds the groups of a file whose names suggest each role. */
function groupsByRole({ groups, isTable }: ParsedFile): Map<Role, ColumnGroup[]> {
  const names = groups.map(({ name }) => name.toLowerCase())
  // In a table that also has x and y, a single column z is a spatial coordinate, not the latent.
  const hasAxes = isTable && names.includes('x') && names.includes('y')
  const isAxis = ({ name, columns }: ColumnGroup) => hasAxes && name.toLowerCase() === 'z' && columns.length === 1
  const named = groups
    .filter((group) => !isAxis(group))
    .flatMap(splitEpochs)
    .map((group) => ({ ...group, role: roleOf(group.name) }))
  const timed = withNextSteps(named, timeOfGroup)
  return new Map(
    roles
      .map((role) => [role, timed.filter((group) => group.role === role)] as const)
      .filter(([, claiming]) => claiming.length > 0),
  )
}

function namedParts(file: ParsedFile, claimed: Map<Role, ColumnGroup[]>, isAmongOthers: boolean): Part[] {
  // A second table of z and h holds the next step, if its name says so.
  const isNext = isAmongOthers && roleOf(`z ${stemOf(file)}`) === 'zNext' && claimed.size === 2
  return [...claimed].flatMap(([role, groups]) => {
    const stages = role === 'h' || role === 'hNext' ? stagesAmong(groups, file) : []
    return (stages.length > 1 ? stages : [bestNamed(groups, role, file)]).map(({ name, columns }) => ({
      file,
      group: name,
      role: isNext ? nextRole[role] : role,
      columns,
    }))
  })
}

/** Chooses the columns to use when a whole file stands for one role. */
function wholeFileColumns(parsed: ParsedFile, claimed: Map<Role, ColumnGroup[]>): Column[] {
  for (const [role, groups] of claimed) {
    // One long word over one column may be part of a title that happens to have as many words as there are columns.
    const mayBeTitle = parsed.isTable && groups.every(({ name, columns }) => name.length > 2 && columns.length === 1)
    if (!mayBeTitle) return bestNamed(groups, role, parsed).columns
  }
  const isEpisode = ({ name, columns }: ColumnGroup) => isEpisodeName(name) && columns.length === 1
  const hasEpisodes = parsed.groups.some(isEpisode)
  const groups = parsed.groups
    .filter(({ name, columns }) => !isLabelName(name) || columns[0].at(0) % 1)
    .filter((group) => !hasEpisodes || !(isEpisode(group) || isTimeName(group.name)))
    .map(({ columns }) => columns.filter(({ kind }) => kind === 'numbers'))
    .filter((columns) => columns.length > 0)
  // Beside dim0, dim1, dim2, a column "step" may or may not be a coordinate.
  if (groups.length === 1 || (parsed.isTable && groups.length > 1 && groups.every(({ length }) => length === 1)))
    return groups.flat()
  throw new AmbiguityError({
    en: `${parsed.name}: the names do not say which of its ${parsed.isTable ? 'columns' : 'arrays'} to use.`,
    zh: `${parsed.name}：无法从名称判断应使用哪些${parsed.isTable ? '列' : '数组'}。`,
  })
}

/** Whether a file only describes the rows of the others, with labels or with the episode of each. */
function describesRows(parsed: ParsedFile): boolean {
  const columns = parsed.groups.flatMap((group) => group.columns)
  if (columns.some(({ kind }) => kind === 'text') && columns.every(({ kind }) => kind !== 'numbers')) return true
  if (groupsByRole(parsed).size > 0) return false
  const marksEpisodes = columns.length === 1 && [stemOf(parsed), columns[0].name].some(isEpisodeName)
  return isLabelName(stemOf(parsed)) || (marksEpisodes && Number.isInteger(columns[0].at(0)))
}

/** Splits the files into parts: by the names inside a file that holds several, and otherwise a part a file. */
export function partsOf(parsedFiles: ParsedFile[]): Part[] {
  const isAlone = parsedFiles.length === 1
  const parts = parsedFiles.flatMap((file): Part[] => {
    if (!isAlone && describesRows(file)) return []
    const claimed = groupsByRole(file)
    const role = roleOf(stemOf(file))
    const holdsSeveral = claimed.size > 1 || stagesAmong(claimed.get('h') ?? [], file).length > 1
    if (holdsSeveral || (isAlone && (claimed.size > 0 || role !== 'h'))) return namedParts(file, claimed, !isAlone)
    return [{ file, role: role ?? [...claimed.keys()][0], columns: wholeFileColumns(file, claimed) }]
  })
  return withNextSteps(parts, ({ file, group }) => timeOf(`${group ?? ''} ${stemOf(file)}`))
}
