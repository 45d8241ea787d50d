import { Problem } from '@shared/base/problem'
import type { Edit, Scene } from '@shared/document/scene'
import { parseSaved } from '@shared/document/scene-file'
import type { Ask } from '../engine/ask'
import type { Chapter, Figure } from '../figure/chapter'
import { type Framing, MARGIN } from '../figure/compose'
import type { FigureContext } from '../figure/context'
import type { Box } from '../figure/geometry'

export const chapters = Object.values(
  import.meta.glob<Chapter>('./*/index.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order)

export function chapterOf({ chapter: id }: Scene): Chapter {
  const chapter = chapters.find((candidate) => candidate.id === id)
  if (chapter) return chapter
  throw new Problem({
    en: `This version of Mehler Lab has no chapter “${id}”.`,
    zh: `此版本的 Mehler Lab 没有“${id}”这一章。`,
  })
}

const checked = new WeakMap<object, object>()

/** The current chapter's settings, checked and with their defaults. */
export function settingsOf(scene: Scene): object {
  const given = scene.settings[scene.chapter]
  // Defaults are kept under their chapter, so that they too are the same object at every frame.
  const key = given ?? chapterOf(scene)
  let settings = checked.get(key)
  if (!settings) checked.set(key, (settings = parseSaved(chapterOf(scene).settings, given ?? {}) as object))
  return settings
}

export const changeSettings =
  (changes: object | ((settings: object) => object)): Edit =>
  (scene) => {
    const before = settingsOf(scene)
    const after = { ...before, ...(typeof changes === 'function' ? changes(before) : changes) }
    checked.set(after, after)
    return { ...scene, settings: { ...scene.settings, [scene.chapter]: after } }
  }

/**
 * The scene as it is saved and opened: its own chapter's settings alone, with every default written out so that it
 * looks the same when defaults change. Throws a `Problem` if the chapter or its settings are wrong.
 */
export const standalone = (scene: Scene): Scene => ({ ...scene, settings: { [scene.chapter]: settingsOf(scene) } })

export const enterChapter =
  ({ id, enter }: Chapter): Edit =>
  (scene) => {
    const entered = { ...scene, chapter: id, step: 0 }
    return enter?.(entered) ?? entered
  }

export function contextOf(scene: Scene, { width }: Framing, ask: Ask, live?: FigureContext['live']): FigureContext {
  const box: Box = { x: MARGIN, y: 104, width: width - 2 * MARGIN, height: 906 }
  return { scene, settings: settingsOf(scene), box, ask, change: changeSettings, live }
}

export const figureOf = (context: FigureContext): Figure => chapterOf(context.scene).figure(context)
