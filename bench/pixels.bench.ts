// Learning from pixels, on real threads. A run's time includes drawing its pictures, and measuring its checkpoints.
import { armTrainJob } from '@shared/engine/jobs/learning/arm'
import { armJudge } from '../test/support/arm-judge'
import { median, report, span } from './report'
import { enoughSeeds, seeds, spiralSeconds, timeJob, warmPool } from './threads'

const tasks = [
  { arm: { links: 2, spread: 0.6 }, leastR2: 0.99, mostError: 0.1, units: 4 },
  { arm: { links: 2, spread: 1 }, leastR2: 0.93, units: 8 },
  { arm: { links: 3, spread: 0.5 }, leastR2: 0.98, units: 8 },
] as const

const pool = await warmPool()
const unit = await spiralSeconds(pool)
report('the unit, a default run on the spiral', `${unit.toFixed(2)} s`)

for (const { arm, leastR2, mostError = Infinity, units } of tasks) {
  const judge = armJudge(arm)
  const runs = []
  for (const seed of seeds) {
    const run = { arm, rhos: new Array(arm.links).fill(0.9), objective: 'sigreg', seed }
    const { result, seconds } = await timeJob(pool, armTrainJob, run)
    const { r2, orthogonalityError: error } = judge(result.encoder)
    runs.push({ r2, error, seconds })
  }
  const met = runs.filter(({ r2, error, seconds }) => r2 >= leastR2 && error <= mostError && seconds <= units * unit)
  const [r2s, errors, times] = ['r2', 'error', 'seconds'].map((key) => runs.map((run) => run[key]))
  report(
    `${arm.links} links, spread ${arm.spread}`,
    `${met.length} of ${seeds.length} seeds; R² ${span(r2s, 4)}, orthogonality error ${span(errors, 3)}, ` +
      `${span(times, 2)} s, ${(median(times) / unit).toFixed(1)} units`,
    `R² ≥ ${leastR2}${mostError < Infinity ? ` and error ≤ ${mostError}` : ''} in ${units} units, on ${enoughSeeds}`,
    met.length >= enoughSeeds,
  )
}
pool.close()
