import type { Phrase } from '../base/phrase'
import { isPlain, namesLabel, type Role, roleOf, roles, roleSymbols } from './common/roles'
import type { Column, Group, Source } from './read/source'

export interface Assignment {
  columns: Map<Role, Column[]>
  /** The roles that no name told, and that went by the order of the files. */
  byOrder: Role[]
}

/** The names do not settle which columns are which: the user must. */
export class Ambiguity extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en)
  }
}

/** The groups of a file that claim each role. A plain name outranks a longer one. */
function claims({ groups, isTable }: Source): Map<Role, Group[]> {
  const names = groups.map(({ name }) => name.toLowerCase())
  // After x and y, a lone z is a coordinate.
  const hasAxes = isTable && names.includes('x') && names.includes('y')
  const isAxis = ({ name, columns }: Group) => hasAxes && name.toLowerCase() === 'z' && columns.length === 1
  const found = new Map<Role, Group[]>()
  for (const role of roles) {
    const claiming = groups.filter((group) => roleOf(group.name) === role && !isAxis(group))
    const plain = claiming.filter(({ name }) => isPlain(name))
    if (claiming.length > 0) found.set(role, plain.length > 0 ? plain : claiming)
  }
  return found
}

function sole(source: Source, role: Role, groups: Group[]): Column[] {
  if (groups.length === 1) return groups[0].columns
  const [first, second] = groups.map(({ name }) => name)
  throw new Ambiguity({
    en: `${source.name}: both "${first}" and "${second}" could be ${roleSymbols[role]}.`,
    zh: `${source.name}：“${first}”和“${second}”都可能是 ${roleSymbols[role]}。`,
  })
}

/** The numbers of a file that stands for one role. */
function contents(source: Source, claimed: Map<Role, Group[]>): Column[] {
  for (const [role, groups] of claimed) {
    // One long word over one column may be part of a title that happens to have as many words as there are columns.
    const mayBeTitle = source.isTable && groups.every(({ name, columns }) => name.length > 2 && columns.length === 1)
    if (!mayBeTitle) return sole(source, role, groups)
  }
  const groups = source.groups
    .filter(({ name, columns }) => !namesLabel(name) || columns[0].at(0) % 1)
    .map(({ columns }) => columns.filter(({ kind }) => kind === 'numbers'))
    .filter((columns) => columns.length > 0)
  // Beside dim0, dim1, dim2, a column "step" may or may not be a coordinate.
  if (groups.length === 1 || (source.isTable && groups.length > 1 && groups.every(({ length }) => length === 1)))
    return groups.flat()
  throw new Ambiguity({
    en: `${source.name}: the names do not say which of its ${source.isTable ? 'columns' : 'arrays'} to use.`,
    zh: `${source.name}：无法从名称判断应使用哪些${source.isTable ? '列' : '数组'}。`,
  })
}

function checkComplete(columns: Map<Role, Column[]>, place: string): void {
  const wanted = columns.has('zNext') || columns.has('hNext') ? roles : roles.slice(0, 2)
  const missing = wanted.filter((role) => !columns.has(role)).map((role) => roleSymbols[role])
  if (missing.length === 0) return
  throw new Ambiguity({
    en: `${place}: the names do not say which columns or arrays are ${missing.join(' and ')}.`,
    zh: `${place}：无法从名称判断哪些列或数组是 ${missing.join(' 和 ')}。`,
  })
}

const withoutEnding = (name: string) => name.replace(/\.\w+$/, '')

/** Roles go by the names inside a file that has several, then by the file's own name, and last by order. */
export function assignByName(sources: Source[]): Assignment {
  const columns = new Map<Role, Column[]>()
  const wholeFiles: { told?: Role; columns: Column[] }[] = []
  for (const source of sources) {
    const claimed = claims(source)
    const name = withoutEnding(source.name)
    if (claimed.size > 1 || sources.length === 1) {
      // A second table of z and h holds the next step, if its name says so.
      const step = sources.length > 1 && roleOf(`z ${name}`) === 'zNext' && claimed.size === 2 ? 2 : 0
      for (const [role, groups] of claimed) {
        const taken = roles[roles.indexOf(role) + step] ?? role
        if (columns.has(taken))
          throw new Ambiguity({
            en: `More than one file holds ${roleSymbols[taken]}.`,
            zh: `不止一个文件含有 ${roleSymbols[taken]}。`,
          })
        columns.set(taken, sole(source, role, groups))
      }
    } else if (claimed.size > 0 || !namesLabel(name))
      wholeFiles.push({ told: roleOf(name) ?? [...claimed.keys()][0], columns: contents(source, claimed) })
  }

  const untold = wholeFiles.filter((file) => {
    const { told } = file
    if (!told || columns.has(told) || wholeFiles.some((other) => other !== file && other.told === told)) return true
    columns.set(told, file.columns)
    return false
  })
  const byOrder = roles.filter((role) => !columns.has(role)).slice(0, untold.length)
  byOrder.forEach((role, i) => columns.set(role, untold[i].columns))
  checkComplete(columns, sources.map(({ name }) => name).join(', '))
  return { columns, byOrder }
}
