import type { MapSpec } from '@shared/document/map-spec'
import { worldJob } from '@shared/engine/jobs/assumptions'
import { sampleJob } from '@shared/engine/jobs/sample'
import { colouredBy } from '../../figure/charts/cloud'
import { viewOf } from '../../figure/charts/view'
import { bottom, type Box, centre, centredIn, columns, units } from '../../figure/geometry'
import { arrow, type Marks, math, still } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { FAILING_SHAPE, type HypothesisId } from './hypotheses'
import type { Context } from './settings'

const SIDE = 124
const GAP = 36
export const PICTURE_SIZE = { width: 2 * SIDE + GAP, height: SIDE }

const maps: Record<Exclude<HypothesisId, 'world'>, MapSpec> = {
  transition: { kind: 'formula', text: 'z1; he2(z1)' },
  constraint: { kind: 'collapse', dimension: 2, s: 0.15, copy: false },
  optimum: { kind: 'spiral', a: 2 },
}

function cloudsFor({ scene: { seed }, ask }: Context, id: HypothesisId) {
  if (id !== 'world') return ask(sampleJob, { map: maps[id], seed }, id).value
  const { value } = ask(worldJob, { shape: FAILING_SHAPE, seed, points: 900 })
  return value && { z: value.z, h: value.u }
}

/** A small z, and the h that an encoder may make of it once the hypothesis is dropped. */
export function failurePicture(context: Context, id: HypothesisId, room: Box): Marks {
  const box = centredIn(room, PICTURE_SIZE)
  const clouds = cloudsFor(context, id)
  const [x, y] = centre(box)
  return [
    columns(box, [units(SIDE), units(SIDE)], GAP).map((half, i): Marks => {
      const [name, view] = [i === 0 ? 'z' : 'h', viewOf(half, { ...context.scene.camera, zoom: 1 }, 2, 3.1)] as const
      return [
        clouds && {
          type: 'cloud',
          view,
          layers: [{ ...colouredBy(still(clouds.z), still(clouds[name])), radius: 1.7 }],
        },
        math(name, [half.x, bottom(half) - 12], { size: sizes.small, ink: 'muted' }),
      ]
    }),
    arrow([x - 14, y], [x + 14, y], { stroke: 'outline' }),
  ]
}
