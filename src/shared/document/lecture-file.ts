import { Problem } from '../base/problem'
import { type Lecture, lectureLimits, lectureSchema } from './lecture'
import { FORMAT_VERSION, parseSaved, parseVersioned } from './scene-file'

const FORMAT = 'mehler-lab-lecture'

export const LECTURE_EXTENSION = 'json'

function checkSize(bytes: number): void {
  const [megabytes, limit] = [Math.ceil(bytes / 2 ** 20), lectureLimits.megabytes]
  if (megabytes <= limit) return
  throw new Problem({
    en: `The lecture is too large: ${megabytes} MB, and the limit is ${limit} MB.`,
    zh: `讲座过大：${megabytes} MB，上限为 ${limit} MB。`,
  })
}

export const lectureDocument = ({ title, slides }: Lecture) => ({
  format: FORMAT,
  version: FORMAT_VERSION,
  title,
  slides,
})

/** Indented for reading, with each list of numbers on one line. A line break is never inside a JSON string. */
export const lectureToText = (lecture: Lecture): string =>
  `${JSON.stringify(lectureDocument(lecture), null, 2)}\n`.replace(
    /\[\n[-+\d\s.,e]+\]/g,
    (numbers) => `[${numbers.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  )

/** Checks all but each chapter's own settings, which `checkLecture` in the renderer knows. */
export const lectureFromText = (text: string): Lecture => parseSaved(lectureSchema, parseVersioned(text, FORMAT))

/** Refuses to write what could not be opened again. */
export function lectureToBytes(lecture: Lecture): Uint8Array<ArrayBuffer> {
  const bytes = new TextEncoder().encode(lectureToText(lecture))
  checkSize(bytes.length)
  return bytes
}

export function lectureFromBytes(bytes: Uint8Array): Lecture {
  checkSize(bytes.length)
  return lectureFromText(new TextDecoder().decode(bytes))
}
