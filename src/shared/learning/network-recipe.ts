import { Network, type NetworkSize } from './models/network'
import { regularisers } from './objectives'
import { Soap } from './optimiser'
import { frozenLayers, lambdaFactor, layerRateFactor, learningRateFactor } from './schedule'
import type { Objective } from './settings'
import type { Recipe } from './trainer'

export interface Hyperparameters extends NetworkSize {
  objective: Objective
  /** The regulariser's weight at the end of the run. */
  lambda: number
  /** The base learning rate, which the schedule scales. */
  learningRate: number
  steps: number
}

/** Batches are fresh and the run is short, so the optimiser forgets quickly. */
const SHORT_MEMORY = { means: 0.68, squares: 0.78, covariance: 0.92 }

/** How the small network is trained on a mixing. */
export function networkRecipe(hyperparameters: Hyperparameters, dimension: number): Recipe {
  const { objective, lambda, learningRate, depth, steps } = hyperparameters
  return {
    steps,
    model: (points) => new Network(hyperparameters, dimension, points),
    regulariser: regularisers[objective],
    optimiser: (weights) => new Soap(weights, SHORT_MEMORY),
    frozenLayers: (progress) => frozenLayers(progress, depth),
    termWeights: (progress) => [1 - lambda, lambda * lambdaFactor(objective, progress)],
    learningRate: (progress, layer) =>
      learningRate * learningRateFactor(objective, progress) * layerRateFactor(layer, depth),
    // Only SIGReg fixes the mean.
    centring: objective === 'sigreg' ? undefined : (progress) => 0.2 * learningRateFactor(objective, progress),
  }
}
