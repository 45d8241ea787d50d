import { memoize } from '@shared/base/memoize'
import type { Edit } from '@shared/document/scene'
import { scatteredTurns } from '@shared/engine/jobs/ties'
import { determinant, type Matrix3 } from '@shared/math/matrix'
import { axisAngleOf } from '@shared/math/orthogonal'
import { scale, type Vector } from '@shared/math/points'
import { DEGREES, rotationPart } from '@shared/math/rotation-forms'
import { segment, spacePath, spacePaths } from '../../figure/charts/landmarks'
import { globe } from '../../figure/charts/shapes'
import { pickDot, ringDot } from '../../figure/charts/twins'
import { cameraGrip, project } from '../../figure/charts/view'
import { contains } from '../../figure/geometry'
import { circle, type Dots, still } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import type { Context } from './settings'
import { spaceMarks, spaceView } from './space'

export const ballShape = atLeast(360, 406, { maxHeightPerWidth: 1.12 })

/** A turn's place in the ball: along its axis, as far out as its angle in radians. */
const placeOf = ({ axis, angle }: { axis: Vector; angle: number }) => scale(axis, angle / DEGREES)

const dotsOf = memoize(
  (seed: number): Dots => ({
    positions: still(Float32Array.from(scatteredTurns(seed).flatMap(placeOf))),
    paint: { by: 'ink', ink: 'muted' },
    radius: 4.6,
  }),
  2,
)

const headings = {
  rotations: { en: 'The ball of all rotations $Q$', zh: '全体旋转 $Q$ 构成的球' },
  mirrors: { en: 'The ball of all mirrors $Q=-R$', zh: '全体镜像 $Q=-R$ 构成的球' },
}

export const pointedInBall = ({ live }: Context): number | undefined =>
  live?.hover?.grip === 'ball' ? live.hover.picked : undefined

/** Every Q of one determinant as a point of a ball. A click on a dot applies its Q. */
export function ballPanel(context: Context, q: Matrix3, apply: (index: number) => Edit): Panel {
  const mirror = determinant(q) < 0
  const here = placeOf(axisAngleOf(rotationPart(q)))
  return {
    id: 'ball',
    name: { en: 'The ball of rotations', zh: '旋转构成的球' },
    shape: ballShape,
    draw(box) {
      const [view, dots] = [spaceView(context, box), dotsOf(context.scene.seed)]
      const surface = globe(3).map((path) => path.map((point) => scale(point, Math.PI)))
      const [at, radius] = [project(view, here), Math.PI * view.unit]
      const rim = [view.origin[0] + radius / Math.SQRT2, view.origin[1] + radius / Math.SQRT2] as const
      const pointed = pointedInBall(context)
      return spaceMarks(
        'ball',
        view,
        headings[mirror ? 'mirrors' : 'rotations'],
        [
          {
            behind: [
              circle(view.origin, radius, { fill: 'panel', stroke: 'outline', clip: view.box }),
              spacePaths(view, surface, { stroke: 'grid', width: 1.5 }),
            ],
            layers: [dots],
            inFront: [
              spacePath(view, segment([0, 0, 0], here, 1), { stroke: 'accent', width: 3, halo: true }),
              circle(view.origin, 6, { fill: 'ink', halo: true }),
              contains(view.box, at) && circle(at, 10, { fill: 'accent', halo: true }),
              ringDot(view, dots, pointed),
            ],
            labels: [
              { tex: 'Q', at, ink: 'accent' },
              { tex: mirror ? '-I' : 'I', at: view.origin, from: at, onDisc: true },
              { words: '180°', at: rim, ink: 'muted' },
            ],
          },
        ],
        {
          ...cameraGrip('ball', view),
          cursor: pointed === undefined ? 'move' : 'pointer',
          pick: (place) => pickDot(view, dots, place),
          press: (picked) => (picked === undefined ? (scene) => scene : apply(picked)),
        },
      )
    },
  }
}
