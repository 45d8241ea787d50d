import * as v from 'valibot'
import { expect, test } from 'vitest'
import { defineJob } from '@shared/engine/job'
import { Pool } from '@shared/engine/pool'
import { runJob } from '@shared/engine/run'

/** Each part reports how many parts had been merged when its round began. */
const job = defineJob({
  name: 'rounds',
  input: v.object({ stopAt: v.number() }),
  parts: () => 7,
  rounds: () => [1, 3, 2, 1],
  run: (_, { index, carry }) => [index, carry?.merged ?? 0, carry?.index ?? 0],
  merge: (total = [], part) => [...total, part],
  carry: (total, { stopAt }, index) => (index === stopAt ? undefined : { merged: total.length, index }),
  summarise: (total) => total,
})

/** Later parts of a round finish first. */
async function run(workers, stopAt = -1) {
  let [running, most] = [0, 0]
  const pool = new Pool(workers, ({ reply }) => ({
    post({ input, index, carry }) {
      most = Math.max(most, ++running)
      setTimeout(
        () => {
          running--
          reply({ type: 'progress', progress: 0.5 })
          reply({ type: 'part', part: job.run(input, { index, carry }) })
        },
        14 - 2 * index,
      )
    },
    terminate() {},
  }))
  const progress = []
  const result = await runJob(pool, job, { stopAt }, { onProgress: (share) => progress.push(share) })
  return { result, most, progress }
}

test.each([1, 2, 8])(
  'on %i workers, the parts of a round run side by side on what the round before left',
  async (workers) => {
    const { result, most, progress } = await run(workers)
    expect(result).toEqual([0, 1, 1, 1, 4, 4, 6].map((merged, index) => [index, merged, index]))
    expect(most).toBe(Math.min(workers, 3))
    expect(progress).toEqual(progress.toSorted())
  },
)

test('a job ends early before a round that is carried nothing', async () => {
  expect((await run(2, 4)).result).toHaveLength(4)
})
