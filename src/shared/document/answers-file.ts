import * as v from 'valibot'
import { Problem } from '../base/problem'
import { answerLimits, answerSchema, type AnswerSheet } from './answers'
import { lectureLimits } from './lecture'
import { parseSaved, parseVersioned } from './scene-file'
import { wordingSchema } from './wording'

const FORMAT = 'mehler-lab-answers'
/** The file holds scenes, so it counts its versions with the lecture's format. */
const VERSION = 2

export const ANSWERS_EXTENSION = 'json'

const OTHER_FORMAT = /^\s*\{\s*"format":\s*"mehler-lab-(lecture|scene)"/

const sheetSchema = v.object({
  student: v.nullish(v.pipe(v.string('must be text'), v.maxLength(answerLimits.student)), ''),
  lecture: wordingSchema(lectureLimits.title),
  saved: v.pipe(v.string('must be text'), v.isoTimestamp('must be a time such as 2030-01-31T12:00:00Z')),
  answers: v.pipe(
    v.custom<Record<string, unknown>>((given) => !Array.isArray(given), 'must be an object'),
    v.record(v.string(), answerSchema, 'must be an object'),
    v.maxEntries(lectureLimits.slides, `must have at most ${lectureLimits.slides} entries`),
  ),
})

function checkSize(bytes: number): void {
  const [megabytes, limit] = [Math.ceil(bytes / 2 ** 20), answerLimits.megabytes]
  if (megabytes <= limit) return
  throw new Problem({
    en: `The answers are too large: ${megabytes} MB, and the limit is ${limit} MB.`,
    zh: `答案文件过大：${megabytes} MB，上限为 ${limit} MB。`,
  })
}

/** Refuses to write what could not be opened again. */
export function answersToBytes(sheet: AnswerSheet): Uint8Array<ArrayBuffer> {
  const document = { format: FORMAT, version: VERSION, ...parseSaved(sheetSchema, sheet) }
  const bytes = new TextEncoder().encode(`${JSON.stringify(document, null, 2)}\n`)
  checkSize(bytes.length)
  return bytes
}

/** Throws a `Problem` for a file that is damaged, foreign, newer or too large. */
export function answersFromBytes(bytes: Uint8Array): AnswerSheet {
  checkSize(bytes.length)
  const text = new TextDecoder().decode(bytes)
  if (OTHER_FORMAT.test(text))
    throw new Problem({ en: 'The file holds slides, not answers.', zh: '该文件里是幻灯片，不是答案。' })
  if (/^\s*</.test(text))
    throw new Problem({
      en: 'The file is a web page. The answers are in the file that “Save my answers” makes.',
      zh: '该文件是网页。答案在“保存我的答案”所生成的文件里。',
    })
  return parseSaved(sheetSchema, parseVersioned(text, FORMAT))
}
