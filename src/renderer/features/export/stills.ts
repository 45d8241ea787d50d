import type { Slide } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { stillsWithAnswer } from '../../chapters/clicks'
import { figureOf } from '../../chapters/scene-figure'

/** The pictures of a slide on paper. One that plays to an end shows that end, which is what its title speaks of. */
export function printedStills({ scene, plays }: Slide): Scene[] {
  const end = plays ? figureOf(scene).clock?.end : undefined
  return stillsWithAnswer(end === undefined ? scene : { ...scene, step: end })
}
