import * as v from 'valibot'
import { integerBetween } from '../../../base/validators'
import { pixelComponents } from '../../../learning/arm/baseline'
import { armRunSchema } from '../../../learning/pixels/arm-run'
import { networkEncoder, pixelEncoderSchema, projector } from '../../../learning/pixels/encoder'
import { armPictures } from '../../../learning/worlds/arm'
import { flatten } from '../../../math/points'
import { normals } from '../../../math/random'
import { singleJob } from '../../job'
import { cloudPoints } from './clouds'

/** z and h for pairs of the arm's poses that no learner has seen, and the pixels' own components as a baseline. */
export const armFreshPairsJob = singleJob({
  name: 'arm fresh pairs',
  input: v.object({ run: armRunSchema, encoder: pixelEncoderSchema, points: integerBetween(cloudPoints) }),
  run({ run: { arm, rhos, seed }, encoder, points }) {
    const [z, noise] = [0, 1].map((view) => flatten(normals([seed, 'saved poses', view], 3 * points), arm.links))
    const zNext = z.map((value, i) => {
      const rho = rhos[i % 3] ?? 0
      return rho * value + Math.sqrt(1 - rho * rho) * noise[i]
    })
    const [featuresOf, encode] = [projector(encoder.projection), networkEncoder(encoder.network)]
    const x = armPictures(arm, z)
    const [h, hNext] = [x, armPictures(arm, zNext)].map((pictures) => encode(featuresOf(pictures)))
    return { dimension: arm.links, z, h, zNext, hNext, components: pixelComponents(arm, seed)(x) }
  },
})
