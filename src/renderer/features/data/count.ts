import { parseNumber } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'

/** Reads a typed count. Anything but a whole number from 1 to `max` gives undefined. */
export function countIn(typed: string, max: number): number | undefined {
  const count = parseNumber(typed) ?? NaN
  return Number.isInteger(count) && count >= 1 && count <= max ? count : undefined
}

export interface Field {
  id: string
  label: Phrase
  advice: Phrase
}

export const lagField: Field = {
  id: 'lag',
  label: { en: 'Lag', zh: '间隔' },
  advice: {
    en: 'If the rows are successive frames, those this far apart are paired.',
    zh: '若各行是连续的帧，则把相隔这么多行的两帧配成一对。',
  },
}
