// Projected pairs travel to every part of a run, so they are kept in 16 bits, and each part is sent only some of them.
import { range, sum } from '../../base/numbers'
import { uniforms } from '../../math/random'
import type { Observations } from '../common/observations'
import { type PixelProjection, projector } from './encoder'
import { countOf, type PairSource, type RowRange, runsOf } from './pair-source'

/** For each pair, the features of its first view and then those of its partner. */
export type Shard = Int16Array

/** Features are counted in this unit, and so reach ±8, far beyond their standard deviations. */
const UNIT = 1 / 4096
const READ_ROWS = 256

/** Projects these rows, and deals them out in turn to `count` shards, so that each shard is like the whole. */
export function projectRows(
  source: PairSource,
  ranges: RowRange[],
  projection: PixelProjection,
  count: number,
): Shard[] {
  const [featuresOf, { features }, rows] = [projector(projection), projection, countOf(ranges)]
  const shards = range(0, count - 1).map((i) => new Int16Array(2 * features * Math.ceil((rows - i) / count)))
  let done = 0
  for (const run of runsOf(ranges, READ_ROWS)) {
    const { x, next } = source.read(run.first, run.count)
    for (const [view, values] of [x, next].map(featuresOf).entries())
      for (let row = 0; row < run.count; row++) {
        const shard = shards[(done + row) % count]
        const to = (2 * Math.floor((done + row) / count) + view) * features
        for (let k = 0; k < features; k++)
          shard[to + k] = Math.max(-32_767, Math.min(32_767, Math.floor(values[row * features + k] / UNIT + 0.5)))
      }
    done += run.count
  }
  return shards
}

/** Draws batches from the shards, with replacement. */
export function shardObservations(shards: Shard[], features: number, dimension: number): Observations {
  const all = new Int16Array(sum(shards.map(({ length }) => length)))
  shards.reduce((at, shard) => (all.set(shard, at), at + shard.length), 0)
  const rows = all.length / (2 * features)
  let views = new Float32Array(0)
  return {
    dimension,
    pairs(stream, count) {
      const half = count * features
      if (views.length !== 2 * half) views = new Float32Array(2 * half)
      const [picks, batch] = [uniforms([...stream, 0], count), views]
      for (let row = 0; row < count; row++) {
        const [from, to] = [2 * features * Math.floor(picks[row] * rows), row * features]
        for (let k = 0; k < features; k++) {
          batch[to + k] = all[from + k] * UNIT
          batch[half + to + k] = all[from + features + k] * UNIT
        }
      }
      return { x: batch.subarray(0, half), next: batch.subarray(half) }
    },
  }
}
