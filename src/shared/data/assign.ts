import type { Phrase } from '../base/phrase'
import { isExactRoleName, isLabelName, type Role, roleOf, roles, roleSymbols } from './common/roles'
import type { Column, ColumnGroup, ParsedFile } from './read/parsed-file'

export interface RoleAssignment {
  columns: Map<Role, Column[]>
  /** The roles that no name identified, and that were assigned by the order of the files. */
  byOrder: Role[]
}

/** Thrown when the names do not settle which columns have which role, so that the user must choose. */
export class AmbiguityError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en)
  }
}

/**
 * Finds the groups of a file whose names suggest each role. An exact name, such as `z`, outranks one such as `z_score`.
 */
function groupsByRole({ groups, isTable }: ParsedFile): Map<Role, ColumnGroup[]> {
  const names = groups.map(({ name }) => name.toLowerCase())
  // In a table that also has x and y, a single column z is a spatial coordinate, not the latent.
  const hasAxes = isTable && names.includes('x') && names.includes('y')
  const isAxis = ({ name, columns }: ColumnGroup) => hasAxes && name.toLowerCase() === 'z' && columns.length === 1
  const found = new Map<Role, ColumnGroup[]>()
  for (const role of roles) {
    const claiming = groups.filter((group) => roleOf(group.name) === role && !isAxis(group))
    const plain = claiming.filter(({ name }) => isExactRoleName(name))
    if (claiming.length > 0) found.set(role, plain.length > 0 ? plain : claiming)
  }
  return found
}

function onlyMatch(parsed: ParsedFile, role: Role, groups: ColumnGroup[]): Column[] {
  if (groups.length === 1) return groups[0].columns
  const [first, second] = groups.map(({ name }) => name)
  throw new AmbiguityError({
    en: `${parsed.name}: both "${first}" and "${second}" could be ${roleSymbols[role]}.`,
    zh: `${parsed.name}：“${first}”和“${second}”都可能是 ${roleSymbols[role]}。`,
  })
}

/** Chooses the columns to use when a whole file stands for one role. */
function wholeFileColumns(parsed: ParsedFile, claimed: Map<Role, ColumnGroup[]>): Column[] {
  for (const [role, groups] of claimed) {
    // One long word over one column may be part of a title that happens to have as many words as there are columns.
    const mayBeTitle = parsed.isTable && groups.every(({ name, columns }) => name.length > 2 && columns.length === 1)
    if (!mayBeTitle) return onlyMatch(parsed, role, groups)
  }
  const groups = parsed.groups
    .filter(({ name, columns }) => !isLabelName(name) || columns[0].at(0) % 1)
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

function checkComplete(columns: Map<Role, Column[]>, place: string): void {
  const wanted = columns.has('zNext') || columns.has('hNext') ? roles : roles.slice(0, 2)
  const missing = wanted.filter((role) => !columns.has(role)).map((role) => roleSymbols[role])
  if (missing.length === 0) return
  throw new AmbiguityError({
    en: `${place}: the names do not say which columns or arrays are ${missing.join(' and ')}.`,
    zh: `${place}：无法从名称判断哪些列或数组是 ${missing.join(' 和 ')}。`,
  })
}

const withoutExtension = (name: string) => name.replace(/\.\w+$/, '')

/**
 * Assigns roles by the names inside a file that holds several, then by the file's own name, and last by the order of
 * the files.
 */
export function assignByName(parsedFiles: ParsedFile[]): RoleAssignment {
  const columns = new Map<Role, Column[]>()
  const wholeFiles: { namedRole?: Role; columns: Column[] }[] = []
  for (const parsed of parsedFiles) {
    const claimed = groupsByRole(parsed)
    const name = withoutExtension(parsed.name)
    if (claimed.size > 1 || parsedFiles.length === 1) {
      // A second table of z and h holds the next step, if its name says so.
      const step = parsedFiles.length > 1 && roleOf(`z ${name}`) === 'zNext' && claimed.size === 2 ? 2 : 0
      for (const [role, groups] of claimed) {
        const taken = roles[roles.indexOf(role) + step] ?? role
        if (columns.has(taken))
          throw new AmbiguityError({
            en: `More than one file holds ${roleSymbols[taken]}.`,
            zh: `不止一个文件含有 ${roleSymbols[taken]}。`,
          })
        columns.set(taken, onlyMatch(parsed, role, groups))
      }
    } else if (claimed.size > 0 || !isLabelName(name))
      wholeFiles.push({ namedRole: roleOf(name) ?? [...claimed.keys()][0], columns: wholeFileColumns(parsed, claimed) })
  }

  const unnamed = wholeFiles.filter((file) => {
    const { namedRole } = file
    if (
      !namedRole ||
      columns.has(namedRole) ||
      wholeFiles.some((other) => other !== file && other.namedRole === namedRole)
    )
      return true
    columns.set(namedRole, file.columns)
    return false
  })
  const byOrder = roles.filter((role) => !columns.has(role)).slice(0, unnamed.length)
  byOrder.forEach((role, i) => columns.set(role, unnamed[i].columns))
  checkComplete(columns, parsedFiles.map(({ name }) => name).join(', '))
  return { columns, byOrder }
}
