import { type Phrase, verbatim } from '@shared/base/phrase'
import type { Trait } from '../../figure/chapter'

/** A point or another list of numbers that is set by dragging. */
export const listTrait = (id: string, name: Phrase, numbers: readonly number[]): Trait => ({
  id,
  name,
  value: verbatim(`(${numbers.map((number) => +number.toFixed(2)).join(', ')})`),
  key: numbers.map((number) => +number.toFixed(9)),
  isEquation: true,
})

/** How far a button's motion has gone, from 0 to 1. */
export const shareTrait = (id: string, name: Phrase, share: number): Trait => ({
  id,
  name,
  value: verbatim(`${Math.round(100 * share)}%`),
  key: share,
})

export const alignedTrait = (aligned: number): Trait =>
  shareTrait('aligned', { en: 'Aligned back', zh: '已对齐还原' }, aligned)
