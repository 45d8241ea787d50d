import * as v from 'valibot'
import { integerBetween } from '../../base/validators'
import { dataLimits } from './limits'

/** The roles that data can have, in the order in which files with no telling name are given them. */
export const roles = ['z', 'h', 'zNext', 'hNext'] as const
export type Role = (typeof roles)[number]

export const roleSymbols: Record<Role, string> = { z: 'z', h: 'h', zNext: 'z′', hNext: 'h′' }

const names = v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.minLength(1), v.maxLength(dataLimits.width))

/** For each role, the names of candidates or of their columns, to be set side by side. */
export const choiceSchema = v.object({
  z: v.optional(names),
  h: names,
  zNext: v.optional(names),
  hNext: v.optional(names),
})
export type RoleChoice = v.InferOutput<typeof choiceSchema>

/** How many rows apart the two samples of a pair are, within a trajectory. */
export const lagSchema = integerBetween({ min: 1, max: dataLimits.rows })

/** The line of Python that saves a suitable file. */
export const SAVE_IN_PYTHON = 'np.savez("run.npz", z=z, h=h, z_next=z_next, h_next=h_next)'

const LATENT = /^(z|latents?)$/
const EMBEDDING = /^(h|embs?|embeds?|embeddings?)$/
const NEXT = /^(next|prime)$/
/** ẑ is an estimate of z, so it is not z. */
const ESTIMATE = /^(hat|pred|predicted|est)$/
const LABEL = /^(labels?|class(es)?|category|cluster|group|targets?|标签|类别)$/
const INDEX = /^(|unnamed( \d+)?|index|idx|id|row|序号)$/
const EPISODE = /^((episodes?|ep|trajs?|trajectory|trajectories) ?(ids?|idx|index|indices|no|num|number)?|回合|轨迹)$/
const TIME = /^(t|times?|(time ?)?steps?|timestamps?|frames?)( ?(ids?|idx|index))?$/

/** The words and numbers of a name, whatever its case and punctuation. */
export const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['′’](?!\p{L})/gu, ' next ')
    .replace(/(?<!\p{L})(?:([zh])(?:next|prime|p)|next([zh]))(?!\p{L})/gu, '$1$2 next')
    .replace(/(?<!\p{L})t(p1(?!\d)|[_ ]?(\+|plus)[_ ]?\d+)/gu, ' next ')
    // In z2_t1 the number of the column comes first, and would not be found as the last one.
    .replace(/(?<=^[zh]_?\d+_)t([01])$/, (_, time) => (time === '1' ? 'next' : 't'))
    .match(/\p{L}+|\d+/gu) ?? []

export function roleOf(name: string): Role | undefined {
  const [latent, embedding, next, estimate] = [LATENT, EMBEDDING, NEXT, ESTIMATE].map((pattern) =>
    wordsOf(name).some((word) => pattern.test(word)),
  )
  if (latent === embedding || (latent && estimate)) return undefined
  return roles[(embedding ? 1 : 0) + (next ? 2 : 0)]
}

/** Whether a name says its role and nothing else, as `z_next` does and `z_score` does not. */
export const isExactRoleName = (name: string): boolean =>
  wordsOf(name).every((word) => [LATENT, EMBEDDING, NEXT].some((pattern) => pattern.test(word)))

/** Whether a name says its role, its time and nothing else, as `z_t` and `z_t1` do. */
export const isTimedRoleName = (name: string): boolean =>
  isExactRoleName(
    wordsOf(name)
      .join(' ')
      .replace(/\bt\b( \d+)?/, ''),
  )

/** The 1 of `z_t1`, and 0 for a name with no such number. Whether it is the next step depends on the names beside it. */
export const timeOf = (name: string): number => Number(/(?<!\p{L})t[_ ]?(\d+)/iu.exec(name)?.[1] ?? 0)

export const nextRole = { z: 'zNext', h: 'hNext', zNext: 'zNext', hNext: 'hNext' } as const
export const presentRole = { z: 'z', h: 'h', zNext: 'z', hNext: 'h' } as const

export const isEpisodeName = (name: string): boolean => EPISODE.test(wordsOf(name).join(' '))
export const isTimeName = (name: string): boolean => TIME.test(wordsOf(name).join(' '))
export const isLabelName = (name: string): boolean => !roleOf(name) && wordsOf(name).some((word) => LABEL.test(word))
export const isIndexName = (name: string): boolean => INDEX.test(wordsOf(name).join(' '))
