import { defined, type Edit, type Scene } from '@shared/document/scene'
import { FieldProblem } from '@shared/document/scene-file'
import { changeSettings, chapterOf, settingsOf } from './registry'

/** Gives A the settings that both sides must have, from B's. */
function following(a: Scene, b: Scene): Scene {
  const [own, lead] = [settingsOf(a), settingsOf(b)]
  const wanted = { ...('view' in lead && { view: lead.view }), ...chapterOf(b).comparing?.follow?.(own, lead) }
  return Object.entries(wanted).every(([name, value]) => Reflect.get(own, name) === value)
    ? a
    : changeSettings(wanted)(a)
}

/** Exchanges the two sides. The result's own figure is A's, so this is also how A is drawn and edited. */
export const swapped: Edit = (scene) => {
  const { pinned, rho, map, chapter } = scene
  if (!pinned) return scene
  const names = [...new Set([chapter, ...Object.keys(pinned.settings)])]
  const settings = Object.fromEntries(names.map((name) => [name, scene.settings[name] ?? {}]))
  const theirs = Object.fromEntries(names.map((name) => [name, pinned.settings[name]]))
  const a = { ...scene, ...pinned, settings: defined({ ...scene.settings, ...theirs }), pinned: { rho, map, settings } }
  return following(a, scene)
}

/** Makes an edit on side A. What the sides share, such as the camera, changes for both. */
export const onA =
  (edit: Edit): Edit =>
  (scene) =>
    swapped(edit(swapped(scene)))

/** Checks scene A's settings and writes out their defaults, as `standalone` does for the scene's own. */
export const withCheckedPinned: Edit = (scene) => {
  const { pinned, chapter } = scene
  if (!pinned) return scene
  try {
    return { ...scene, pinned: { ...pinned, settings: { [chapter]: settingsOf(swapped(scene)) } } }
  } catch (error) {
    if (!(error instanceof FieldProblem)) throw error
    throw new FieldProblem(({ en, zh }) =>
      error.about({ en: `${en}, in its pinned side A,`, zh: `${zh}中固定的 A 侧` }),
    )
  }
}
