import type { Phrase } from '@shared/base/phrase'
import { inLanguage } from '@shared/document/wording'
import type { Words } from './marks'

/** The two sides of a comparison. A is pinned, and B is the scene itself. */
export const sideNames = ['A', 'B'] as const
export type SideName = (typeof sideNames)[number]

/** The id of a side's part or grip. B keeps the plain ones, so that ink and focus stay with it on pinning. */
export const idOn = (side: SideName, id: string): string => (side === 'A' ? `a:${id}` : id)

/** The side that an id is on, and what that side's figure calls it. */
export const parseId = (id: string): { side: SideName; id: string } =>
  id.startsWith('a:') ? { side: 'A', id: id.slice(2) } : { side: 'B', id }

/** Words that hold for one side only. */
export const saidOf = (side: SideName, words: Words): Phrase => ({
  en: `${side}: ${inLanguage(words, 'en')}`,
  zh: `${side}：${inLanguage(words, 'zh')}`,
})

/** Two sides' statements as one list: what both say is said once, and the rest names its side. */
export function saidOfBoth(a: Words[], b: Words[]): Words[] {
  const isIn = (list: Words[], words: Words) =>
    list.some((other) => inLanguage(other, 'en') === inLanguage(words, 'en'))
  const only = (side: SideName, own: Words[], others: Words[]) =>
    own.flatMap((words) => (isIn(others, words) ? [] : saidOf(side, words)))
  return [...only('A', a, b), ...only('B', b, a), ...b.filter((words) => isIn(a, words))]
}
