import { Problem } from '@shared/base/problem'
import type { Edit, Scene } from '@shared/document/scene'
import { parseSaved } from '@shared/document/scene-file'
import type { Chapter } from '../figure/chapter'

export const chapters = Object.values(
  import.meta.glob<Chapter>('./*/index.ts', { eager: true, import: 'default' }),
).sort((a, b) => a.order - b.order)

/** Each group begins at the chapter of this order, and runs up to the next group. */
const groupStarts = [
  { from: 0, name: { en: 'Start here', zh: '入门' } },
  { from: 2, name: { en: 'Why it is true', zh: '原理' } },
  { from: 8, name: { en: 'In practice', zh: '实践' } },
]

export const chapterGroups = groupStarts.map(({ from, name }, i) => ({
  name,
  chapters: chapters.filter(({ order }) => order >= from && order < (groupStarts.at(i + 1)?.from ?? Infinity)),
}))

export function keysOfChapter({ key, order }: Chapter): string[] | undefined {
  if (key) return [key]
  return order >= 1 && order <= 10 ? [`Digit${order % 10}`] : undefined
}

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

export const enterChapter =
  ({ id, enter }: Chapter): Edit =>
  (scene) => {
    const entered = { ...scene, chapter: id, step: 0 }
    return enter?.(entered) ?? entered
  }
