import * as v from 'valibot'
import { range } from '../../../base/numbers'
import { field, numberBetween } from '../../../base/validators'
import {
  encodeWith,
  LEG_STEPS,
  randomWeights,
  recoveryWith,
  type Setup,
  type Stop,
  trainingLoss,
  trainLeg,
} from '../../../learning/dimensions/four-weights'
import { couplingWorld } from '../../../learning/dimensions/scores'
import { lossFloor } from '../../../math/ou'
import type { Measurement } from '../../../math/statistics'
import { defineJob, singleJob } from '../../job'

export const nudgeSizes = { min: 0.1, max: 2 }

/** Each start lies well inside its valley, so neither the seed nor an engine's rounding changes where it ends. */
const STARTS = [
  [1.2, -0.2, 0.6, -2.5],
  [-1, -0.3, 1, 2],
]
const LEGS = 3
export const RUN_STEPS = LEGS * LEG_STEPS
export const NUDGE_STEP = RUN_STEPS - LEG_STEPS
/** Each of the four weights is nudged up, and down. */
const NUDGES = 8

const input = v.object({ rho: field.rho, seed: field.seed, nudge: numberBetween(nudgeSizes), randomStart: v.boolean() })

export interface Run extends ReturnType<typeof recoveryWith> {
  stops: Stop[]
}

export interface TwoStarts {
  floor: number
  runs: Run[]
  /** Copies of the first run that are nudged at `NUDGE_STEP`, and then trained on. */
  nudged: Stop[][]
  /** The loss on the straight line through the runs' last weights, which lie at 0 and 1. */
  line: { place: number; loss: Measurement }[]
}

export const lastOf = (stops: Stop[]): Stop => stops[stops.length - 1]

export const weightsBetween = (from: number[], to: number[], share: number): number[] =>
  from.map((weight, i) => weight + share * (to[i] - weight))

function train(setup: Setup, start: number[]): Run {
  const stops = trainLeg(setup, start, 0, 0)
  for (let leg = 1; leg < LEGS; leg++)
    stops.push(...trainLeg(setup, lastOf(stops).weights, leg * LEG_STEPS, leg).slice(1))
  return { stops, ...recoveryWith(setup, lastOf(stops).weights) }
}

function trainNudged(setup: Setup, { stops }: Run, which: number, size: number): Stop[] {
  const { weights } = lastOf(stops.filter(({ step }) => step <= NUDGE_STEP))
  const layer = Math.floor(which / 2)
  return trainLeg(setup, weights.with(layer, weights[layer] + (which % 2 ? -size : size)), NUDGE_STEP, LEGS + which)
}

function lineThrough(setup: Setup, runs: Run[]): TwoStarts['line'] {
  const [from, to] = runs.map(({ stops }) => lastOf(stops).weights)
  return range(-8, 58).map((i) => ({ place: i / 50, loss: trainingLoss(setup, weightsBetween(from, to, i / 50)) }))
}

/** Trains one encoder from two starts, and then tests whether the first run is stuck. */
export const twoStartsJob = defineJob<v.InferOutput<typeof input>, TwoStarts, Partial<TwoStarts>, TwoStarts, Run[]>({
  name: 'two starts',
  input,
  parts: () => STARTS.length + NUDGES + 1,
  rounds: () => [STARTS.length, NUDGES + 1],
  carry: ({ runs }) => runs,
  run({ nudge, randomStart, ...setup }, { index, carry: runs }) {
    if (!runs) return { runs: [train(setup, index === 0 && randomStart ? randomWeights(setup.seed) : STARTS[index])] }
    const which = index - STARTS.length
    return which < NUDGES ? { nudged: [trainNudged(setup, runs[0], which, nudge)] } : { line: lineThrough(setup, runs) }
  },
  merge: (total, { runs = [], nudged = [], line = [] }, { rho }) => ({
    floor: lossFloor(rho, 2),
    runs: [...(total?.runs ?? []), ...runs],
    nudged: [...(total?.nudged ?? []), ...nudged],
    line,
  }),
  summarise: (total) => total,
})

/** The points on each line of the grid. A stuck map has steep shears, which fewer would draw as corners. */
const LINE_POINTS = 400

/** A cloud of z with its image under these weights, and the images of these straight lines of z. */
export const fourWeightsCloudJob = singleJob({
  name: 'four weights cloud',
  input: v.object({
    weights: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(4)),
    seed: field.seed,
    points: field.points,
    lines: v.array(v.tuple([field.vector, field.vector])),
  }),
  kind: 'frame',
  run({ weights, seed, points, lines }) {
    const { cloud, observe } = couplingWorld(2)
    const { z, x } = cloud(seed, points)
    const carried = lines.map(([from, to]) => {
      const along = new Float32Array(3 * LINE_POINTS).map(
        (_, i) => from[i % 3] + ((to[i % 3] - from[i % 3]) * Math.floor(i / 3)) / (LINE_POINTS - 1),
      )
      return encodeWith(weights, observe(along).x)
    })
    return { z, h: encodeWith(weights, x), lines: carried }
  },
})
