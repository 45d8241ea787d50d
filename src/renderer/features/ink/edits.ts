import { grouped } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { countPoints, inkLimits, type Stroke } from '@shared/document/ink'
import { type Edit, type Scene, setOptional } from '@shared/document/scene'

/** Throws a `Problem` unless the longest stroke would still fit, so that none is refused after it has been drawn. */
export function checkRoom({ ink = [] }: Scene): void {
  if (ink.length < inkLimits.strokes && countPoints(ink) + inkLimits.strokePoints <= inkLimits.points) return
  const [strokes, points] = [inkLimits.strokes, inkLimits.points].map(grouped)
  throw new Problem({
    en: `This slide has no room for another stroke: the limits are ${strokes} strokes and ${points} points. Erase some, or add a board.`,
    zh: `这张幻灯片写不下更多笔迹了：上限为 ${strokes} 笔、 ${points} 个点。请擦除一些，或添加白板。`,
  })
}

export const addStroke =
  (stroke: Stroke): Edit =>
  (scene) => {
    checkRoom(scene)
    return { ...scene, ink: [...(scene.ink ?? []), stroke] }
  }

/** Strokes are known by their points, since after a restart the slide and the screen each have their own copies. */
export const removeStrokes =
  (strokes: Stroke[]): Edit =>
  (scene) => {
    const gone = new Set(strokes.map(({ tool, points }) => tool + points))
    const ink = scene.ink?.filter(({ tool, points }) => !gone.has(tool + points))
    return setOptional({ ink: ink?.length ? ink : undefined })(scene)
  }
