import * as v from 'valibot'
import { integerBetween } from '../../../base/validators'
import { buildEncoder } from '../../../learning/encoder'
import { solveSpectral } from '../../../learning/ladder'
import { runSchema } from '../../../learning/settings'
import { generativeModel } from '../../../learning/source'
import { singleJob } from '../../job'
import { cloudPoints } from './clouds'

/**
 * Finds an encoder with the spectral solver, in place of training a network. Its clouds are those that
 * `learnedCloudsJob` gives for the same seed.
 */
export const spectralJob = singleJob({
  name: 'spectral',
  input: v.object({ ...runSchema.entries, points: integerBetween(cloudPoints) }),
  run({ points, ...run }, { report }) {
    const { dimension, cloud } = generativeModel(run.settings)
    const { z, x } = cloud(run.seed, points)
    const solved = solveSpectral(run, x, report)
    const h = new Float32Array(x.length)
    buildEncoder(solved.encoder, dimension)(x, h)
    return { ...solved, clouds: { dimension, z, x, h } }
  },
})
