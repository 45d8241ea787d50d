import { fixed } from '@shared/base/numbers'
import type { Metrics } from '@shared/learning/metrics'
import { mixingNames } from '@shared/learning/mixings'
import { GAUSSIAN_SHAPE } from '@shared/learning/settings'
import { embed } from '@shared/math/matrix'
import { undoing } from '@shared/math/orthogonal'
import { cloudPanel } from '../../figure/charts/cloud'
import { numberTex } from '../../figure/charts/format'
import { viewOf } from '../../figure/charts/view'
import { type Box, centre, columns, inset, rows } from '../../figure/geometry'
import { arrow, type Glide, legend, type Marks, math, type Paint, still } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { rhoFact, seedFact, worldFact } from '../common/facts'
import type { Context } from './settings'

export interface Learned {
  dimension: number
  z: Float32Array
  x: Float32Array
  h: Glide
}

/** z, what the learner sees of it, and what it makes of that; with the scores beneath. */
export function threeClouds(
  { scene, settings }: Context,
  box: Box,
  learned: Learned | undefined,
  metrics: Metrics | undefined,
  paint?: Paint,
): Marks {
  const [above, scores] = rows(box, [1, 44], 0)
  const [zBox, first, xBox, second, hBox] = columns(
    inset(above, { top: 46, left: -24, right: -24 }),
    [1, 44, 1, 44, 1],
    0,
  )
  const z = learned && still(learned.z)
  const aligning = settings.aligned > 0 && metrics
  const panel = (id: string, place: Box, heading: Parameters<typeof cloudPanel>[2], positions?: Glide) =>
    cloudPanel(
      id,
      viewOf(place, scene.camera, learned?.dimension ?? 2),
      heading,
      z &&
        positions && {
          positions,
          paint: paint ?? { by: 'direction', of: z },
          matrix: id === 'h' && aligning ? undoing(embed(metrics.q), settings.aligned) : undefined,
        },
    )
  const step = (gap: Box, name: string): Marks => {
    const [x, y] = centre(gap)
    return [arrow([x - 20, y], [x + 20, y]), math(name, [x, y - 32], { align: 'centre', size: sizes.heading })]
  }
  const mirror = metrics?.determinant === -1
  return [
    panel('z', zBox, { en: 'hidden $z$', zh: '隐藏的 $z$' }, z),
    panel('x', xBox, { en: 'observed $x=g(z)$', zh: '观测 $x=g(z)$' }, learned && still(learned.x)),
    panel(
      'h',
      hBox,
      aligning
        ? { en: 'aligned back, $\\hat Q^\\top h$', zh: '对齐还原 $\\hat Q^\\top h$' }
        : { en: 'learned $h=f(x)$', zh: '学到的 $h=f(x)$' },
      learned?.h,
    ),
    step(first, 'g'),
    step(second, 'f'),
    metrics &&
      legend(
        [
          { words: `$R^2=${numberTex(metrics.r2)}$`, ink: 'accent' },
          {
            words: {
              en: `orthogonality error $${numberTex(metrics.orthogonalityError)}$`,
              zh: `正交误差 $${numberTex(metrics.orthogonalityError)}$`,
            },
            ink: 'ink',
          },
          {
            words: mirror ? { en: '$\\det\\hat Q=-1$, a mirror', zh: '$\\det\\hat Q=-1$，镜像' } : '$\\det\\hat Q=+1$',
          },
        ],
        centre(scores),
        { align: 'centre', size: 30 },
      ),
  ]
}

export function runFacts({ scene, settings: { training } }: Context) {
  const gaussian = training.shape === GAUSSIAN_SHAPE
  const shape = `$\\beta=${fixed(training.shape, 1)}$`
  return [
    rhoFact(scene),
    mixingNames[training.mixing.kind],
    seedFact(scene),
    !gaussian && shape,
    !gaussian && worldFact,
  ]
}
