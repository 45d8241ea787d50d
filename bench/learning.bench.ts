import { range } from '@shared/base/numbers'
import type { Job } from '@shared/engine/job'
import { learnedCloudsJob } from '@shared/engine/jobs/learning/clouds'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { type EncoderSpec, learnedMap } from '@shared/learning/encoder'
import type { namedMixings } from '@shared/learning/worlds/mixings'
import { defaultTraining } from '@shared/learning/settings'
import { recovery } from '@shared/math/recovery'
import { compute } from '../test/support/engine'
import { median, report, span } from './report'
import { spiralSeconds, warmPool } from './threads'

const SEEDS = range(1, 10)
/** The authors' recipe on the spiral, on two cores of the machines for which the targets were set. */
const REFERENCE_SECONDS = 659

/** A whole job on this thread, with its messages cloned. Processor time, because other programs may be running. */
async function timed<Input, Result>(job: Job<Input, Result>, input: Input) {
  const start = process.cpuUsage()
  const result: Result = await compute(job, input)
  const { user, system } = process.cpuUsage(start)
  return { result, seconds: (user + system) / 1e6 }
}

const settingsFor = (kind: (typeof namedMixings)[number]) => ({ ...defaultTraining, mixing: { kind } })

/** On more points than the jobs use, and from another seed. */
async function judge(settings: typeof defaultTraining, learned: { encoder: EncoderSpec }) {
  const map = learnedMap(settings, learned)
  const { dimension, z, h } = await compute(learnedCloudsJob, { map, seed: 1234, points: 100_000 })
  const [zRows, hRows] = [z, h].map((values) => ({ values, width: dimension, stride: 3 }))
  const { r2, orthogonalityError } = recovery(zRows, hRows)
  return { map, r2, error: orthogonalityError }
}

async function train(kind: (typeof namedMixings)[number], seed: number) {
  const settings = settingsFor(kind)
  const { result, seconds } = await timed(trainJob, { settings, rho: 0.9, seed })
  return { seconds, ...(await judge(settings, result.checkpoints[result.checkpoints.length - 1])) }
}

async function solve(seed: number) {
  const settings = settingsFor('spiral')
  const { result, seconds } = await timed(spectralJob, { settings, rho: 0.9, seed, points: 5000 })
  const gap = Math.max(...result.eigenvalues.map(({ exact, measured }) => Math.abs(exact - measured)))
  return { seconds, gap, ...(await judge(settings, result)) }
}

const targets = { spiral: [0.985, 0.1], banana: [0.985, 0.1], sinusoid: [0.985, 0.1], twist: [0.975, 0.15] } as const

for (const kind of ['banana', 'sinusoid', 'twist', 'spiral'] as const) {
  const [leastR2, mostError] = targets[kind]
  const runs = []
  const solved = []
  for (const seed of SEEDS) {
    runs.push(await train(kind, seed))
    if (kind === 'spiral') solved.push(await solve(seed))
  }
  const good = runs.filter(({ r2, error }) => r2 >= leastR2 && error <= mostError).length
  const [r2s, errors, times] = (['r2', 'error', 'seconds'] as const).map((key) => runs.map((run) => run[key]))
  report(
    `${kind} with SIGReg`,
    `${good} of ${SEEDS.length} seeds; R² ${span(r2s, 4)}, orthogonality error ${span(errors, 3)}`,
    `R² ≥ ${leastR2} and error ≤ ${mostError} on 9`,
    good >= 9,
  )
  const speedUp = REFERENCE_SECONDS / times.toSorted((a, b) => a - b)[8]
  report(
    `a default run on the ${kind}`,
    `${span(times, 2)} s, ${speedUp.toFixed(0)}× the authors' recipe on 9`,
    'at least 130×',
    speedUp >= 130,
  )

  const spectra = []
  for (const { map } of runs) spectra.push(1000 * (await timed(spectrumJob, { map })).seconds)
  report(`the spectrum of that encoder`, `${span(spectra, 0)} ms`)
  if (solved.length === 0) continue

  const pool = await warmPool()
  const seconds = await spiralSeconds(pool)
  pool.close()
  report(
    'the goal on the spiral',
    `R² ${median(r2s).toFixed(4)} and error ${median(errors).toFixed(3)}, in ${seconds.toFixed(2)} s on real threads`,
    'R² 0.995 and error 0.03',
    median(r2s) >= 0.995 && median(errors) <= 0.03,
  )

  const [gaps, solvedR2s, solvedTimes] = (['gap', 'r2', 'seconds'] as const).map((key) => solved.map((run) => run[key]))
  const landed = solved.filter(({ gap, r2, seconds }, i) => gap <= 0.04 && r2 >= 0.98 && seconds <= times[i]).length
  report(
    `the spectral solver on the ${kind}`,
    `${landed} of ${SEEDS.length} seeds; furthest from the ladder ${span(gaps, 3)}, R² ${span(solvedR2s, 4)}, ${span(solvedTimes, 2)} s`,
    'within 0.04, R² ≥ 0.98 and no slower than a default run, on 9',
    landed >= 9,
  )
}
