import { type Phrase, verbatim } from '@shared/base/phrase'
import { meets } from '@shared/document/answer-marking'
import { range } from '@shared/base/numbers'
import type { Condition } from '@shared/document/task'
import { quantityNamed } from '../../chapters/quantities'
import { signed } from '../../figure/charts/format'
import type { ConditionState } from './marking'

const [YES, NO] = [
  { en: 'yes', zh: '是' },
  { en: 'no', zh: '否' },
]

const plain = (value: number, unit = '') => signed(String(value + 0)) + unit

/** What a condition asks, as plain text. */
export function conditionWords(condition: Condition): Phrase {
  const { label = verbatim(condition.quantity), denial, unit } = quantityNamed(condition.quantity) ?? {}
  if (denial) return meets(1, condition) ? label : denial
  const { is, value, tolerance } = condition
  const bound = plain(value, unit) + (is === 'equal' && tolerance > 0 ? ` ± ${plain(tolerance, unit)}` : '')
  const { en, zh } = {
    above: { en: 'is above', zh: '大于' },
    below: { en: 'is below', zh: '小于' },
    equal: { en: 'is', zh: '等于' },
  }[is]
  const gap = /\p{Script=Han}$/u.test(label.zh) ? '' : ' '
  return { en: `${label.en} ${en} ${bound}`, zh: `${label.zh}${gap}${zh} ${bound}` }
}

/** The quantity's value, to stand beside its label. A number has enough decimals to show why it passes or fails. */
export function readingWords({ condition, reading, isMet }: ConditionState): Phrase {
  if (reading.state === 'pending') return { en: 'computing…', zh: '计算中…' }
  if (reading.state !== 'known') return reading.reason
  const { kind, unit, roundOff } = quantityNamed(condition.quantity) ?? {}
  const { value, bounds } = reading
  if (kind === 'yes-no') return value ? YES : NO
  if (bounds)
    return verbatim(`${plain(Math.floor(1000 * bounds.low) / 1000)}…${plain(Math.ceil(1000 * bounds.high) / 1000)}`)
  const rounded = range(3, 12).map((decimals) => +value.toFixed(decimals))
  return verbatim(plain(rounded.find((shown) => meets(shown, condition, roundOff) === isMet) ?? value, unit))
}

/** What stands beside `conditionWords`. Those may be a denial, so yes and no say whether the condition holds. */
export function outcomeWords(state: ConditionState): Phrase {
  const isStatement = state.reading.state === 'known' && quantityNamed(state.condition.quantity)?.kind === 'yes-no'
  return isStatement ? (state.isMet ? YES : NO) : readingWords(state)
}

/** A condition in a few characters, with a number's present value. */
export function briefWords(state: ConditionState): Phrase {
  const { condition, reading } = state
  const quantity = quantityNamed(condition.quantity)
  const { en, zh } = quantity?.short ?? verbatim(condition.quantity)
  if (quantity?.kind === 'yes-no') return meets(1, condition) ? { en, zh } : { en: `${en}: no`, zh: `${zh}：否` }
  const value = reading.state === 'known' ? readingWords(state).en : reading.state === 'pending' ? '…' : '?'
  return { en: `${en} = ${value}`, zh: `${zh} = ${value}` }
}

export const iconOf = ({ reading, isMet }: ConditionState) =>
  isMet ? 'right' : reading.state === 'pending' ? 'waiting' : 'open'
