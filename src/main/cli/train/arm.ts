import { fixed, grouped } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { npyBytes } from '@shared/data/npy-write'
import { armTrainJob } from '@shared/engine/jobs/learning/arm'
import { armFreshPairsJob } from '@shared/engine/jobs/learning/arm-scores'
import { r2ByLatent } from '@shared/learning/pixels/arm-pairs'
import type { ArmRun } from '@shared/learning/pixels/arm-run'
import { armPictures, PICTURE_PIXELS, PICTURE_SIDE } from '@shared/learning/worlds/arm'
import { momentsOf } from '@shared/math/moments'
import { linearFit } from '@shared/math/recovery'
import { wrappedLimit } from '@shared/math/wrapping'
import { SAVED_POINTS } from './options'
import { defineRunner, refusal } from './runner'
import { pairFileNames, pairFiles, rowsIn, scoreLines, scoresOf } from './scores'

/** The jointed arm, learned from its pictures. */
export const armRunner = defineRunner({
  name: '--world arm',
  isChosen: ({ world }) => world === 'arm',
  takes: ['world', 'links', 'spread', 'rho', 'objective'],
  files: [...pairFileNames, 'x.npy', 'x_next.npy'],

  prepare({ links, spread, rho, objective, seed }): ArmRun {
    if (rho.length !== 1 && rho.length !== links)
      throw refusal(`Give one --rho, or one for each of the ${links} joints, but not ${rho.length}.`)
    return { arm: { links, spread }, rhos: rho.length > 1 ? rho : Array(links).fill(rho[0]), objective, seed }
  },

  async learn(run, compute) {
    const { encoder, steps, diverged } = await compute(armTrainJob, run)
    if (!encoder) throw diverged ? new Problem(diverged) : new Error('Training ended early')
    return { encoder, steps }
  },

  async report({ encoder, steps }, run, compute) {
    const { arm, rhos, objective, seed } = run
    const pairs = await compute(armFreshPairsJob, { run, encoder, points: SAVED_POINTS })
    const [moments, baseline] = [pairs.h, pairs.components].map((h) =>
      momentsOf(rowsIn(pairs, pairs.z), rowsIn(pairs, h)),
    )
    const scores = scoresOf(pairs, { rhos, gaussian: true }, moments)
    const more = {
      r2ByLatent: r2ByLatent(moments),
      r2Baseline: linearFit(baseline).r2,
      r2Limit: wrappedLimit(arm.spread),
    }
    const distinct = scores.hypotheses.oneRho ? [rhos[0]] : rhos
    const pictures = (z: Float32Array) => () =>
      npyBytes({ values: armPictures(arm, z), width: PICTURE_PIXELS }, [PICTURE_SIDE, PICTURE_SIDE])
    return {
      title: `arm of ${arm.links} links, spread ${arm.spread}, by ${grouped(steps)} steps of ${objective} at ρ = ${distinct.join(', ')}, seed ${seed}`,
      json: {
        settings: { world: 'arm', ...arm, objective, steps },
        rho: scores.hypotheses.oneRho ? rhos[0] : null,
        ...{ rhoByLatent: rhos, seed, dimension: arm.links, ...scores, ...more },
      },
      lines: scoreLines(scores, [
        ...more.r2ByLatent.map((r2, joint) => [`R² of joint ${joint + 1}`, fixed(r2, 4)]),
        ["R² from the pixels' components", fixed(more.r2Baseline, 4)],
        ['limit of R² from wrapping', fixed(more.r2Limit, 4)],
      ]),
      files: { ...pairFiles(pairs), 'x.npy': pictures(pairs.z), 'x_next.npy': pictures(pairs.zNext) },
    }
  },
})
