import * as v from 'valibot'
import { sum } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { describeError, Problem } from '../base/problem'
import { type AssetTable, extractAssets, hashAhead, resolveAssets } from './assets'
import { type Lecture, lectureLimits, lectureSchema, type Slide, slideSchema } from './lecture'
import { type Scene, sceneSchema } from './scene'
import { FieldProblem, parseSaved, parseVersioned, versionFor } from './scene-file'

const FORMAT = 'mehler-lab-lecture'

export const LECTURE_EXTENSION = 'json'

/** Whether a text is meant as a lecture file, by its start alone. */
export const looksLikeLecture = (text: string): boolean => /^\s*\{\s*"format":\s*"mehler-lab-lecture"/.test(text)

const documentSchema = v.object({
  ...lectureSchema.entries,
  assets: v.optional(v.record(v.string(), v.string('must be text'), 'must be an object'), {}),
  supersedes: v.fallback(v.optional(v.string()), undefined),
})

export interface ParsedLecture {
  lecture: Lecture
  /** The slides as they are written, with any fields that this release does not know. */
  stored: unknown[]
  /** The id of an autosaved copy that is older than this file, and could not be replaced when the file was saved. */
  supersedes?: string
}

/** Scenes are counted from 1, as in the strip. */
const sceneName = (index: number): Phrase => ({ en: `Scene ${index + 1}`, zh: `第 ${index + 1} 个场景` })

export function inScene(index: number, { en, zh }: Phrase): Phrase {
  const scene = sceneName(index)
  return { en: `${scene.en}: ${en}`, zh: `${scene.zh}：${zh}` }
}

/** Has an error name its scene. */
export const problemInScene = (index: number, error: unknown): Problem =>
  new Problem(error instanceof FieldProblem ? error.about(sceneName(index)) : inScene(index, describeError(error)))

/** Maps over the slides of a lecture. A failure names its scene. */
export const mapSlides = <From, To>(slides: readonly From[], convert: (slide: From) => To): To[] =>
  slides.map((slide, i) => {
    try {
      return convert(slide)
    } catch (error) {
      throw problemInScene(i, error)
    }
  })

export function checkSize(bytes: number): void {
  const [megabytes, limit] = [Math.ceil(bytes / 2 ** 20), lectureLimits.megabytes]
  if (megabytes <= limit) return
  throw new Problem({
    en: `The lecture is too large: ${megabytes} MB, and the limit is ${limit} MB.`,
    zh: `讲座过大：${megabytes} MB，上限为 ${limit} MB。`,
  })
}

/** The autosave asks for every scene at each pause in typing, and scenes are never changed in place. */
const splitScenes = new WeakMap<Scene, { stored: unknown; assets: AssetTable }>()

function storedScene(scene: Scene, table: AssetTable): unknown {
  let split = splitScenes.get(scene)
  if (!split) {
    const assets = {}
    splitScenes.set(scene, (split = { stored: extractAssets(scene, assets), assets }))
  }
  Object.assign(table, split.assets)
  return split.stored
}

/** Makes the slides quick to write, without holding up the window. Returns nothing if they already are. */
export const prepareSlides = (slides: readonly Slide[]): Promise<void> | undefined =>
  hashAhead(slides.flatMap(({ scene }) => (splitScenes.has(scene) ? [] : [scene])))

/** A lecture as its file holds it, with each picture, network and data sample once, under `assets`. */
export function lectureDocument({ title, slides }: Lecture) {
  const assets: AssetTable = {}
  const stored = slides.map((slide) => ({ ...slide, scene: storedScene(slide.scene, assets) }))
  const hasAssets = Object.keys(assets).length > 0
  const version = versionFor(
    slides.map(({ scene }) => scene),
    hasAssets || slides.some(({ reading, controls, task }) => reading ?? controls ?? task),
  )
  return { format: FORMAT, version, title, slides: stored, ...(hasAssets && { assets }) }
}

/**
 * The text is indented for reading, with each list of numbers on one line. A line break is never inside a JSON string.
 * Each asset is a piece of its own, since together they may be hundreds of megabytes that need no tidying.
 */
function piecesOf(lecture: Lecture, supersedes?: string): string[] {
  const { assets, ...document } = lectureDocument(lecture)
  const text = JSON.stringify({ ...document, supersedes }, null, 2).replace(
    /\[\n[-+\d\s.,e]+\]/g,
    (numbers) => `[${numbers.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  )
  if (!assets) return [text, '\n']
  const entries = Object.entries(assets).flatMap(([hash, asset], i) => [
    `${i > 0 ? ',' : ''}\n    "${hash}": `,
    JSON.stringify(asset),
  ])
  return [text.slice(0, -'\n}'.length), ',\n  "assets": {', ...entries, '\n  }\n}\n']
}

export const lectureToText = (lecture: Lecture, supersedes?: string): string => piecesOf(lecture, supersedes).join('')

function parseSlide(stored: unknown, assets: AssetTable): Slide {
  const { scene, ...words } = parseSaved(slideSchema, stored)
  return { ...words, scene: parseSaved(sceneSchema, resolveAssets(scene, assets)) }
}

/** Checks all but each chapter's own settings, which `checkLecture` in the renderer knows. */
function parseLectureText(text: string, apart?: AssetTable): ParsedLecture {
  const { title, slides, assets, supersedes } = parseSaved(documentSchema, parseVersioned(text, FORMAT))
  const all = { ...apart, ...assets }
  const lecture = { title, slides: mapSlides(slides, (slide) => parseSlide(slide, all)) }
  return { lecture, stored: slides, supersedes }
}

/** `apart` holds any assets that the text does not. */
export const lectureFromText = (text: string, apart?: AssetTable): Lecture => parseLectureText(text, apart).lecture

/** Refuses to write what could not be opened again. */
export function lectureToBytes(lecture: Lecture, supersedes?: string): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder()
  const pieces = piecesOf(lecture, supersedes).map((piece) => encoder.encode(piece))
  const size = sum(pieces.map(({ length }) => length))
  checkSize(size)
  const bytes = new Uint8Array(size)
  let at = 0
  for (const piece of pieces) {
    bytes.set(piece, at)
    at += piece.length
  }
  return bytes
}

export function parseLecture(bytes: Uint8Array): ParsedLecture {
  checkSize(bytes.length)
  return parseLectureText(new TextDecoder().decode(bytes))
}

export const lectureFromBytes = (bytes: Uint8Array): Lecture => parseLecture(bytes).lecture
