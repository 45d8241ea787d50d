import { fixed } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'

const LISTED = 5

export const percent = (share: number): string => `${fixed(100 * share, share < 0.1 ? 1 : 0)}%`
export const twoDigits = (value: number): string => String(Number(value.toPrecision(2)))

/** What to call an orthogonal Q with this determinant. */
export const orthogonalName = (determinant?: number | null): Phrase =>
  determinant === -1 ? { en: 'a rotation and a mirror', zh: '旋转加镜像' } : { en: 'a rotation', zh: '旋转' }

/** "a, b and c". */
export const listed = (items: Phrase[]): Phrase => ({
  en: new Intl.ListFormat('en-GB').format(items.map(({ en }) => en)),
  zh: items.map(({ zh }) => zh).join('、'),
})

/** Names latents by their places, which count from 0. */
export function latentNames(places: number[]): Phrase {
  const numbers = places.slice(0, LISTED).map((place) => String(place + 1))
  const more = places.length - numbers.length
  const en = new Intl.ListFormat('en-GB').format(more ? [...numbers, `${more} more`] : numbers)
  return {
    en: `${places.length > 1 ? 'latents' : 'latent'} ${en}`,
    zh: `潜变量 ${numbers.join('、')}${more ? ` 等 ${places.length} 个` : ''}`,
  }
}
