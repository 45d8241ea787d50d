import * as v from 'valibot'
import { same } from '@shared/document/glide'
import type { Edit, Scene } from '@shared/document/scene'

/** `settings.covered`: the user's own settings for a chapter, while those of a saved scene have their place. */
export const coveredSchema = v.object({
  chapter: v.string(),
  own: v.optional(v.unknown()),
  /** The saved scene's settings, which took their place, and its map. */
  by: v.record(v.string(), v.unknown()),
  map: v.optional(v.unknown()),
})

/** Opened data and a training run are records within a chapter's settings. Numbers and lists only adjust a figure. */
const isWork = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value)

/** Whether a chapter's settings hold work that the saved scene did not bring. */
export const hasOwnWork = (settings: unknown, by: Record<string, unknown>): boolean =>
  Object.entries(settings ?? {}).some(([name, value]) => isWork(value) && !same(value, by[name]))

/** Brings back the user's work in the scene's chapter, if a saved scene covers it and they have done none since. */
export function uncover(scene: Scene): Scene {
  const { chapter, settings } = scene
  const { covered } = settings
  if (!v.is(coveredSchema, covered) || covered.chapter !== chapter) return scene
  if (!hasOwnWork(covered.own, covered.by) || hasOwnWork(settings[chapter], covered.by)) return scene
  return { ...scene, settings: { ...settings, [chapter]: covered.own, covered: { ...covered, own: undefined } } }
}

/** A chapter's settings, with any of the user's covered work that they have an empty place for. */
export function withCoveredWork(settings: unknown, own: unknown): Record<string, unknown> {
  const now: Record<string, unknown> = { ...(settings as object) }
  const missing = Object.entries(own ?? {}).filter(([name, value]) => isWork(value) && now[name] === null)
  return { ...now, ...Object.fromEntries(missing) }
}

/** Brings back one piece of the user's work, if a saved scene covers it and has none of its own. */
export const uncoverSetting =
  (name: string): Edit =>
  (scene) => {
    const { chapter, settings } = scene
    const { covered } = settings
    if (!v.is(coveredSchema, covered) || covered.chapter !== chapter) return scene
    const work = withCoveredWork(settings[chapter], covered.own)[name]
    return { ...scene, settings: { ...settings, [chapter]: { ...(settings[chapter] as object), [name]: work } } }
  }
