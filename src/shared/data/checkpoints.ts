import type { Phrase } from '../base/phrase'
import { AmbiguityError } from './ambiguity'
import { isExactRoleName, wordsOf } from './common/roles'
import { type Part, stemOf } from './parts'
import { excerpt } from './read/cells'
import type { Column } from './read/parsed-file'
import { orderStages } from './stages'

/** A checkpoint whose values have not been read yet. */
export interface Stage {
  name: string
  step: number | null
  columns: Column[]
}

/** Names each part by what tells it from the others: its group, its file or both. */
function namesOf(parts: Part[], nameOfFile: (file: Part['file']) => string): string[] {
  const isOneFile = parts.every(({ file }) => file === parts[0].file)
  const sharesFile = (part: Part) => parts.some((other) => other !== part && other.file === part.file)
  return parts.map((part) =>
    [isOneFile ? '' : nameOfFile(part.file), sharesFile(part) ? part.group : ''].filter(Boolean).join(':'),
  )
}

/** Puts two or more parts in the order of training, with a note unless their names say all of it. */
export function stagesOf(parts: Part[]): { stages: Stage[]; last: Part; notes: Phrase[] } {
  const stems = namesOf(parts, stemOf)
  // In an archive, a plain h beside h_epoch1 and h_epoch2 is the finished encoder.
  const order = orderStages(stems.map((stem, i) => (parts[i].group && isExactRoleName(stem) ? 'final' : stem)))
  const names = namesOf(parts, ({ name }) => name).map((name, i, all) =>
    all.indexOf(name) === all.lastIndexOf(name) ? name : `${name} (${i + 1})`,
  )
  const stages = order.stages.map(({ index, step }) => ({ name: names[index], step, columns: parts[index].columns }))
  const last = parts[order.stages[stages.length - 1].index]
  const isPlain = stages[0].step !== null && parts.every(({ role }) => role === 'h')
  const [count, name] = [stages.length, excerpt(stages[stages.length - 1].name)]
  const how = order.isByName ? { en: 'of their names', zh: '名称的' } : { en: 'given', zh: '给出的' }
  const note = {
    en: `Taken as ${count} checkpoints, in the order ${how.en}; h is ${name}.`,
    zh: `按${how.zh}顺序视为 ${count} 个检查点；h 取 ${name}。`,
  }
  return { stages, last, notes: isPlain ? [] : [note] }
}

const ownName = ({ file, group }: Part) => group ?? stemOf(file)

/** What the names of a checkpoint and of its next step have in common. */
const stageWords = ({ file, group = '' }: Part) =>
  wordsOf(`${stemOf(file)} ${group}`)
    .filter((word) => word !== 't' && !isExactRoleName(word))
    .join(' ')

/** Finds the next step of the last checkpoint among the parts that are named h′. */
export function nextStepOf(last: Part, candidates: Part[]): { next: Part; notes: Phrase[] } {
  const matching = candidates.filter((part) => stageWords(part) === stageWords(last))
  if (matching.length === 1) return { next: matching[0], notes: [] }
  const [name, next] = [last, candidates[0]].map((part) => excerpt(ownName(part)))
  if (candidates.length === 1 && !/\d/.test(next))
    return {
      next: candidates[0],
      notes: [{ en: `${next} is taken as the next step of ${name}.`, zh: `${next} 被视为 ${name} 的下一步。` }],
    }
  throw new AmbiguityError({
    en: `The names do not say which is the next step of ${name}.`,
    zh: `无法从名称判断哪个是 ${name} 的下一步。`,
  })
}
