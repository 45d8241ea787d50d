import { expect, test, vi } from 'vitest'
import { cloudJob } from '@shared/engine/jobs/cloud'
import { decayJob } from '@shared/engine/jobs/decay'
import { Pool } from '@shared/engine/pool'
import { runJob } from '@shared/engine/run'
import { EngineService } from '@shared/protocol/engine-service'
import { serve } from '@shared/protocol/serve-task'
import { compute, inlinePool } from '../../support/engine'

const cloud = { seed: 7, rho: 0.9, step: 41.5, points: 70_000, dimension: 3 }
const decay = { rho: 0.9, seed: 7, samples: 200_000, maxDegree: 8 }
const rest = () => new Promise((resolve) => setTimeout(resolve, 300))

/** Threads that answer out of order, and die when `dies` says so. */
function unrulyPool(size, dies = () => false) {
  let tasks = 0
  return new Pool(size, ({ reply, crash }) => ({
    post(task) {
      const turn = tasks++
      setTimeout(() => (dies(turn) ? crash() : serve(task, reply)), (7 * turn) % 5)
    },
    terminate() {},
  }))
}

test.each([
  [cloudJob, cloud],
  [decayJob, decay],
])('a result is the same for any number of workers, also when they crash', async (job, input) => {
  const alone = await compute(job, input)
  for (const pool of [unrulyPool(2), unrulyPool(7), unrulyPool(3, (turn) => turn % 3 === 1)])
    expect(JSON.stringify(await runJob(pool, job, input)) === JSON.stringify(alone)).toBe(true)
})

test('more points add to the cloud and leave the others where they were', async () => {
  const [few, many] = await Promise.all([100, 20_000].map((points) => compute(cloudJob, { ...cloud, points })))
  expect(many.z.slice(0, 300)).toEqual(few.z)
})

test('a task that always kills its worker ends in a message', async () => {
  await expect(
    runJob(
      unrulyPool(2, () => true),
      decayJob,
      decay,
    ),
  ).rejects.toThrow('keeps stopping its worker')
})

test('a cancelled part that hangs loses its thread, and the next job runs', async () => {
  const terminate = vi.fn()
  let threads = 0
  const pool = new Pool(1, ({ reply }) =>
    threads++ === 0 ? { post() {}, terminate } : { post: (task) => setTimeout(() => serve(task, reply)), terminate },
  )
  const stale = new AbortController()
  const hung = runJob(pool, decayJob, decay, { signal: stale.signal })
  stale.abort()
  await expect(hung).rejects.toThrow()
  expect((await runJob(pool, cloudJob, cloud)).z).toHaveLength(210_000)
  expect(terminate).toHaveBeenCalledOnce()
})

test('after a rehearsal on each thread, a frame starts at once on a full pool, and holds other tasks back', () => {
  const running = new Map()
  const pool = new Pool(2, ({ reply }) => ({ post: ({ job }) => running.set(reply, job), terminate() {} }))
  const start = (job, priority = false) => void pool.run({ job }, { signal: new AbortController().signal, priority })
  const finish = (job) => {
    const [reply] = [...running].find(([, each]) => each === job)
    running.delete(reply)
    reply({ type: 'part' })
    return reply
  }
  const jobs = () => [...running.values()].sort()

  pool.rehearse({ job: 'rehearsal' })
  expect(new Set([1, 2, 3].map(() => finish('rehearsal'))).size).toBe(3)
  pool.rehearse({ job: 'rehearsal' })
  for (let i = 0; i < 3; i++) start('samples')
  expect(jobs()).toEqual(['samples', 'samples'])
  start('spectrum', true)
  expect(jobs()).toEqual(['samples', 'samples', 'spectrum'])
  finish('samples')
  finish('samples')
  expect(jobs()).toEqual(['spectrum'])
  finish('spectrum')
  expect(jobs()).toEqual(['samples'])
})

function connect() {
  const batches = []
  const service = new EngineService(inlinePool(2), (batch) => batches.push(batch))
  const start = (id, job, input) => service.receive({ type: 'start', id, job: job.name, input, paced: false })
  return { batches, service, start }
}

test('a window that acknowledges nothing is sent two batches, and then catches up on the newest news', async () => {
  const { batches, service, start } = connect()
  start(0, decayJob, decay)
  for (const id of [1, 2, 3]) start(id, cloudJob, { ...cloud, step: id })
  await rest()
  expect(batches).toHaveLength(2)
  for (let i = 0; i < 5; i++) service.receive({ type: 'acknowledge' })
  const finals = batches.flat().filter(({ done }) => done)
  expect(finals.map(({ id }) => id).sort()).toEqual([0, 1, 2, 3])
  expect(batches.flat().length).toBeLessThanOrEqual(6)
  expect(batches.every((batch) => batch.filter(({ result }) => result?.z).length <= 1)).toBe(true)
})

test('a cancelled request is never answered', async () => {
  const { batches, service, start } = connect()
  start(1, cloudJob, cloud)
  service.receive({ type: 'cancel', id: 1 })
  start(2, cloudJob, cloud)
  await rest()
  expect(batches.flat().map(({ id }) => id)).toEqual([2])
})

test('malformed messages are dropped, and bad requests are refused', async () => {
  const { batches, service, start } = connect()
  for (const junk of [null, 'start', { type: 'start' }, { type: 'cancel', id: 'x' }]) service.receive(junk)
  start(1, { name: 'no such job' }, {})
  start(2, cloudJob, { ...cloud, points: 1e12 })
  await rest()
  service.receive({ type: 'acknowledge' })
  expect(batches.flat().map(({ problem }) => problem.en)).toEqual([
    expect.stringContaining('no such job'),
    expect.stringContaining('from 100 to 1000000'),
  ])
})
