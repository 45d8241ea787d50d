import * as v from 'valibot'
import { grouped } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { learnedPairsJob } from '@shared/engine/jobs/learning/clouds'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { learnedMap } from '@shared/learning/encoder'
import { GAUSSIAN_SHAPE, lambdaOf, runSchema, type TrainingRun, type TrainingSettings } from '@shared/learning/settings'
import { couplingDimensions } from '@shared/learning/worlds/mixings'
import type { Compute } from '../common/compute'
import { estimateCells, estimateHeadings, table } from '../common/output'
import { SAVED_POINTS, type TrainOptions } from './options'
import { checkDimension, defineRunner, onlyRho, refusal } from './runner'
import { pairFileNames, pairFiles, scoreLines, scoresOf } from './scores'

function settingsOf({ mixing: kind, formula, dim, ...rest }: TrainOptions): TrainingSettings {
  if (kind === undefined && formula === undefined)
    throw refusal('Give --mixing or --formula, or else --world or --data.')
  if (dim !== undefined && kind !== 'coupling') throw refusal('Only --mixing coupling takes --dim.')
  checkDimension(dim ?? 2, couplingDimensions, 'the network', '--encoder matched goes further.')
  const { success, output, issues } = v.safeParse(runSchema.entries.settings, {
    ...rest,
    mixing: { kind: kind ?? 'formula', text: formula, dimension: dim ?? 2 },
  })
  if (success) return output
  const path = v.getDotPath(issues[0])
  throw refusal(`--${path === 'mixing.text' ? 'formula' : path} ${issues[0].message}`)
}

async function learn(run: TrainingRun, compute: Compute) {
  if (run.settings.method === 'spectral') return compute(spectralJob, { ...run, points: SAVED_POINTS })
  const { checkpoints, diverged } = await compute(trainJob, run)
  if (diverged) throw new Problem(diverged)
  return { ...checkpoints[checkpoints.length - 1], eigenvalues: undefined }
}

/** The small network, or the spectral solver, on a mixing. */
export const mixingRunner = defineRunner({
  name: '--mixing or --formula',
  isChosen: ({ mixing, formula }) => (mixing ?? formula) !== undefined,
  takes: [
    ...(['mixing', 'formula', 'dim', 'encoder', 'rho', 'shape'] as const),
    ...(['objective', 'method', 'lambda', 'learningRate', 'width', 'depth', 'steps'] as const),
  ],
  files: pairFileNames,
  prepare: (options): TrainingRun => ({ settings: settingsOf(options), rho: onlyRho(options), seed: options.seed }),
  learn,

  async report(learned, { settings, rho, seed }, compute) {
    const { metrics, eigenvalues } = learned
    const map = learnedMap(settings, learned)
    const pairs = await compute(learnedPairsJob, { map, rho, seed, points: SAVED_POINTS })
    const { dimension } = pairs
    const { loss, floor, scaledFloor } = metrics
    const world = { rhos: [rho], gaussian: settings.shape === GAUSSIAN_SHAPE }
    const scores = { ...scoresOf(pairs, world), loss, floor, scaledFloor }
    const how = eigenvalues ? 'the spectral solver' : `${grouped(settings.steps)} steps of ${settings.objective}`
    const rungs = eigenvalues?.map((rung) => [String(rung.degree), ...estimateCells(rung)])
    return {
      title: `${settings.mixing.kind} in ${dimension}D by ${how} at ρ = ${rho}, seed ${seed}`,
      json: {
        settings: { ...settings, lambda: lambdaOf(settings, rho) },
        ...{ rho, seed, dimension, ...scores },
        eigenvalues: eigenvalues?.map(({ measured }) => measured),
        ladder: eigenvalues,
      },
      lines: [...scoreLines(scores), ...(rungs ? [table([['degree', ...estimateHeadings], ...rungs])] : [])],
      files: pairFiles(pairs),
    }
  },
})
