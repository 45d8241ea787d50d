import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { EngineClient } from '@renderer/engine/client'
import { JobCache, jobKey } from '@renderer/engine/job-cache'
import { JobSubscriptions } from '@renderer/engine/job-subscriptions'
import { cloudJob } from '@shared/engine/jobs/cloud'
import { decayJob } from '@shared/engine/jobs/decay'
import { learnedCloudsJob } from '@shared/engine/jobs/learning/clouds'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { learnedMap } from '@shared/learning/encoder'
import { defaultTraining } from '@shared/learning/settings'
import { AssetReceiver, AssetSender } from '@shared/protocol/asset-channel'
import { EngineService } from '@shared/protocol/engine-service'
import { compute, inlinePool } from '../../support/engine'
import { holds } from '../../support/properties'
import { brief, lastOf, runOf } from '../learning/support'

const decay = { rho: 0.9, seed: 7, samples: 1000, maxDegree: 2 }
const cloud = { seed: 7, rho: 0.9, step: 0, points: 100, dimension: 3 }

/** A client whose engine is the test: it notes each request, and answers when told to. */
function scripted() {
  const sent = []
  let receive
  const cache = new JobCache(new EngineClient((listener) => ((receive = listener), (request) => sent.push(request))))
  const ofType = (type) => sent.filter((request) => request.type === type)
  return {
    started: () => ofType('start'),
    cancelled: () => ofType('cancel').map(({ id }) => id),
    answer: (id, update) => receive([{ id, progress: 1, done: true, ...update }]),
    figure: (onUpdate = () => {}) => new JobSubscriptions(cache, { paced: false, onUpdate }),
  }
}

describe('a figure’s subscriptions', () => {
  test('start a job once however often it is asked, and hear of its result', () => {
    const [engine, onUpdate] = [scripted(), vi.fn()]
    const jobs = engine.figure(onUpdate)
    const draw = () => jobs.track((ask) => ask(decayJob, { ...decay }))
    expect([draw().value, draw().done, jobs.settled, engine.started().length]).toEqual([undefined, false, false, 1])
    engine.answer(1, { result: 'first' })
    expect(onUpdate).toHaveBeenCalledOnce()
    expect([draw(), jobs.settled]).toMatchObject([{ value: 'first', fresh: true, done: true }, true])
  })

  test('cancel a job when its input changes, and show its last result meanwhile', () => {
    const engine = scripted()
    const jobs = engine.figure()
    const draw = (rho) => jobs.track((ask) => ask(decayJob, { ...decay, rho }))
    draw(0.1)
    engine.answer(1, { result: 'rough', done: false })
    expect(draw(0.2)).toMatchObject({ value: 'rough', input: { rho: 0.1 }, fresh: false })
    expect(engine.cancelled()).toEqual([1])
  })

  test('let a frame finish, and then skip to the newest', () => {
    const engine = scripted()
    const jobs = engine.figure()
    const draw = (step) => jobs.track((ask) => ask(cloudJob, { ...cloud, step }))
    for (const step of [0, 1, 2]) draw(step)
    engine.answer(1, { result: 'frame 0' })
    expect([jobs.settled, draw(3).value]).toEqual([false, 'frame 0'])
    expect([engine.started().map(({ input }) => input.step), engine.cancelled()]).toEqual([[0, 3], []])
  })

  test('drop what is no longer asked, but not while another figure waits for it', () => {
    const engine = scripted()
    const [screen, thumbnail] = [engine.figure(), engine.figure()]
    for (const jobs of [screen, thumbnail]) jobs.track((ask) => ask(decayJob, decay))
    screen.track(() => {})
    expect([engine.started().length, engine.cancelled()]).toEqual([1, []])
    thumbnail.close()
    expect(engine.cancelled()).toEqual([1])
  })

  test('find a finished result again, but neither a frame nor a failure', () => {
    const engine = scripted()
    const jobs = engine.figure()
    const draw = () =>
      jobs.track((ask) => [ask(cloudJob, cloud), ask(decayJob, decay), ask(decayJob, { ...decay, seed: 8 }, 'other')])
    draw()
    for (const id of [1, 2]) engine.answer(id, { result: id })
    engine.answer(3, { problem: { en: 'No.', zh: '不行。' } })
    expect(jobs.problem.en).toBe('No.')
    jobs.close()
    expect(draw().map(({ value }) => value)).toEqual([undefined, 2, undefined])
    expect(engine.started()).toHaveLength(5)
  })

  test('keep a training run however many results a slider leaves, and drop the oldest of those', () => {
    const engine = scripted()
    const jobs = engine.figure()
    const draw = (job, input) => jobs.track((ask) => ask(job, input))
    const questions = [[trainJob, runOf()], ...Array.from({ length: 50 }, (_, seed) => [decayJob, { ...decay, seed }])]
    for (const [i, [job, input]] of questions.entries()) {
      draw(job, input)
      engine.answer(i + 1, { result: i })
    }
    expect([0, 45, 1].map((i) => draw(...questions[i]).fresh)).toEqual([true, true, false])
  })

  test('start frames before jobs that were asked earlier, and start nothing for a peek', () => {
    const engine = scripted()
    const jobs = engine.figure()
    expect(jobs.peek(decayJob, decay).done).toBe(false)
    jobs.track((ask) => [ask(decayJob, decay), ask(cloudJob, cloud)])
    expect(engine.started().map(({ job }) => job)).toEqual(['cloud', 'decay'])
    engine.answer(1, { result: 'done' })
    expect([decay, { ...decay, seed: 8 }].map((input) => jobs.peek(decayJob, input).done)).toEqual([true, false])
  })
})

