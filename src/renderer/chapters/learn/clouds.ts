import type { Phrase } from '@shared/base/phrase'
import type { Metrics } from '@shared/learning/metrics'
import { mixingNames } from '@shared/learning/worlds/mixings'
import { GAUSSIAN_SHAPE, type TrainingRun } from '@shared/learning/settings'
import { embed } from '@shared/math/matrix'
import { partialInverse } from '@shared/math/orthogonal'
import { belowCloudHeading, cloudMarks, cloudNames, cloudShape } from '../../figure/charts/cloud'
import { numberTex } from '../../figure/charts/format'
import { viewOf } from '../../figure/charts/view'
import { type Box, centre, inset } from '../../figure/geometry'
import { arrow, type Dots, type Glide, legend, type Marks, math, type Paint, still } from '../../figure/marks'
import { type Arrangement, columnOf, type Direction, foldable, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { rhoFact, seedFact, worldFact } from '../common/facts'
import { hasEveryCoordinate } from './recovery'
import type { Context } from './settings'

export interface Learned {
  dimension: number
  z: Float32Array
  x: Float32Array
  h: Glide
}

const ARROW_ROOM = 22

/** The arrow of g or f across the edge between a cloud and the one before it. */
function arrowInto(box: Box, name: string, direction: Direction): Marks {
  const [, y] = centre(box)
  const label = { align: 'centre', size: sizes.heading } as const
  return direction === 'row'
    ? [arrow([box.x - 20, y], [box.x + 20, y]), math(name, [box.x, y - 32], label)]
    : [arrow([box.x + 40, box.y - 16], [box.x + 40, box.y + 36]), math(name, [box.x + 14, box.y + 10], label)]
}

const determinants = {
  [1]: '$\\det\\hat Q=+1$',
  [-1]: { en: '$\\det\\hat Q=-1$, with a mirror', zh: '$\\det\\hat Q=-1$，含镜像' },
}

function scores(box: Box, metrics: Metrics): Marks {
  const { r2, orthogonalityError, determinant } = metrics
  const error = numberTex(orthogonalityError)
  const isWide = box.width >= 900
  return legend(
    [
      { words: `$R^2=${numberTex(r2)}$`, ink: 'accent' },
      { words: { en: `orthogonality error $${error}$`, zh: `正交误差 $${error}$` }, ink: 'ink' },
      // Until z is found, the sign is a matter of chance.
      ...(hasEveryCoordinate(metrics) ? [{ words: determinants[determinant] }] : []),
    ],
    [centre(box)[0], isWide ? centre(box)[1] : box.y + 20],
    { align: 'centre', size: isWide ? 30 : sizes.heading, width: box.width },
  )
}

/** z, what the learner sees of it, and what it makes of that; with the scores beneath. */
export function threeClouds(
  { scene, settings }: Context,
  learned: () => Learned | undefined,
  metrics: Metrics | undefined,
  paint?: Paint,
): Arrangement {
  const undo = settings.aligned > 0 && metrics ? partialInverse(embed(metrics.q), settings.aligned) : undefined
  const headings = {
    z: { en: 'hidden $z$', zh: '隐藏的 $z$' },
    x: { en: 'observed $x=g(z)$', zh: '观测 $x=g(z)$' },
    h: undo
      ? { en: 'aligned back, $\\hat Q^\\top h$', zh: '对齐还原 $\\hat Q^\\top h$' }
      : { en: 'learned $h=f(x)$', zh: '学到的 $h=f(x)$' },
  }
  const cloud = (id: keyof typeof headings, name: Phrase, from?: { id: string; map: string }): Panel => ({
    id,
    name,
    shape: cloudShape,
    draw(box, { direction, follows }) {
      const points = learned()
      const view = viewOf(
        belowCloudHeading(inset(box, { left: ARROW_ROOM, right: ARROW_ROOM })),
        scene.camera,
        points?.dimension ?? 2,
      )
      const z = points && still(points.z)
      const dots: Dots | undefined = points &&
        z && {
          positions: { z, x: still(points.x), h: points.h }[id],
          paint: paint ?? { by: 'direction', of: z },
          matrix: id === 'h' ? undo : undefined,
        }
      return [
        cloudMarks(id, view, headings[id], dots),
        from && from.id === follows && arrowInto(box, from.map, direction),
      ]
    },
  })
  const clouds = [
    cloud('z', cloudNames.z),
    cloud('x', { en: 'Cloud x', zh: '点云 x' }, { id: 'z', map: 'g' }),
    cloud('h', cloudNames.h, { id: 'x', map: 'f' }),
  ]
  const scorePanel: Panel = {
    id: 'scores',
    name: { en: 'Scores', zh: '指标' },
    shape: foldable(900, 44, 84, { maxHeight: 84 }),
    draw: (box) => metrics && scores(box, metrics),
  }
  return columnOf([rowOf(clouds, [], 0), scorePanel], [1, 'fit'], 0)
}

export function runFacts({ scene }: Context, { settings, rho, seed }: TrainingRun) {
  const gaussian = settings.shape === GAUSSIAN_SHAPE
  return [
    rhoFact({ ...scene, rho }),
    mixingNames[settings.mixing.kind],
    seedFact({ ...scene, seed }),
    !gaussian && `$\\beta=${+settings.shape.toPrecision(3)}$`,
    !gaussian && worldFact,
  ]
}
