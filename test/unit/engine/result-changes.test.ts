import { serialize } from 'node:v8'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { EngineClient } from '@renderer/engine/client'
import { extractAssets } from '@shared/document/assets'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { AssetReceiver, AssetSender } from '@shared/protocol/asset-channel'
import { EngineService } from '@shared/protocol/engine-service'
import { ResultReceiver, ResultSender } from '@shared/protocol/result-changes'
import { compute, inlinePool } from '../../support/engine'
import { holds } from '../../support/properties'
import { brief, runOf } from '../learning/support'

const run = runOf({ ...brief, width: 24, steps: 600 })
const history = await compute(trainJob, run)

/** A client and a real service. Each batch of updates is noted, and then arrives when `deliver` says. */
function connected(deliver = (arrive) => queueMicrotask(arrive)) {
  const wire = []
  const client = new EngineClient((receive) => {
    const service = new EngineService(inlinePool(2), (updates) => {
      const copy = structuredClone(updates)
      wire.push(...copy)
      deliver(() => receive(copy))
    })
    return (request) => queueMicrotask(() => service.receive(structuredClone(request)))
  })
  return { client, wire }
}

const resultsOf = (client) =>
  new Promise((resolve) => {
    const results = []
    client.start(trainJob, run, false, ({ result, done }) => {
      if (result) results.push(result)
      if (done) resolve(results)
    })
  })

test('a run sends each checkpoint once, and the window keeps those that it has', async () => {
  const { client, wire } = connected()
  const results = await resultsOf(client)
  const whole = results.at(-1)
  expect(whole).toEqual(history)
  expect(results.length).toBeGreaterThan(3)
  for (const { checkpoints } of results) checkpoints.forEach((kept, i) => expect(kept).toBe(whole.checkpoints[i]))

  // The bytes grow as the history does: each update costs what its own checkpoints do, however many came before.
  const bytesOf = (data) => serialize(data).length
  const each = bytesOf(whole.checkpoints.at(-1)) + 200
  for (const update of wire)
    expect(bytesOf(update)).toBeLessThan(200 + each * (update.result?.checkpoints?.length ?? 0))
  expect(wire.flatMap(({ result }) => result?.checkpoints ?? [])).toHaveLength(72)
})

test('a slow window, for which updates are dropped, still gets the whole run', async () => {
  const { client, wire } = connected((arrive) => setTimeout(arrive))
  expect((await resultsOf(client)).at(-1)).toEqual(history)
  expect(wire).toHaveLength(2)
})

test('a run that is cancelled with updates on their way starts again from nothing', async () => {
  const { client } = connected()
  let updates = 0
  await new Promise((resolve) => {
    const cancel = client.start(trainJob, run, false, () => ++updates === 3 && resolve(cancel()))
  })
  expect((await resultsOf(client)).at(-1)).toEqual(history)
  expect(updates).toBe(3)
})

test('any series of results arrives whole, also when its assets outgrow the budget', () => {
  const entry = fc.constantFrom(NaN, -0, 0, null, undefined, [1], { a: 1 }, ...[...'abcd'].map((x) => x.repeat(2000)))
  const field = fc.oneof(entry, fc.array(entry, { maxLength: 3 }))
  const result = fc.oneof(fc.record({ a: field, b: field }, { requiredKeys: [], noNullPrototype: true }), entry)
  holds([fc.array(result, { maxLength: 30 })], (results) => {
    const [sender, assetSender] = [new ResultSender(), new AssetSender(3000)]
    const [receiver, assetReceiver] = [new ResultReceiver(), new AssetReceiver()]
    for (const whole of results) {
      const [news, reused] = sender.pack(whole)
      const [packed, assets] = structuredClone(assetSender.pack(news))
      expect(receiver.unpack(assetReceiver.unpack(packed, assets), reused)).toStrictEqual(whole)
    }
  })
})

test('an array that grows in place sends its new end, and a field that stays sends nothing', () => {
  const [sender, result] = [new ResultSender(), { list: [1], table: new Float32Array(9) }]
  sender.pack(result)
  result.list.push(2, 3)
  expect(sender.pack(result)).toEqual([{ list: [2, 3] }, { same: ['table'], grown: ['list'] }])
})

test('weights that have arrived are not hashed again', () => {
  const [packed, changes] = new AssetSender().pack({ encoder: { weights: 'w'.repeat(2000) } })
  const received = new AssetReceiver().unpack(packed, changes)
  const encode = vi.spyOn(TextEncoder.prototype, 'encode')
  expect(extractAssets(received)).toEqual(packed)
  expect(encode).not.toHaveBeenCalled()
  extractAssets(structuredClone(received))
  expect(encode).toHaveBeenCalledOnce()
  encode.mockRestore()
})
