import { clamp } from '@shared/base/numbers'
import { buildMap, type MapSpec } from '@shared/document/map-spec'
import { cloudJob } from '@shared/engine/jobs/cloud'
import { type Matrix3, times } from '@shared/math/matrix'
import { interpolationWeights } from '@shared/math/ou'
import { add, type Dimension, pointAt, scale, type Vector } from '@shared/math/points'
import type { FigureContext } from '../context'
import type { Dots, Glide } from '../marks'
import { framesAround } from './keyframes'

export interface Clouds {
  z: Glide
  /** h is `matrix` times these points. */
  h: Glide
  matrix?: Matrix3
}

/**
 * Blending two frames of a nonlinear map would leave its Gaussian shape, so such a map gets several frames a step: as
 * many as the cloud's size and speed allow.
 */
const framesPerStep = (points: number, speed: number) =>
  2 ** Math.floor(Math.log2(clamp(Math.min(8 / speed, 2e5 / points), 1, 8)))

/** The cloud at the scene's step, and its image under a map. Nothing until the first frame has come. */
export function streamClouds(
  { scene, ask, live }: Pick<FigureContext, 'scene' | 'ask' | 'live'>,
  dimension: Dimension,
  spec?: MapSpec,
): Clouds | undefined {
  const { seed, rho, points, step } = scene
  const matrix = spec && buildMap(spec).matrix
  const map = matrix ? undefined : spec
  const perStep = map ? framesPerStep(points, scene.speed) : 1
  const frames = framesAround(live, step * perStep, (index, slot) => {
    const { value, input } = ask(cloudJob, { seed, rho, points, dimension, map, step: index / perStep }, slot)
    return value && { frame: value, onTime: input?.step === index / perStep }
  })
  if (!frames) return undefined
  const { start, end, fraction } = frames
  const weights = interpolationWeights(fraction, map ? 1 : rho)
  const z = { from: start.z, to: end.z, weights }
  return { z, h: map && start.h && end.h ? { from: start.h, to: end.h, weights } : z, matrix }
}

export function dotAt({ positions: { from, to, weights }, matrix }: Dots, index: number): Vector {
  const point = add(scale(pointAt(from, index), weights[0]), scale(pointAt(to, index), weights[1]))
  return matrix ? times(matrix, point) : point
}
