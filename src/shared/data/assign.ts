import type { Phrase } from '../base/phrase'
import { AmbiguityError } from './ambiguity'
import { joinTruncated } from './candidates'
import { nextStepOf, type Stage, stagesOf } from './checkpoints'
import { isExactRoleName, presentRole, type Role, roles, roleSymbols } from './common/roles'
import { holdsClasses, looksLikeLabels } from './labels'
import { behavesAsNextStep } from './next-step'
import { type Part, partsOf, stemOf } from './parts'
import { excerpt } from './read/cells'
import type { Column, ParsedFile } from './read/parsed-file'
import { countsTraining, namesTraining } from './stages'
import { withSharedSteps } from './trajectories'

export interface RoleAssignment {
  columns: Map<Role, Column[]>
  /** The roles that no name identified, and that were assigned by the order of the files. */
  byOrder: Role[]
  /** Two or more, in the order of training. The last is h. */
  stages?: Stage[]
  /** Whether the user said which columns have which role. */
  isChosen?: boolean
  notes: Phrase[]
}

type Taken = Map<Role, Part>

const isWholeFile = ({ group }: Part) => group === undefined
const isNextRole = (role: Role) => presentRole[role] !== role
const columnsOf = (taken: Taken) => new Map([...taken].map(([role, { columns }]) => [role, columns]))
const listFiles = (files: ParsedFile[]) => joinTruncated([...new Set(files)].map(({ name }) => name))

function haveSameValues(a: Column[], b: Column[]): boolean {
  if (a.length !== b.length || a[0].rows !== b[0].rows) return false
  for (let row = 0; row < a[0].rows; row++)
    if (a.some((column, j) => !Object.is(column.at(row), b[j].at(row)))) return false
  return true
}

/** An archive saved at each checkpoint repeats z. The copies are dropped, and a different z is refused. */
function withoutCopies(parts: Part[]): Part[] {
  return parts.filter((part) => {
    if (isWholeFile(part) || !part.role || presentRole[part.role] !== 'z') return true
    const [first] = parts.filter((other) => other.role === part.role && !isWholeFile(other))
    if (part === first || haveSameValues(first.columns, part.columns)) return part === first
    throw new AmbiguityError({
      en: `More than one file holds ${roleSymbols[part.role]}, and they differ.`,
      zh: `不止一个文件含有 ${roleSymbols[part.role]}，且内容不同。`,
    })
  })
}

/** Gives each role to the one part that claims it. A name inside a file outranks the name of a file. */
function takeNamed(parts: Part[]): Taken {
  const taken: Taken = new Map()
  for (const role of roles) {
    const claiming = parts.filter((part) => part.role === role)
    const inside = claiming.filter((part) => !isWholeFile(part))
    const [first, second] = inside.length > 0 ? inside : claiming
    if (first && !second) taken.set(role, first)
  }
  return taken
}

/** Whether a file's name says that it is a checkpoint, as `h_epoch1` and `h_100` do, and `emb2` does not. */
function isNamedAsCheckpoint({ file, role }: Part): boolean {
  const stem = stemOf(file)
  return role === 'h' && (countsTraining(stem) || (/\d\d/.test(stem) && isExactRoleName(stem.replace(/\d/g, ''))))
}

/** Takes the remaining files in the order z, h, z′, h′, if that completes two roles or four and is borne out. */
function assignInOrder(named: Taken, rest: Part[]): RoleAssignment | undefined {
  const wanted = roles.slice(0, named.size + rest.length)
  const missing = wanted.filter((role) => !named.has(role))
  if (wanted.length % 2 || missing.length !== rest.length || !rest.every(isWholeFile)) return undefined

  // Names that tell z from h, but not one step from the next, still count.
  const left = new Set(rest)
  const take = (part?: Part) => (part && left.delete(part) ? part : undefined)
  const tellApart = new Set([...named.values(), ...rest].map(({ role }) => role)).size > 1
  const picks = missing
    .map((role) => take([...left].find((part) => tellApart && part.role === presentRole[role])))
    .map((part) => part ?? take([...left][0]) ?? rest[0])
  const isMiscast = (part: Part, i: number) =>
    presentRole[missing[i]] === 'z' && part.role === 'h' && (tellApart || isNamedAsCheckpoint(part))
  if (picks.some(isMiscast)) return undefined

  const columns = columnsOf(new Map([...named, ...missing.map((role, i) => [role, picks[i]] as const)]))
  if (!missing.some(isNextRole)) return { columns, byOrder: missing, notes: [] }
  if (!behavesAsNextStep(withSharedSteps(roles.map((role) => columns.get(role) ?? [])))) return undefined
  const note = {
    en: 'The numbers bear out that z′ and h′ are the next step of z and h.',
    zh: '数值表明 z′ 和 h′ 确是 z 和 h 的下一步。',
  }
  return { columns, byOrder: missing, notes: [note] }
}

