import { Problem } from '@shared/base/problem'
import type { OpenedFile } from '@shared/protocol/calls'
import { words } from './words'

const START_BYTES = 1024
const END_BYTES = 65_536

/** Refuses what is not a whole PDF. pdf.js would mend a file that is cut short, and show its lost pages as blank. */
export function checkPdf({ name, bytes }: OpenedFile): void {
  const text = (part: Uint8Array) => new TextDecoder('latin1').decode(part)
  if (bytes.length === 0) throw new Problem(words.empty(name))
  if (!text(bytes.subarray(0, START_BYTES)).includes('%PDF-')) throw new Problem(words.notPdf(name))
  const [last, ...earlier] = text(bytes.subarray(-END_BYTES)).split('%%EOF').reverse()
  if (earlier.length === 0 || /\d obj\b/.test(last)) throw new Problem(words.damaged(name))
}

/** pdf.js's warnings that part of a page is lost. It gives many others, about faults that do not show. */
const LOSS =
  /Invalid stream|errors during "GetOperatorList|Unable to decode image|invalid \/Pages tree|ignoring.*XRefEntry/

export function problemFor(name: string, warning: string): Problem | undefined {
  if (warning.includes('exceeded maximum allowed size')) return new Problem(words.hugeImage(name))
  if (!LOSS.test(warning)) return undefined
  const index = /GetOperatorList: page (\d+)/.exec(warning)?.[1]
  return new Problem(index ? words.damagedPage(name, Number(index) + 1) : words.damagedPart(name))
}
