import { range } from '@shared/base/numbers'
import { SIMPLE_ARM } from '@shared/engine/jobs/learning/arm-encoding'
import { PICTURE_SIDE } from '@shared/learning/worlds/arm'
import type { Vector } from '@shared/math/points'
import type { Box, Point } from '../../figure/geometry'
import { circle, line, type Marks, math } from '../../figure/marks'
import { type Ink, sizes } from '../../figure/theme'
import { jointsIn } from '../common/arm-marks'

/** The arm itself, as opposed to its picture. `square` stands for the picture's frame, and `thickness` is in its pixels. */
export function armDrawing(square: Box, z: Vector, stroke: Ink, thickness = 1.1): Marks {
  const joints = jointsIn(square, SIMPLE_ARM, z)
  const pixel = square.width / PICTURE_SIDE
  return [
    line(joints, { stroke, width: thickness * pixel }),
    circle(joints[0], (0.5 + thickness / 2) * pixel, { fill: 'ink' }),
  ]
}

const ARC_STEPS = 24

/** Each joint's angle as an arc, from the dashed direction that its link has at z = 0. */
export function angleMarks(square: Box, z: Vector): Marks {
  const joints = jointsIn(square, SIMPLE_ARM, z)
  const pixel = square.width / PICTURE_SIDE
  return [0, 1].map((joint) => {
    const [from, turn] = [joint * SIMPLE_ARM.spread * z[0], SIMPLE_ARM.spread * z[joint]]
    const at = (angle: number, reach: number): Point => [
      joints[joint][0] + reach * pixel * Math.sin(angle),
      joints[joint][1] - reach * pixel * Math.cos(angle),
    ]
    const arc = range(0, ARC_STEPS).map((i) => at(from + (turn * i) / ARC_STEPS, 4.8))
    // The label lies across the dashed line from the link, where the arm never covers it.
    const label = at(from - (turn < 0 ? -0.55 : 0.55), 4.4)
    return [
      line([joints[joint], at(from, 6.8)], { stroke: 'outline', dashed: true }),
      line(arc, { stroke: 'accent', width: 4 }),
      math(`z_${joint + 1}`, label, { size: sizes.formula, ink: 'accent', align: 'centre' }),
    ]
  })
}
