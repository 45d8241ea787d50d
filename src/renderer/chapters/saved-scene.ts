import type { Phrase } from '@shared/base/phrase'
import { describeError, Problem } from '@shared/base/problem'
import { extractScene, sceneTextIn } from '@shared/document/png'
import type { Scene } from '@shared/document/scene'
import { quotable } from '@shared/document/scene-file'
import { unknownFields } from '@shared/document/unknown-fields'
import type { OpenedFile } from '@shared/protocol/calls'
import { swapped } from './pinned'
import { chapters, settingsOf } from './registry'
import { standalone } from './scene-figure'

const MOST_NAMED = 4
const LONGEST_NAME = 40

/** Runs `read`, and has its failure name the file. */
export function namingFile<Result>(name: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    const { en, zh } = describeError(error)
    throw new Problem({ en: `Could not open ${name}. ${en}`, zh: `无法打开 ${name}。${zh}` })
  }
}

const unknownIn = (given: Scene['settings'], scene: Scene): string[] => [
  ...Object.keys(given).filter((name) => !chapters.some(({ id }) => id === name)),
  ...unknownFields(given[scene.chapter], settingsOf(scene)),
]

/** The names under either side's `settings` that are no chapter's, and those that the scene's chapter does not have. */
export const unknownSettings = (scene: Scene): string[] => [
  ...unknownIn(scene.settings, scene),
  ...(scene.pinned ? unknownIn(scene.pinned.settings, swapped(scene)) : []),
]

/** Names each unknown field where it first occurs. `index` is the place of its scene in a lecture. */
export function warningAbout(name: string, unknown: { field: string; index?: number }[]): Phrase | undefined {
  const seen = new Set<string>()
  const firsts = unknown.filter(({ field }) => !seen.has(field) && seen.add(field))
  if (firsts.length === 0) return undefined
  const named = firsts.slice(0, MOST_NAMED).map(({ field, index }): Phrase => {
    const quoted = `“${quotable(field, LONGEST_NAME)}”`
    if (index === undefined) return { en: quoted, zh: quoted }
    return { en: `${quoted} in scene ${index + 1}`, zh: `第 ${index + 1} 个场景中的${quoted}` }
  })
  const more = firsts.length - named.length
  const [en, zh] = [named.map(({ en }) => en).join(', '), named.map(({ zh }) => zh).join('、')]
  return {
    en: `${name} has ${firsts.length > 1 ? 'unknown settings, which are' : 'an unknown setting, which is'} left out: ${en}${more ? ` and ${more} more` : ''}.`,
    zh: `${name} 含有未知设置，已略去：${zh}${more ? `，另有 ${more} 项` : ''}。`,
  }
}

/** The standalone scene of a saved PNG. Throws a `Problem` that names the file. */
export const readPictureFile = ({ name, bytes }: OpenedFile): { scene: Scene; warning?: Phrase } =>
  namingFile(name, () => {
    const scene = extractScene(bytes)
    const stored: unknown = JSON.parse(sceneTextIn(bytes)).scene
    const checked = standalone(scene)
    const unknown = [...unknownFields(stored, scene), ...unknownSettings(scene)].map((field) => ({ field }))
    return { scene: checked, warning: warningAbout(name, unknown) }
  })
