import { grouped } from '@shared/base/numbers'
import { decayDegrees, decayJob } from '@shared/engine/jobs/decay'
import { withEngine } from '../common/compute'
import type { AddCommand } from '../common/desktop'
import {
  type EngineOptions,
  jsonOption,
  rhoOption,
  samplesOption,
  seedOption,
  wholeOption,
  workersOption,
} from '../common/options'
import { estimateCells, estimateHeadings, print, table } from '../common/output'

interface DecayOptions extends EngineOptions {
  rho: number
  maxDegree: number
  samples: number
  seed: number
}

const addDecay: AddCommand = (program) => {
  program
    .command('decay')
    .description('measure how much of each Hermite degree survives one OU step')
    .addOption(rhoOption().makeOptionMandatory())
    .addOption(wholeOption('--max-degree <D>', 'highest degree', decayDegrees).default(8))
    .addOption(samplesOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(async (options: DecayOptions) => {
      const { rho, maxDegree, samples, seed } = options
      const { degrees } = await withEngine(options, (compute) => compute(decayJob, { rho, maxDegree, samples, seed }))
      const rows = degrees.map((estimate) => [String(estimate.degree), ...estimateCells(estimate)])
      const heading = `E[he_d(z)·he_d(z′)] at ρ = ${rho}, from ${grouped(samples)} pairs, seed ${seed}`
      await print(
        options,
        { rho, samples, seed, degrees },
        `${heading}\n${table([['degree', ...estimateHeadings], ...rows])}`,
      )
    })
}

export default addDecay
