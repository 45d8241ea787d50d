// The matched encoder from 2 to 1,024 dimensions, on real threads. A run's time includes its data and its held-out R².
// MEHLER_BENCH_DIMENSIONS picks the dimensions, as in "64,256".
import { matchedJob } from '@shared/engine/jobs/learning/dimensions'
import type { Objective } from '@shared/learning/settings'
import { median, report } from './report'
import { enoughSeeds, seeds, spiralSeconds, timeJob, warmPool } from './threads'

const dimensions = process.env.MEHLER_BENCH_DIMENSIONS?.split(',').map(Number) ?? [2, 4, 8, 16, 32, 64, 256, 1024]
const MAX_BYTES = 1.5e9
const MAX_CANCEL_SECONDS = 0.5

const targetFor = (n: number) =>
  n <= 64 ? { r2: 0.999, units: 2 } : n <= 256 ? { r2: 0.995, units: 6 } : { r2: 0.99, units: 60 }

const pool = await warmPool()
const unit = await spiralSeconds(pool)
report('the unit, a default run on the spiral', `${unit.toFixed(2)} s`)

const runOf = (dimension: number, objective: Objective, seed: number) => ({ dimension, objective, rho: 0.9, seed })

async function timeRun(dimension: number, objective: Objective, seed: number) {
  const { result, seconds } = await timeJob(pool, matchedJob, runOf(dimension, objective, seed))
  return { r2: result.r2, linearR2: result.linearR2, seconds }
}

for (const n of dimensions) {
  const target = targetFor(n)
  const runs = []
  for (const seed of seeds) runs.push(await timeRun(n, 'sigreg', seed))
  const met = runs.filter(({ r2, seconds }) => r2 >= target.r2 && seconds <= target.units * unit).length
  const [scores, seconds] = [runs.map(({ r2 }) => r2), median(runs.map((run) => run.seconds))]
  report(
    `n = ${n}, SIGReg`,
    `R² ${median(scores).toFixed(5)} (least ${Math.min(...scores).toFixed(5)}) in ${seconds.toFixed(2)} s, ` +
      `${(seconds / unit).toFixed(2)} units; ${met} of ${seeds.length} seeds`,
    `R² ≥ ${target.r2} in ${target.units} units, for ${enoughSeeds} seeds`,
    met >= enoughSeeds,
  )
  for (const objective of ['whitening', 'infonce'] as const) {
    const run = await timeRun(n, objective, seeds[0])
    report(`n = ${n}, ${objective}, one seed`, `R² ${run.r2.toFixed(5)} in ${run.seconds.toFixed(2)} s`)
  }
  report(`n = ${n}, linear fit from x`, `R² ${runs[0].linearR2.toFixed(3)}`)
}

const peak = 1024 * process.resourceUsage().maxRSS
report('peak memory of the process', `${(peak / 1e6).toFixed(0)} MB`, 'under 1.5 GB', peak < MAX_BYTES)

/** Cancels the largest run once it has shown some progress. The pool is free when a short run has got its start. */
async function secondsToCancel(): Promise<number> {
  const untilProgress = (n: number, share: number) => {
    const stop = new AbortController()
    const onProgress = (progress: number) => progress > share && stop.abort()
    return timeJob(pool, matchedJob, runOf(n, 'sigreg', 1), { signal: stop.signal, onProgress }).catch(() => {})
  }
  await untilProgress(Math.max(...dimensions), 0.03)
  const start = performance.now()
  await untilProgress(2, 0)
  return (performance.now() - start) / 1000
}

const wait = await secondsToCancel()
report(
  'from a cancel to the next job',
  `${wait.toFixed(2)} s`,
  `under ${MAX_CANCEL_SECONDS} s`,
  wait < MAX_CANCEL_SECONDS,
)
pool.close()
