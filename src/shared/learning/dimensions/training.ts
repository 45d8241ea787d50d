// The matched encoder is trained by several replicas, each on pairs of its own, whose weights are joined every few
// steps. A step has a set length, so a replica needs nothing from the round before but the weights.
import { clamp } from '../../base/numbers'
import { type Block, kernel, withBlocks } from '../common/blocks'
import type { Observations } from '../common/observations'
import { MatchedEncoder } from '../models/matched'
import type { Optimiser } from '../optimiser'
import { type Recipe, Trainer } from '../trainer'
import { wideRegularisers } from './regularisers'
import { type Plan, REPLICAS } from './settings'

/** A gradient this short is no signal, as Adam's ε would have it. InfoNCE's vanishes in many dimensions. */
const LEAST_GRADIENT = 1e-8
/** The first and third layers change the same half and compete for one role, so the earlier layers lead. */
const LAYER_RATES = { main: [1.2, 1.1, 1, 1], restart: [1.5, 1, 1, 1] }
/** Random weights take far longer to unlearn than to decay, so early in a run they shrink by e to this power. */
const DECAY = { power: 3, main: 0.03, restart: 0.1 }
/** Nesterov's momentum on the replicas' mean move makes up for each having seen only its share of the pairs. */
const OUTER = { rate: 1.25, momentum: 0.65 }
const RESTART = { steps: 320, judgingBatches: 48 }

const descent = (weights: Block, dimension: number): Optimiser => ({
  memory: new Float32Array(),
  update: ({ address, values }, _, rate) =>
    kernel().descend(weights.address, address, values.length, rate * Math.sqrt(dimension / 2), LEAST_GRADIENT),
})

export function matchedRecipe(plan: Plan): Recipe {
  const { dimension, objective, lambda, steps, pairs, restarts } = plan
  // With pairs to spare the layers are found early, and the rest of the run is best spent on small steps.
  const power = clamp(0.6 + 0.55 * Math.log2(pairs / (100 * dimension)), 1, 3)
  const rate = plan.learningRate * (restarts ? 0.3 : 1)
  return {
    steps,
    model: (points) => new MatchedEncoder(dimension, points),
    regulariser: wideRegularisers[objective],
    optimiser: (weights) => descent(weights, dimension),
    termWeights: () => [1 - lambda, lambda],
    learningRate: (progress, layer) => rate * LAYER_RATES.main[layer] * (1 - progress) ** power,
  }
}

/** The factor by which the weights shrink between two points of a run, if they decay over its first `share`. */
const decayBetween = (from: number, to: number, share: number) =>
  Math.exp((DECAY.power * (Math.min(from, share) - Math.min(to, share))) / share)

/** Names the random streams of one restart or replica. */
const ownSeed = (seed: number, index: number) => (seed + Math.imul(index + 1, 0x9e3779b9)) >>> 0

export interface Candidate {
  parameters: Float32Array
  /** The objective, on pairs that are the same for every candidate. */
  loss: number
}

export const randomStart = ({ dimension, seed }: Plan): Float32Array =>
  withBlocks(() => {
    const model = new MatchedEncoder(dimension, 8)
    model.initialise(seed)
    return model.parameters.slice()
  })

const trainerFrom = (observations: Observations, recipe: Recipe, seed: number, plan: Plan, parameters: Float32Array) =>
  new Trainer(observations, recipe, seed, plan.batch, {
    parameters,
    optimiserStates: LAYER_RATES.main.map(() => new Float32Array()),
  })

/** One short run from random weights of its own, with long steps that shake it out of shallow minima. */
export function restart(observations: Observations, plan: Plan, index: number): Candidate {
  const steps = Math.min(plan.steps, RESTART.steps)
  const rate = 2 * plan.learningRate * Math.min(1, Math.sqrt(12 / plan.dimension))
  const recipe: Recipe = {
    ...matchedRecipe(plan),
    steps,
    learningRate: (progress, layer) => rate * LAYER_RATES.restart[layer] * (1 - progress),
  }
  return withBlocks(() => {
    const trainer = new Trainer(observations, recipe, ownSeed(plan.seed, REPLICAS + index), plan.batch)
    const { parameters } = trainer.model
    for (let step = 0; step < steps; step++) {
      trainer.step(step)
      const keep = decayBetween(step / steps, (step + 1) / steps, DECAY.restart)
      if (keep < 1) for (let i = 0; i < parameters.length; i++) parameters[i] *= keep
    }
    const judge = trainerFrom(observations, recipe, plan.seed, plan, parameters)
    let total = 0
    for (let batch = 0; batch < RESTART.judgingBatches; batch++) total += judge.differentiate(batch).objective
    return { parameters: parameters.slice(), loss: total / RESTART.judgingBatches }
  })
}

/** The weights of one replica after its steps of a round. */
export const trainReplica = (
  observations: Observations,
  plan: Plan,
  { round, replica }: { round: number; replica: number },
  parameters: Float32Array,
): Float32Array =>
  withBlocks(() => {
    const trainer = trainerFrom(observations, matchedRecipe(plan), ownSeed(plan.seed, replica), plan, parameters)
    const end = Math.min(plan.steps, (round + 1) * plan.stepsInRound)
    for (let step = round * plan.stepsInRound; step < end; step++) trainer.step(step)
    return trainer.model.parameters.slice()
  })

/** Moves the shared weights, and their velocity, by what the four replicas made of them in a round. */
export function joinReplicas(
  plan: Plan,
  round: number,
  { parameters, velocity }: Record<'parameters' | 'velocity', Float32Array>,
  [a, b, c, d]: Float32Array[],
): void {
  const keep = plan.restarts ? 1 : decayBetween(round / plan.rounds, (round + 1) / plan.rounds, DECAY.main)
  const { rate, momentum } = OUTER
  for (let i = 0; i < parameters.length; i++) {
    const move = (a[i] + b[i] + c[i] + d[i]) / REPLICAS - parameters[i]
    velocity[i] = momentum * velocity[i] + move
    parameters[i] = keep * parameters[i] + rate * (move + momentum * velocity[i])
  }
}
