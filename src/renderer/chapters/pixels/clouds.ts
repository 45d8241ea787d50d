import { armCloudsJob } from '@shared/engine/jobs/learning/arm-views'
import { embed, type Matrix3 } from '@shared/math/matrix'
import { partialInverse } from '@shared/math/orthogonal'
import { colouredBy } from '../../figure/charts/cloud'
import { framesAround } from '../../figure/charts/keyframes'
import { type Dots, still } from '../../figure/marks'
import type { History } from './history'
import type { Context } from './settings'

/** The stored frames as dots, and the places of the mosaic's pictures. */
export interface ArmClouds {
  z: Dots
  h: Dots
  mosaic: Dots
}

/** The part of the fitted Q that "Align back" has undone. */
export const undoneBy = ({ settings: { aligned } }: Context, { scores }: History): Matrix3 | undefined =>
  aligned > 0 && scores ? partialInverse(embed(scores.q), aligned) : undefined

export function cloudsOf(context: Context, history: History): ArmClouds | undefined {
  const { run, position, encoderAt } = history
  const { arm, seed } = run
  // Only a clock that is playing waits for frames, and only its picture lies between two checkpoints.
  const isMoving = context.settings.view === 'train' && context.live?.playing !== false
  const first = Math.floor(position)
  const last = isMoving && encoderAt(first + 1) ? history.ready : first
  const frames = framesAround(
    isMoving ? context.live : undefined,
    last > first ? position : first,
    (index, slot) => {
      const encoder = encoderAt(index)
      if (!encoder) return undefined
      const { value, input, fresh } = context.ask(armCloudsJob, { arm, seed, encoder }, slot)
      return value && input?.arm.links === arm.links ? { frame: value, onTime: fresh } : undefined
    },
    last,
  )
  if (!frames) return undefined
  const { start, end, fraction } = frames
  const [z, undo] = [still(start.z), undoneBy(context, history)]
  const gliding = (part: 'h' | 'mosaic') =>
    colouredBy(z, { from: start[part], to: end[part], weights: [1 - fraction, fraction] }, undo)
  return { z: colouredBy(z), h: gliding('h'), mosaic: gliding('mosaic') }
}

export function learnedHeading(context: Context, history: History) {
  if (undoneBy(context, history)) return { en: 'aligned back, $\\hat Q^\\top h$', zh: '对齐还原 $\\hat Q^\\top h$' }
  return history.position < 1
    ? { en: 'untrained $h=f(x)$', zh: '未训练的 $h=f(x)$' }
    : { en: 'learned $h=f(x)$', zh: '学到的 $h=f(x)$' }
}