describe('assets', () => {
  /** A client and a real service, with every message between them noted. */
  function connected() {
    const wire = []
    const carry = (message, to) => void Promise.resolve(structuredClone((wire.push(message), message))).then(to)
    const client = new EngineClient((receive) => {
      const service = new EngineService(inlinePool(2), (updates) => carry(updates, receive))
      return (request) => carry(request, () => service.receive(request))
    })
    return { client, timesSent: (text) => JSON.stringify(wire).split(text).length - 1 }
  }

  test('a network’s weights are in no key, and go to the engine once', async () => {
    const { client, timesSent } = connected()
    const map = learnedMap(defaultTraining, await lastOf(brief))
    expect(map.encoder.weights.length).toBeGreaterThan(1024)
    expect(jobKey(spectrumJob, { map }).length).toBeLessThan(300)
    for (const seed of [1, 2, 3]) {
      const input = { map, seed, points: 100 }
      expect([...(await client.compute(learnedCloudsJob, input)).h]).toEqual([
        ...(await compute(learnedCloudsJob, input)).h,
      ])
    }
    expect(timesSent(map.encoder.weights)).toBe(1)
  })

  test('progress does not send a checkpoint’s weights again', async () => {
    const { client, timesSent } = connected()
    const [run, onProgress] = [runOf({ ...brief, steps: 400 }), vi.fn()]
    const history = await client.compute(trainJob, run, { onProgress })
    expect(history).toEqual(await compute(trainJob, run))
    expect(onProgress.mock.calls.length).toBeGreaterThan(1)
    expect(timesSent(history.checkpoints[0].encoder.weights)).toBe(1)
  })

  test('a receiver within a small budget gets every message whole', () => {
    const assets = [...'abcdef'].map((letter) => letter.repeat(2000))
    holds([fc.array(fc.subarray(assets), { maxLength: 20 })], (messages) => {
      const [sender, receiver, held] = [new AssetSender(5000), new AssetReceiver(), new Set()]
      for (const list of messages) {
        const [packed, changes] = structuredClone(sender.pack({ list, n: NaN }))
        expect(receiver.unpack(packed, changes)).toEqual({ list, n: NaN })
        for (const hash of Object.keys(changes?.added ?? {})) held.add(hash)
        for (const hash of changes?.dropped ?? []) held.delete(hash)
        if (changes) expect(held.size).toBeLessThanOrEqual(Math.max(2, list.length))
      }
    })
  })
})
