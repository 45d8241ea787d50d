import type { Spectrum } from '../../math/spectrum'
import { numericSpectrum } from '../../math/spectrum-numeric'
import { networkEncoder, type PixelEncoder, projector } from '../pixels/encoder'
import { type Arm, armPictures } from '../worlds/arm'
import { byWeights } from './stored-frames'

/** Drawing and projecting the grid's pictures is most of the work, and is the same for every checkpoint of a run. */
const featureCaches = byWeights(
  (projection: PixelEncoder['projection']) => ({
    project: projector(projection),
    planes: new Map<string, Float32Array>(),
  }),
  2,
)

/** The Hermite spectrum of z ↦ h, by quadrature through the pictures. */
export function armSpectrum(arm: Arm, { projection, network }: PixelEncoder): Spectrum {
  const { project, planes } = featureCaches(projection)
  const encode = networkEncoder(network)
  return numericSpectrum(
    {
      dimension: arm.links,
      apply(z, h) {
        // The grids are fixed, so a plane's size and its first node name it.
        const key = String([arm.links, arm.spread, z.length, ...z.subarray(0, 3)])
        const features = planes.get(key) ?? project(armPictures(arm, z))
        planes.set(key, features)
        h.set(encode(features))
      },
    },
    { quality: 'coarse' },
  )
}
