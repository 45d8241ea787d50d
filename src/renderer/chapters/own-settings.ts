import * as v from 'valibot'
import { same } from '@shared/document/glide'
import { defined, type Edit, type Scene } from '@shared/document/scene'
import { coveredSchema, hasOwnWork, withCoveredWork } from './common/covered'
import { forgetLink } from './common/links'
import { setOwnMapAside } from './common/own-maps'
import { chapters } from './registry'
import { figureOf, standalone } from './scene-figure'

// A saved scene holds one chapter's settings. While it is on show, the user's own stay in the window's scene: other
// chapters' in their places, and those of its chapter under `settings.covered`, until the next saved scene is shown.
// Being part of the scene, they are undone and autosaved with it, and `standalone` leaves them out of every file.

type Settings = Scene['settings']

/** The scene after its figure has put away what it keeps, as on going to another chapter. */
const left: Edit = (scene) => figureOf(scene).leave?.(scene) ?? scene

/** The settings that are the user's, as opposed to those that a saved scene brought. */
function ownSettings(scene: Scene): Settings {
  const { covered } = scene.settings
  if (!v.is(coveredSchema, covered)) return left(setOwnMapAside(scene)).settings
  const { chapter, own, by, map } = covered
  const kept = same(scene.map, map) ? scene : setOwnMapAside(scene)
  if (hasOwnWork(scene.settings[chapter], by)) {
    const { settings } = left(kept)
    return { ...settings, [chapter]: withCoveredWork(settings[chapter], own) }
  }
  return { ...(scene.chapter === chapter ? kept : left(kept)).settings, [chapter]: own }
}

/** Shows a standalone scene without dropping the user's settings. */
export const showingSaved =
  (saved: Scene): Edit =>
  (scene) => {
    const own = ownSettings(scene)
    const { chapter } = saved
    const covered = { chapter, own: own[chapter], by: saved.settings[chapter], map: saved.map }
    return {
      ...saved,
      settings: {
        ...defined({ ...own, beforeComparing: undefined, linkedFrom: undefined }),
        ...saved.settings,
        covered,
      },
    }
  }

/** A name that is no chapter's belongs to code that checks its value itself. */
const fits = (name: string, settings: unknown) =>
  chapters.every(({ id, settings: schema }) => id !== name || v.is(schema, settings ?? {}))

/** An autosaved scene, checked as `standalone` does, but with all its other settings that are still valid. */
export function withCheckedSettings(scene: Scene): Scene {
  const checked = standalone(scene)
  const valid = Object.entries(forgetLink(scene).settings).filter(([name, value]) =>
    v.is(coveredSchema, value) ? fits(value.chapter, value.own) : fits(name, value),
  )
  const ofA = Object.entries(scene.pinned?.settings ?? {}).filter(
    ([name, value]) => chapters.some(({ id }) => id === name) && fits(name, value),
  )
  const pinned = checked.pinned && {
    ...checked.pinned,
    settings: { ...Object.fromEntries(ofA), ...checked.pinned.settings },
  }
  return { ...checked, settings: { ...Object.fromEntries(valid), ...checked.settings }, ...(pinned && { pinned }) }
}
