import { fixed, grouped } from '@shared/base/numbers'
import { matchedJob, matchedPairsJob } from '@shared/engine/jobs/learning/dimensions'
import { matchedDimensions, type MatchedRun, planOf, REPLICAS } from '@shared/learning/dimensions/settings'
import { SAVED_POINTS, type TrainOptions } from './options'
import { checkDimension, defineRunner, type Flag, onlyRho, refusal } from './runner'
import { pairFileNames, pairFiles, scoreLines, scoresOf } from './scores'

function prepare(options: TrainOptions, typed: Flag[]): MatchedRun {
  const { mixing, dim: dimension = 2, objective, lambda, seed } = options
  if (mixing !== 'coupling')
    throw refusal('--encoder matched needs --mixing coupling, the only one that it is built to fit.')
  checkDimension(dimension, matchedDimensions, '--encoder matched')
  if (dimension % 2) throw refusal('--dim must be even for --encoder matched, whose layers work on two equal halves.')
  // The defaults of these flags are the network's.
  const [steps, learningRate] = (['steps', 'learningRate'] as const).map((flag) =>
    typed.includes(flag) ? options[flag] : undefined,
  )
  return { dimension, objective, rho: onlyRho(options), seed, steps, lambda, learningRate }
}

/** The encoder that is built to fit the coupling mixing, in up to 1,024 dimensions. */
export const matchedRunner = defineRunner({
  name: '--encoder matched',
  isChosen: ({ encoder }) => encoder === 'matched',
  takes: ['mixing', 'encoder', 'dim', 'rho', 'objective', 'lambda', 'learningRate', 'steps'],
  files: pairFileNames,
  prepare,
  learn: (run, compute) => compute(matchedJob, run),

  async report({ parameters, r2, linearR2 }, run, compute) {
    const { dimension, rho, seed, objective, lambda, learningRate, steps, batch, restarts } = planOf(run)
    const pairs = await compute(matchedPairsJob, { run, parameters, points: SAVED_POINTS })
    const inSample = scoresOf(pairs, { rhos: [rho], gaussian: true })
    const scores = { ...inSample, r2, r2InSample: inSample.r2, linearR2 }
    const how = `${grouped(steps)} steps of ${objective}`
    return {
      title: `coupling in ${dimension}D, matched encoder, by ${how} at ρ = ${rho}, seed ${seed}`,
      json: {
        settings: {
          ...{ method: 'gradient', mixing: { kind: 'coupling', dimension }, encoder: 'matched' },
          ...{ objective, lambda, learningRate, steps, batch, replicas: REPLICAS, restarts },
        },
        ...{ rho, seed, dimension, ...scores },
      },
      lines: [
        ...scoreLines(scores, [['R² of a linear fit from x', fixed(linearR2, 4)]]),
        'Both R² are held out. This encoder is built to fit this mixing.',
      ],
      files: pairFiles(pairs),
    }
  },
})
