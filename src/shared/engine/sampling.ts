import { defineJob, type Job } from './job'

// Batches double from the first size to the largest, so that an answer comes at once and then tightens.
const FIRST_BATCH = 1000
const DOUBLINGS = 6
const LARGEST_BATCH = FIRST_BATCH * 2 ** (DOUBLINGS - 1)

function samplesBefore(batch: number): number {
  if (batch === 0) return 0
  return batch <= DOUBLINGS ? FIRST_BATCH * 2 ** (batch - 1) : LARGEST_BATCH * (batch - DOUBLINGS + 1)
}

function batchCount(samples: number): number {
  if (samples > LARGEST_BATCH) return Math.ceil(samples / LARGEST_BATCH) + DOUBLINGS - 1
  return 1 + Math.ceil(Math.log2(samples / FIRST_BATCH))
}

interface Sampling<Input, Result> extends Pick<Job<Input>, 'name' | 'input' | 'rehearsal'> {
  /** Sums over `count` fresh samples. `batch` belongs in the name of the random stream. */
  sample(input: Input, batch: number, count: number): Float64Array
  summarise(sums: Float64Array, samples: number, input: Input): Result
}

/** A Monte-Carlo job: adds up sums over batches of independent samples, and reports as they arrive. */
export function samplingJob<Input extends { samples: number }, Result>(
  job: Sampling<Input, Result>,
): Job<Input, Result & { samples: number }> {
  const samplesAfter = (input: Input, batch: number) => Math.min(input.samples, samplesBefore(batch + 1))
  return defineJob<Input, Result & { samples: number }, Float64Array, { sums: Float64Array; samples: number }>({
    name: job.name,
    input: job.input,
    rehearsal: job.rehearsal,
    progressive: true,
    leadIn: DOUBLINGS,
    parts: (input) => batchCount(input.samples),
    run: (input, { index }) => job.sample(input, index, samplesAfter(input, index) - samplesBefore(index)),
    merge: (total, part, input, index) => ({
      sums: total ? total.sums.map((value, i) => value + part[i]) : part,
      samples: samplesAfter(input, index),
    }),
    summarise: ({ sums, samples }, input) => ({ ...job.summarise(sums, samples, input), samples }),
  })
}
