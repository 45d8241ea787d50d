import { describe, expect, test } from 'vitest'
import { range } from '@shared/base/numbers'
import { armTrainJob, PIXEL_CHECKPOINTS } from '@shared/engine/jobs/learning/arm'
import { countOf, splitRows } from '@shared/learning/pixels/pair-source'
import { armJudge } from '../../support/arm-judge'
import { compute, runHere } from '../../support/engine'
import { jobOn, judgeOn, pairsOf, tuningWorlds, untouchedWorlds } from '../../support/pair-worlds'

const SLOW = 120_000
const settingsFor = ({ dimension }, more = {}) => ({ dimension, objective: 'sigreg', seed: 1, ...more })
const learn = (source, more?, workers?) => runHere(jobOn(source), settingsFor(source, more), workers)

/** The same pairs, with `change(values, firstRow)` applied to both views. */
const altered = (source, change) => ({
  ...source,
  read(first, count) {
    const { x, next } = source.read(first, count)
    return { x: change(x, first), next: change(next, first) }
  },
})

describe('the learner of pairs', () => {
  test(
    'finds the arm’s two angles up to a rotation, from a tangle',
    async () => {
      const arm = { links: 2, spread: 0.6 }
      const { encoder, checkpoints } = await compute(armTrainJob, {
        arm,
        rhos: [0.9, 0.9],
        objective: 'sigreg',
        seed: 1,
      })
      const judge = armJudge(arm, 10_000)
      const { r2, orthogonalityError } = judge(encoder)
      expect(r2).toBeGreaterThan(0.99)
      expect(orthogonalityError).toBeLessThan(0.1)
      expect(checkpoints).toHaveLength(PIXEL_CHECKPOINTS)
      expect(checkpoints.at(-1).metrics.r2).toBeCloseTo(r2, 2)
      expect(judge({ ...encoder, network: checkpoints[0].network }).r2).toBeLessThan(0.5)
    },
    SLOW,
  )

  test.each(['bar, 20% noise', 'swiss roll', 'log-normal, mixed units'])(
    'recovers a world that it was not tuned on: %s',
    async (name) => {
      const world = untouchedWorlds[name]
      const { encoder } = await learn(pairsOf(world, 1))
      expect(judgeOn(world, encoder).r2).toBeGreaterThan(0.9)
    },
    SLOW,
  )

  const small = pairsOf(tuningWorlds['blob, few pairs'], 1)
  const short = { steps: 100 }

  test('gives the same run for any number of workers, and another for another seed', async () => {
    const one = await learn(small, short)
    expect(await learn(small, short, 3)).toEqual(one)
    expect((await learn(small, { ...short, seed: 2 })).encoder).not.toEqual(one.encoder)
  })

  test('learns nothing from the rows that it holds out', async () => {
    const { encoder, heldOut, checkpoints } = await learn(small, short)
    const isHeldOut = (row) => heldOut.some(({ first, count }) => row >= first && row < first + count)
    const spoilt = altered(small, (x, first) => x.map((value, i) => (isHeldOut(first + (i >> 8)) ? -value : value)))
    const again = await learn(spoilt, short)
    expect(again.encoder).toEqual(encoder)
    expect(again.checkpoints.at(-1).metrics.loss).not.toEqual(checkpoints.at(-1).metrics.loss)
  })

  test('does not depend on the unit of the pixels', async () => {
    const plain = await learn(small, short)
    const scaled = await learn(
      altered(small, (x) => x.map((value) => 256 * value)),
      short,
    )
    expect(scaled.encoder.network).toEqual(plain.encoder.network)
  })

  test.each([64, 100, 1001, 32_768])('splits %i rows into two sets that share none', (rows) => {
    const { training, heldOut } = splitRows(rows)
    const all = [...training, ...heldOut].flatMap(({ first, count }) => range(first, first + count - 1))
    expect(all.sort((a, b) => a - b)).toEqual(range(0, rows - 1))
    expect(Math.abs(countOf(heldOut) - rows / 8)).toBeLessThanOrEqual(4)
  })
})
