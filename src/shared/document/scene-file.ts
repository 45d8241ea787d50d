import * as v from 'valibot'
import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import { fitsFirstRelease } from './first-release'
import { type Scene, sceneSchema } from './scene'

/** The newest format that this release reads. */
const FORMAT_VERSION = 2
const FORMAT = 'mehler-lab-scene'

/**
 * A file takes the oldest version that holds all of it, so that the first release opens what it can show whole, and
 * refuses what it would lose a part of.
 */
export const versionFor = (scenes: Scene[], hasLaterFields = false): number =>
  hasLaterFields || !scenes.every(fitsFirstRelease) ? 2 : 1

/** Messages quote the file, which may hold anything. */
export const quotable = (text: string, longest = 160): string => text.slice(0, longest).replace(/[\p{Cc}\s]+/gu, ' ')

/** A wrong field. Its message is about the whole file, and `about` words it for a part, such as one scene. */
export class FieldProblem extends Problem {
  constructor(readonly about: (subject: Phrase) => Phrase) {
    super(about({ en: 'The file', zh: '文件' }))
  }
}

/** Checks saved data, and names the first field that is wrong. */
export function parseSaved<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const place = quotable(v.getDotPath(issue) ?? '')
  if (issue.type === 'max_length')
    throw new FieldProblem(({ en, zh }) => ({
      en: `${en} is too large at “${place}”: its length is ${issue.received}, and the limit is ${issue.requirement}.`,
      zh: `${zh}的“${place}”过长：长度为 ${issue.received}，上限为 ${issue.requirement}。`,
    }))
  const fault = issue.input === undefined ? 'is missing' : quotable(issue.message)
  if (!place) throw new FieldProblem(({ en, zh }) => ({ en: `${en} is damaged: ${fault}.`, zh: `${zh}已损坏。` }))
  throw new FieldProblem(({ en, zh }) => ({
    en: `${en} is damaged at “${place}”: ${fault}.`,
    zh: `${zh}已损坏：“${place}”${issue.input === undefined ? '缺失' : '的值无效'}。`,
  }))
}

/** Reads JSON that this app wrote in the named format, refusing other formats and newer versions. */
export function parseVersioned(text: string, format: string): unknown {
  if (!text.trim()) throw new Problem({ en: 'The file is empty.', zh: '文件是空的。' })
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    const message = quotable((error as SyntaxError).message)
    throw new Problem({ en: `The file is not valid JSON: ${message}.`, zh: `文件不是有效的 JSON：${message}。` })
  }
  if (!v.is(v.object({ format: v.literal(format) }), data))
    throw new Problem({ en: 'The file was not saved by Mehler Lab.', zh: '该文件不是由 Mehler Lab 保存的。' })
  const { version } = parseSaved(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), data)
  if (version > FORMAT_VERSION)
    throw new Problem({
      en: `The file comes from a newer Mehler Lab (format ${version}; this one reads up to ${FORMAT_VERSION}).`,
      zh: `该文件来自更新版本的 Mehler Lab（格式 ${version}；本版本最高支持 ${FORMAT_VERSION}）。`,
    })
  return data
}

export const sceneToText = (scene: Scene): string =>
  JSON.stringify({ format: FORMAT, version: versionFor([scene]), scene })

export const sceneFromText = (text: string): Scene =>
  parseSaved(v.object({ scene: sceneSchema }), parseVersioned(text, FORMAT)).scene
