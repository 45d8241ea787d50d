import * as v from 'valibot'
import { field } from '../../../base/validators'
import { couplingWorld, encodeMatched, scoreFeatures } from '../../../learning/dimensions/scores'
import { type MatchedRun, matchedRunSchema, planOf, REPLICAS } from '../../../learning/dimensions/settings'
import { type Candidate, joinReplicas, randomStart, restart, trainReplica } from '../../../learning/dimensions/training'
import { defineJob, singleJob } from '../../job'

/** Held-out R² of z: from the learned h, and from x itself. */
export interface DimensionScores {
  r2: number
  linearR2: number
}

interface Total extends Candidate {
  velocity: Float32Array
  /** What the parts of the round under way have returned. */
  replicas: Float32Array[]
  scores: number[]
}

/** A run starts from its restarts or from one draw, trains in rounds of replicas, and ends with its two scores. */
function roundsOf(run: MatchedRun): number[] {
  const { restarts, rounds } = planOf(run)
  return [restarts || 1, ...new Array<number>(rounds).fill(REPLICAS), 2]
}

/** The round is −1 for a start, and `plan.rounds` for the scores. */
function placeOf(run: MatchedRun, index: number) {
  const plan = planOf(run)
  const trained = index - (plan.restarts || 1)
  return { plan, round: Math.max(-1, Math.floor(trained / REPLICAS)), replica: trained % REPLICAS }
}

type Part = Candidate | Float32Array | number

/** Trains the matched encoder on the coupling mixing, and scores it. */
export const matchedJob = defineJob<
  MatchedRun,
  DimensionScores & { parameters: Float32Array },
  Part,
  Total,
  Float32Array
>({
  name: 'matched encoder',
  input: matchedRunSchema,
  parts: (run) => roundsOf(run).reduce((total, parts) => total + parts),
  rounds: roundsOf,
  carry: ({ parameters }) => parameters,

  run(run, { index, carry }) {
    const { dimension, rho, seed } = run
    const { plan, ...place } = placeOf(run, index)
    const observations = couplingWorld(dimension).observations(rho)
    if (!carry) return plan.restarts ? restart(observations, plan, index) : { parameters: randomStart(plan), loss: 0 }
    if (place.round < plan.rounds) return trainReplica(observations, plan, place, carry)
    return scoreFeatures(dimension, seed, (x) => (place.replica === 0 ? encodeMatched(dimension, carry, x) : x))
  },

  merge(total, part, run, index) {
    if (typeof part === 'object' && 'loss' in part) {
      const velocity = new Float32Array(part.parameters.length)
      return total && total.loss <= part.loss ? total : { ...part, velocity, replicas: [], scores: [] }
    }
    const sofar = total as Total
    if (typeof part === 'number') sofar.scores.push(part)
    else if (sofar.replicas.push(part) === REPLICAS) {
      const { plan, round } = placeOf(run, index)
      joinReplicas(plan, round, sofar, sofar.replicas.splice(0))
    }
    return sofar
  },

  summarise: ({ parameters, scores: [r2, linearR2] }) => ({ parameters, r2, linearR2 }),
})

/** The same run for a figure, which has no use for up to a million weights. */
export const dimensionScoresJob = defineJob<MatchedRun, DimensionScores, Part, Total, Float32Array>({
  ...matchedJob,
  name: 'dimension scores',
  summarise: ({ scores: [r2, linearR2] }) => ({ r2, linearR2 }),
})

/** Fresh pairs of z, with the h that a trained matched encoder gives each. */
export const matchedPairsJob = singleJob({
  name: 'matched pairs',
  input: v.object({ run: matchedRunSchema, parameters: v.instance(Float32Array), points: field.points }),
  run({ run: { dimension, rho, seed }, parameters, points }) {
    const { cloud, nextCloud } = couplingWorld(dimension)
    const [first, next] = [cloud(seed, points), nextCloud(seed, points, rho)]
    const encode = (x: Float32Array) => encodeMatched(dimension, parameters, x)
    return { dimension, z: first.z, h: encode(first.x), zNext: next.z, hNext: encode(next.x) }
  },
})
