import * as v from 'valibot'
import { sceneSchema } from '@shared/document/scene'
import { useFigure } from '../features/explore/figure-store'
import { useScene } from '../features/explore/scene-store'
import { describeMenus } from './menu'

/** `mehlerLab` in the console: how tests and benchmarks read the window and set its scene. */
export function exposeInspector(): void {
  const [scenes, figures] = [useScene(), useFigure()]
  const mehlerLab = {
    scene: () => scenes.scene,
    shown: () => figures.shown,
    menus: describeMenus,
    // A whole scene replaces the current one, panels and all. Anything less changes only the fields that it has.
    open: (changes: object, play?: boolean) =>
      scenes.open(v.parse(sceneSchema, v.is(sceneSchema, changes) ? changes : { ...scenes.scene, ...changes }), play),
  }
  Object.assign(window, { mehlerLab })
}
