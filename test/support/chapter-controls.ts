import { chapterOf } from '@renderer/chapters/registry'
import { contextOf } from '@renderer/chapters/scene-figure'
import { askAtOnce } from './figures'

/** The control or button with this id in a scene's side panel, if there is one. */
export function controlOf(scene, id) {
  const { main, more } = chapterOf(scene).controls(contextOf(scene, askAtOnce))
  return [main, more]
    .flat(Infinity)
    .flatMap((control) => control?.buttons ?? control)
    .find((control) => control?.id === id)
}

/** The edit that choosing an option makes. */
export const optionOf = (scene, id, option) => controlOf(scene, id).options.find((each) => each.id === option).edit
