import * as v from 'valibot'
import { memoize } from '@shared/base/memoize'
import { type Answer, answerSchema, questionOf, shortDigest, taskDigest } from '@shared/document/answers'
import type { Task } from '@shared/document/task'
import type { Wording } from '@shared/document/wording'

// Pages from file:// may all share one storage. So each answer has an entry of its own, named by the lecture's title,
// the task's id and its wording, and is passed on only to a task whose wording is nearly the same.

export const STORAGE_PREFIX = 'mehler-lab/answers/'

type Entries = ReadonlyMap<string, string>

const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ question: v.string(), time: v.number(), answer: answerSchema }),
)

const parseEntry = memoize((text: string) => {
  const parsed = v.safeParse(entrySchema, text)
  return parsed.success ? parsed.output : undefined
}, 256)

const wordingOf = (task: Task) => questionOf(task).join('\n')
const folderOf = (title: Wording, { id, kind }: Task) => `${shortDigest([title, id, kind])}/`

export const studentKey = (title: Wording): string => `${shortDigest(title)}/student`
export const answerKey = (title: Wording, task: Task): string => folderOf(title, task) + taskDigest(task)

export const entryText = (task: Task, answer: Answer): string =>
  JSON.stringify({ question: wordingOf(task), time: Date.now(), answer })

const trigramsOf = (text: string) => new Set(Array.from(text, (_, at) => text.slice(at, at + 3)))

/** Two swapped letters change four trigrams in each text. A longer text may differ in a fifth of them. */
export function isNearlySame(a: string, b: string): boolean {
  const [first, second] = [trigramsOf(a), trigramsOf(b)]
  const shared = [...first].filter((trigram) => second.has(trigram)).length
  const all = first.size + second.size
  return shared > 0 && all - 2 * shared <= Math.max(8, all / 5)
}

/** The entries that answer this task, in this wording or nearly: its own first, and then the newest. */
export function entriesFor(entries: Entries, title: Wording, task: Task): { key: string; answer: Answer }[] {
  const [folder, own, wording] = [folderOf(title, task), answerKey(title, task), wordingOf(task)]
  return [...entries]
    .flatMap(([key, text]) => {
      const entry = key.startsWith(folder) && parseEntry(text)
      return entry && (key === own || isNearlySame(entry.question, wording)) ? [{ key, ...entry }] : []
    })
    .sort((a, b) => +(b.key === own) - +(a.key === own) || b.time - a.time)
}
