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

/** The words and numbers of a name, whatever its case and punctuation. */
export const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['′’](?!\p{L})/gu, ' next ')
    .replace(/(?<!\p{L})([zh])(next|prime|p)(?!\p{L})/gu, '$1 next')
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

export const isLabelName = (name: string): boolean => !roleOf(name) && wordsOf(name).some((word) => LABEL.test(word))
export const isIndexName = (name: string): boolean => INDEX.test(wordsOf(name).join(' '))
