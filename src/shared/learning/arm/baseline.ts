import { range } from '../../base/numbers'
import { momentsOf } from '../../math/moments'
import { flatten } from '../../math/points'
import { normals } from '../../math/random'
import { linearFit } from '../../math/recovery'
import { principalAxes } from '../models/projection'
import { type Arm, armPictures, PICTURE_PIXELS } from '../worlds/arm'
import { framesOf } from './stored-frames'

const FITTED_PICTURES = 3000

/** Fits the pixels' own top components, one for each link. Returns the map from pictures to them, at unit variance. */
export function pixelComponents(arm: Arm, seed: number): (x: Float32Array) => Float32Array {
  const sample = armPictures(arm, flatten(normals([seed, 'baseline'], 3 * FITTED_PICTURES), arm.links))
  const { mean, axes, variances } = principalAxes(sample, PICTURE_PIXELS, arm.links, [seed, 'baseline axes'])
  return (x) => {
    const h = new Float32Array((3 * x.length) / PICTURE_PIXELS)
    for (const k of range(0, arm.links - 1))
      for (let point = 0; 3 * point < h.length; point++) {
        let total = 0
        for (let i = 0; i < PICTURE_PIXELS; i++)
          total += (x[point * PICTURE_PIXELS + i] - mean[i]) * axes[k * PICTURE_PIXELS + i]
        h[3 * point + k] = total / Math.sqrt(variances[k])
      }
    return h
  }
}

/** Those components for the stored frames and the mosaic, which the fit has not seen, and their R² of z. */
export function pixelBaseline(arm: Arm, seed: number) {
  const { stored, mosaic } = framesOf(arm, seed)
  const encode = pixelComponents(arm, seed)
  const h = encode(stored.x)
  const rows = (values: Float32Array) => ({ values, width: arm.links, stride: 3 })
  return { z: stored.z.slice(), h, mosaic: encode(mosaic.x), r2: linearFit(momentsOf(rows(stored.z), rows(h))).r2 }
}
