import { grouped } from '@shared/base/numbers'
import { npyBytes } from '@shared/data/npy-write'
import { pairLimits } from '@shared/data/observations/limits'
import { assessOwn } from '@shared/data/observations/verdict'
import { learnOwn, type OwnRun } from '@shared/engine/jobs/learning/own-pairs'
import { table } from '../common/output'
import { readFiles } from '../common/read-files'
import { listOf, outcome, shown } from '../common/readable-report'
import { checkDimension, defineRunner, refusal } from './runner'

/** A user's own pairs of pictures or vectors. */
export const ownRunner = defineRunner({
  name: '--data',
  isChosen: ({ data }) => data !== undefined,
  takes: ['data', 'dim', 'objective', 'steps'],
  files: ['h.npy', 'h_next.npy'],

  async prepare({ data = [], dim, objective, seed, steps }, typed): Promise<OwnRun> {
    if (dim === undefined) throw refusal('With --data, give --dim: the number of latents to learn.')
    checkDimension(dim, pairLimits.dimension, '--data')
    const files = await readFiles(data)
    return { files, dimension: dim, objective, seed, steps: typed.includes('steps') ? steps : undefined }
  },
  learn: learnOwn,

  report({ result, h, hNext }, { objective }) {
    const { source, arrays, shape, rows, heldOutRows, dimension, seed, scores, history, note } = result
    const { finding, verdict, rho, trainingRho, checks } = assessOwn(scores)
    const steps = history[history.length - 1].step
    const notes = note ? [note.en] : []
    const latents = scores.r2ByLatent
      ? [
          ['held-out R²', shown(scores.r2)],
          ['by latent', listOf(scores.r2ByLatent)],
        ]
      : []
    return {
      title: `${source} (${arrays.join(', ')}): ${grouped(rows)} pairs of ${shape.join('×') || 1} into ${dimension}D by ${grouped(steps)} steps of ${objective}, seed ${seed}`,
      json: {
        ...{ arrays, shape, rows, heldOutRows, dimension, objective, steps, seed },
        ...{ finding, verdict: verdict.en, notes, rho, trainingRho, ...scores, checks },
      },
      lines: [
        verdict.en,
        ...notes,
        table([
          ['held-out pairs', grouped(heldOutRows)],
          ...latents,
          ['loss', shown(scores.loss.measured)],
          ['correlation of h, h′', shown(rho)],
          ['by direction', listOf(scores.correlations)],
          ['by chance, up to', shown(scores.chance)],
          ['on training pairs', shown(trainingRho)],
          ...Object.entries(checks ?? {}).map(([name, passes]) => [`check: ${name}`, outcome(passes)]),
        ]),
      ],
      files: { 'h.npy': () => npyBytes(h), 'h_next.npy': () => npyBytes(hNext) },
    }
  },
})
