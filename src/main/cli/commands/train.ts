import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { Option } from 'commander'
import { fixed, grouped } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { npyBytes } from '@shared/data/npy-write'
import { learnedCloudsJob } from '@shared/engine/jobs/learning/clouds'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { learnedMap } from '@shared/learning/encoder'
import { strideFor } from '@shared/learning/common/observations'
import { lambdaOf, type TrainingRun } from '@shared/learning/settings'
import { momentsOf } from '@shared/math/moments'
import { bestRotation, linearFit } from '@shared/math/recovery'
import { halfWidth } from '@shared/math/statistics'
import { explainSaveError, writeWhole } from '../../files/read-write'
import { type Compute, withEngine } from '../common/compute'
import type { AddCommand } from '../common/desktop'
import { type EngineOptions, jsonOption, rhoOption, seedOption, workersOption } from '../common/options'
import { estimateCells, estimateHeadings, print, table } from '../common/output'
import { interruptible } from '../common/signals'
import { settingsOf, type SettingsOptions, settingsOptions } from '../common/train-options'
import { checkWritableIn } from '../common/writable'

interface TrainOptions extends EngineOptions, SettingsOptions {
  rho: number
  seed: number
  save?: string
}

const SAVED_POINTS = 10_000

async function learn(compute: Compute, run: TrainingRun) {
  if (run.settings.method === 'spectral') return compute(spectralJob, { ...run, points: SAVED_POINTS })
  const { checkpoints, diverged } = await compute(trainJob, run)
  if (diverged) throw new Problem(diverged)
  const last = checkpoints[checkpoints.length - 1]
  const map = learnedMap(run.settings, last)
  const clouds = await compute(learnedCloudsJob, { map, seed: run.seed, points: SAVED_POINTS })
  return { metrics: last.metrics, clouds, eigenvalues: undefined }
}

/** A signal waits for the last file, since a new z beside an old h would pass for a failed encoder. */
const saveTogether = (folder: string, files: Record<string, Uint8Array>) =>
  interruptible(async () => {
    await mkdir(folder, { recursive: true }).catch(explainSaveError(folder))
    for (const [name, bytes] of Object.entries(files)) await writeWhole(join(folder, name), bytes)
  })

const addTrain: AddCommand = (program) => {
  const command = program.command('train').description('learn an encoder from scrambled observations alone')
  for (const option of settingsOptions()) command.addOption(option)
  command
    .addOption(rhoOption().default(0.9))
    .addOption(seedOption())
    .addOption(new Option('--save <DIR>', `write z.npy and h.npy for ${grouped(SAVED_POINTS)} fresh points`))
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(async (options: TrainOptions) => {
      const { rho, seed, save } = options
      const settings = settingsOf(options)
      if (save !== undefined) await checkWritableIn(save, ['z.npy', 'h.npy'])

      const start = performance.now()
      const { metrics, clouds, eigenvalues } = await withEngine(options, (compute) =>
        learn(compute, { settings, rho, seed }),
      )
      const seconds = (performance.now() - start) / 1000

      const { dimension } = clouds
      const rows = (values: Float32Array) => ({ values, width: dimension, stride: strideFor(dimension) })
      if (save !== undefined)
        await saveTogether(save, { 'z.npy': npyBytes(rows(clouds.z)), 'h.npy': npyBytes(rows(clouds.h)) })

      // The scores come from the very points that are saved, so that `analyze` gives the same.
      const moments = momentsOf(rows(clouds.z), rows(clouds.h))
      const { r2, orthogonalityError } = linearFit(moments)
      const { procrustesError, determinant } = bestRotation(moments)
      const { loss, floor, scaledFloor } = metrics
      const how = eigenvalues ? 'the spectral solver' : `${grouped(settings.steps)} steps of ${settings.objective}`
      const lines = [
        `${settings.mixing.kind} in ${dimension}D by ${how} at ρ = ${rho}, seed ${seed}: ${fixed(seconds, 1)} s`,
        table([
          ['R²', fixed(r2, 4)],
          ['orthogonality error', fixed(orthogonalityError, 4)],
          ['Procrustes error', fixed(procrustesError, 4)],
          ['det Q', String(determinant)],
          ['loss', `${fixed(loss.measured, 4)} ± ${fixed(halfWidth(loss), 4)}`],
          ['floor', fixed(floor, 4)],
          ['2(1−ρ)·tr Cov h', fixed(scaledFloor, 4)],
        ]),
      ]
      if (eigenvalues)
        lines.push(
          table([
            ['degree', ...estimateHeadings],
            ...eigenvalues.map((rung) => [String(rung.degree), ...estimateCells(rung)]),
          ]),
        )
      const figures = { r2, orthogonalityError, procrustesError, determinant, loss, floor, scaledFloor, seconds }
      const ladder = { eigenvalues: eigenvalues?.map(({ measured }) => measured), ladder: eigenvalues }
      await print(
        options,
        { settings: { ...settings, lambda: lambdaOf(settings, rho) }, rho, seed, dimension, ...figures, ...ladder },
        lines.join('\n'),
      )
    })
}

export default addTrain