function unplaced(parts: Part[]): AmbiguityError {
  const files = listFiles(parts.map(({ file }) => file))
  return new AmbiguityError({
    en: `${files}: neither names nor numbers show a next step or a checkpoint. Name such files z_next and h_next, or h_100 and h_200.`,
    zh: `${files}：名称和数值都无法表明这是下一步还是检查点。请把这类文件命名为 z_next 和 h_next，或 h_100 和 h_200。`,
  })
}

/** Takes one part as z, if any can be, and all that stand for h as checkpoints. */
function assignAgainstOneZ(parts: Part[], named: Taken): RoleAssignment {
  const taken: Taken = new Map([...named].filter(([role]) => presentRole[role] === 'z'))
  const byOrder: Role[] = []
  const notes: Phrase[] = []
  const namesStage = ({ file }: Part) => namesTraining(stemOf(file))
  let free = parts.filter((part) => part.role !== 'hNext' && ![...taken.values()].includes(part))
  if (!taken.has('z') && free.length > 1) {
    const possible = free.filter((part) => part.role !== 'h' && !namesStage(part))
    const z = possible.find(({ role }) => role === 'z') ?? possible[0] ?? free.find(({ role }) => role !== 'h')
    if (z) {
      taken.set('z', z)
      byOrder.push('z')
      free = free.filter((part) => part !== z)
    }
  }

  const likeliest = free.some(({ role }) => role === 'h') ? 'h' : free[0]?.role
  const strays = free.filter((part) => part.role === 'zNext' || (part.role !== likeliest && !namesStage(part)))
  if (strays.length > 0) throw unplaced(strays)
  const found = free.length > 1 ? stagesOf(free) : undefined
  const h = found?.last ?? free.find(({ role }) => role === 'h' || taken.has('z'))
  if (h) taken.set('h', h)
  if (h && h.role !== 'h') byOrder.push('h')
  notes.push(...(found?.notes ?? []))

  const nextSteps = parts.filter(({ role }) => role === 'hNext')
  if (h && nextSteps.length > 0) {
    const matched = found || nextSteps.length > 1 ? nextStepOf(h, nextSteps) : { next: nextSteps[0], notes: [] }
    taken.set('hNext', matched.next)
    notes.push(...matched.notes)
  }
  return { columns: columnsOf(taken), byOrder, stages: found?.stages, notes }
}

function checkComplete({ columns }: RoleAssignment, place: string): void {
  const isWithoutZ = columns.has('h') && !columns.has('z') && !columns.has('zNext')
  const wanted = isWithoutZ ? [] : columns.has('zNext') || columns.has('hNext') ? roles : roles.slice(0, 2)
  const missing = wanted.filter((role) => !columns.has(role)).map((role) => roleSymbols[role])
  if (missing.length === 0) return
  throw new AmbiguityError({
    en: `${place}: the names do not say which columns or arrays are ${missing.join(' and ')}.`,
    zh: `${place}：无法从名称判断哪些列或数组是 ${missing.join(' 和 ')}。`,
  })
}

/** Sets aside the files that look like labels, if z and h are left. Where z is such a file, z′ may be one too. */
function withoutLabels(parts: Part[]): Part[] {
  const kept = parts.filter((part) => !looksLikeLabels(part))
  const z = parts.find(({ role }) => role === 'z') ?? parts[0]
  return kept.length >= 2 && (parts.length !== roles.length || !holdsClasses(z.columns)) ? kept : parts
}

/**
 * Assigns roles by the names inside a file that holds several, then by the file's own name, and last by the order of
 * the files.
 */
export function assignByName(parsedFiles: ParsedFile[]): RoleAssignment {
  const parts = withoutLabels(withoutCopies(partsOf(parsedFiles)))
  const named = takeNamed(parts)
  const rest = parts.filter((part) => ![...named.values()].includes(part))
  if (named.size === roles.length && rest.length > 0 && rest.every(({ role }) => role !== 'h')) {
    const files = excerpt(listFiles(rest.map(({ file }) => file)), 60)
    return { columns: columnsOf(named), byOrder: [], notes: [{ en: `Not used: ${files}.`, zh: `未使用：${files}。` }] }
  }
  const assignment = assignInOrder(named, rest) ?? assignAgainstOneZ(parts, named)
  checkComplete(assignment, listFiles(parsedFiles))
  return assignment
}
