import { joinTruncated } from '../candidates'
import { problemIn } from '../common/limits'
import { isTimedRoleName, presentRole, roleOf, wordsOf } from '../common/roles'
import type { Tensor } from '../read/tensors'

/** The line of Python that saves a suitable file. */
export const SAVE_PAIRS_IN_PYTHON = 'np.savez("pairs.npz", x=x, x_next=x_next)'

/** The names of observations, in the order in which they are preferred. Any other name comes after them. */
const STEMS = [/^xs?$/, /^(o|obs|observations?|imgs?|images?|frames?|pixels|pictures?)$/]

/** Reads `next_obs`, `XNext`, `x'`, `x_t1` and the like as a stem and a step. */
function parseName(name: string) {
  const words = wordsOf(name).join(' ')
  const [, base, timed, number] = /^(.*?)( t|(?<=^x)t)?(?: (\d+))?$/.exec(words) ?? []
  const joined = base.replaceAll(' ', '')
  const stem = joined.replace(/^next|(next|prime)$|(?<=^x)p$/, '')
  return { stem, isNext: stem !== joined, isTimed: !!timed, time: number === undefined ? undefined : Number(number) }
}

const rankOf = (stem: string) => [...STEMS, /^/].findIndex((pattern) => pattern.test(stem))

interface Family {
  rank: number
  now: Tensor[]
  next: Tensor[]
  /** Whether a name says "next" or gives a time. `x1` and `x2` may as well be two columns. */
  isExplicit: boolean
}

/** The arrays that share a stem, and of which one is the next step of another. */
function familiesOf(tensors: Tensor[]): Family[] {
  const named = tensors.filter(({ name }) => !roleOf(name)).map((tensor) => ({ tensor, ...parseName(tensor.name) }))
  const families = [...new Set(named.map(({ stem }) => stem))].map((stem): Family => {
    const members = named.filter((one) => one.stem === stem).sort((a, b) => (a.time ?? 0) - (b.time ?? 0))
    const [first, second, third] = members
    const saysNext = members.some(({ isNext }) => isNext)
    const rank = rankOf(stem)
    const counts = !saysNext && !third && rank < STEMS.length && (second?.time ?? 0) > (first.time ?? 0)
    const next = members.filter((one) => one.isNext || (counts && one === second)).map(({ tensor }) => tensor)
    const now = members.map(({ tensor }) => tensor).filter((tensor) => !next.includes(tensor))
    return { rank, now, next, isExplicit: saysNext || !!second?.isTimed }
  })
  return families.filter(({ now, next }) => now.length > 0 && next.length > 0).sort((a, b) => a.rank - b.rank)
}

/** Whether the names plainly say that these are observations to learn from, and that there is no h to judge. */
export const namesObservations = (tensors: Tensor[]): boolean =>
  familiesOf(tensors).some(({ rank, isExplicit }) => isExplicit && rank < STEMS.length) &&
  tensors.every(({ name }) => presentRole[roleOf(name) ?? 'z'] !== 'h')

const listNames = (tensors: Tensor[]) =>
  joinTruncated(
    tensors.map(({ name }) => name),
    12,
  )

function missingError(place: string, tensors: Tensor[]) {
  const found = tensors.map(({ name }) => parseName(name)).filter(({ stem }) => rankOf(stem) < STEMS.length)
  const missing = found.length === 0 ? ['x', 'x_next'] : [found.some(({ isNext }) => isNext) ? 'x' : 'x_next']
  const names = listNames(tensors)
  return problemIn(place, {
    en: `no array is named ${missing.join(' or ')}${names && ` (found: ${names})`}. Save the pairs with ${SAVE_PAIRS_IN_PYTHON}.`,
    zh: `没有名为 ${missing.join(' 或 ')} 的数组${names && `（现有：${names}）`}。请用 ${SAVE_PAIRS_IN_PYTHON} 保存样本对。`,
  })
}

/** Finds x and its next step by name. Two files of one array each, whose names say nothing, are taken in order. */
export function findPair(place: string, tensors: Tensor[]): [Tensor, Tensor] {
  const families = familiesOf(tensors)
  const best = families.filter(({ rank }) => rank === families[0].rank)
  const rivals = best.flatMap(({ now, next }) => [...now, ...next])
  if (rivals.length === 2) return [rivals[0], rivals[1]]
  if (rivals.length > 2)
    throw problemIn(place, {
      en: `more than one pair could be the observations: ${listNames(rivals)}. Name just one pair x and x_next.`,
      zh: `不止一对数组可能是观测：${listNames(rivals)}。请只把其中一对命名为 x 和 x_next。`,
    })
  const unnamed = tensors.filter(({ name }) => !roleOf(name))
  if (unnamed.length !== 2 || !unnamed.every(({ isFile }) => isFile)) throw missingError(place, tensors)
  const [first, second] = unnamed
  return parseName(first.name).isNext ? [second, first] : [first, second]
}

export const findLatents = (tensors: Tensor[]): Tensor | undefined =>
  tensors.find(({ name }) => roleOf(name) === 'z' && isTimedRoleName(name) && !parseName(name).time)
