import * as v from 'valibot'
import { Problem } from '../base/problem'
import { type AssetTable, extractAssets, resolveAssets } from './assets'
import { type Lecture, lectureLimits, lectureSchema } from './lecture'
import { parseSaved, parseVersioned, versionFor } from './scene-file'

const FORMAT = 'mehler-lab-lecture'

export const LECTURE_EXTENSION = 'json'

const assetsSchema = v.object({
  assets: v.optional(v.record(v.string(), v.string('must be text'), 'must be an object')),
})

function checkSize(bytes: number): void {
  const [megabytes, limit] = [Math.ceil(bytes / 2 ** 20), lectureLimits.megabytes]
  if (megabytes <= limit) return
  throw new Problem({
    en: `The lecture is too large: ${megabytes} MB, and the limit is ${limit} MB.`,
    zh: `讲座过大：${megabytes} MB，上限为 ${limit} MB。`,
  })
}

/** A lecture as its file holds it, with each network's weights and each data sample once, under `assets`. */
export function lectureDocument({ title, slides }: Lecture) {
  const assets: AssetTable = {}
  const stored = slides.map((slide) => ({ ...slide, scene: extractAssets(slide.scene, assets) }))
  const hasAssets = Object.keys(assets).length > 0
  const version = versionFor(
    slides.map(({ scene }) => scene),
    hasAssets,
  )
  return { format: FORMAT, version, title, slides: stored, ...(hasAssets && { assets }) }
}

/** The text is indented for reading, with each list of numbers on one line. A line break is never inside a JSON string. */
export const lectureToText = (lecture: Lecture): string =>
  `${JSON.stringify(lectureDocument(lecture), null, 2)}\n`.replace(
    /\[\n[-+\d\s.,e]+\]/g,
    (numbers) => `[${numbers.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  )

/** Checks all but each chapter's own settings, which `checkLecture` in the renderer knows. */
export function lectureFromText(text: string): Lecture {
  const data = parseVersioned(text, FORMAT)
  const { assets } = parseSaved(assetsSchema, data)
  return parseSaved(lectureSchema, assets ? resolveAssets(data, assets) : data)
}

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
