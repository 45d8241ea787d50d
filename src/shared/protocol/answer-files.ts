import { hasExtension } from '../base/file-names'
import { sum } from '../base/numbers'
import { checkBytes, checkLimit, units } from '../data/common/limits'
import { ANSWERS_EXTENSION } from '../document/answers-file'

/** For the files that are marked together. Sizes are in bytes. */
export const answerSetLimits = { files: 2000, total: 1000e6 }

/** How much of a file is looked at to tell what it is. */
export const START_BYTES = 65_536

/** Whether a file is meant as a student's answers, however damaged it is further on. */
export const looksLikeAnswers = (bytes: Uint8Array): boolean =>
  /"format"\s*:\s*"mehler-lab-answers"/.test(new TextDecoder().decode(bytes.slice(0, START_BYTES)))

/** A file that the user has pointed to, before it is read. */
export interface UnreadFile {
  name: string
  size: number
  readStart(length: number): Promise<Uint8Array>
}

/** Files that come together are all taken for answers if any of them is, so that a stray one stops none of the rest. */
export async function isAnswerSet(files: UnreadFile[]): Promise<boolean> {
  for (const file of files) {
    if (file.size === 0 || !hasExtension(file.name, [ANSWERS_EXTENSION])) continue
    if (await file.readStart(Math.min(file.size, START_BYTES)).then(looksLikeAnswers, () => false)) return true
  }
  return false
}

export function checkAnswerSet(files: { name: string; size: number }[]): void {
  const all = `${files[0].name}, …`
  checkLimit(all, files.length, answerSetLimits.files, units.files)
  checkBytes(all, sum(files.map(({ size }) => size)), answerSetLimits.total)
}
