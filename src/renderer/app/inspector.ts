import * as v from 'valibot'
import { sceneSchema } from '@shared/document/scene'
import { useFigure } from '../features/explore/figure-store'
import { useScene } from '../features/explore/scene-store'

/** `mehlerLab` in the console: how tests and benchmarks read the window and set its scene. */
export function exposeInspector(): void {
  const [scenes, figures] = [useScene(), useFigure()]
  const mehlerLab = {
    scene: () => scenes.scene,
    shown: () => figures.shown,
    open: (changes: object, play?: boolean) => scenes.open(v.parse(sceneSchema, { ...scenes.scene, ...changes }), play),
  }
  Object.assign(window, { mehlerLab })
}
