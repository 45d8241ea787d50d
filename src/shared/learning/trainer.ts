import { type Block, block, contiguous } from './blocks'
import { Network, type NetworkSize } from './network'
import { alignment, columnMean, type LossTerm, regularisers } from './objectives'
import type { Observations } from './observations'
import { initialOptimiserState, Optimiser } from './optimiser'
import { lambdaFactor, layerRateFactor, learningRateFactor } from './schedule'
import type { Objective } from './settings'

export interface Hyperparameters extends NetworkSize {
  objective: Objective
  /** The regulariser's weight at the end of the run. */
  lambda: number
  /** The base learning rate, which the schedule scales. */
  learningRate: number
  steps: number
}

/** Everything that a later step depends on. */
export interface TrainerState {
  parameters: Float32Array
  optimiserStates: Float32Array
}

const STANDARDISING_PAIRS = 4096
/** A run whose mean ‖h′ − h‖²/(4n) reaches this has diverged for good: SIGReg cannot pull back points so far out. */
const DIVERGENCE_THRESHOLD = 1e4

/** Trains a network step by step. Its arrays are blocks, so it must be made and used within one `withBlocks`. */
export class Trainer {
  readonly network: Network
  readonly gradients: Block[]
  private readonly optimiserStates: Float32Array
  private readonly outputGradient: Block
  private readonly optimisers: Optimiser[]
  private readonly terms: LossTerm[]

  /** Starts from the seed, or goes on from an earlier trainer's state. */
  constructor(
    private readonly observations: Observations,
    private readonly hyperparameters: Hyperparameters,
    private readonly seed: number,
    private readonly pairs: number,
    state?: TrainerState,
  ) {
    const { dimension } = observations
    const { weights, output, parameters } = (this.network = new Network(hyperparameters, dimension, 2 * pairs))
    const [optimiserStates, packedStates] = contiguous(() => weights.map(initialOptimiserState))
    this.optimiserStates = packedStates
    this.optimisers = weights.map((layer, i) => new Optimiser(layer, optimiserStates[i]))
    this.gradients = weights.map(({ rows, columns }) => block(rows, columns))
    this.outputGradient = block(output.rows, output.columns)
    const batch = { h: output, gradient: this.outputGradient, dimension }
    this.terms = [alignment(batch), regularisers[hyperparameters.objective](batch)]
    if (state) {
      parameters.set(state.parameters)
      packedStates.set(state.optimiserStates)
    } else this.network.initialise(seed, observations.pairs([seed, 'standardise'], STANDARDISING_PAIRS).x)
  }

  save(): TrainerState {
    return { parameters: this.network.parameters.slice(), optimiserStates: this.optimiserStates.slice() }
  }

  /** The objective on this step's batch, and its alignment term alone. The gradient is left in `gradients`. */
  differentiate(step: number): { objective: number; alignment: number } {
    const { network, hyperparameters, seed, pairs } = this
    const { x, next } = this.observations.pairs([seed, 'batch', step], pairs)
    network.setInput(x)
    network.setInput(next, pairs)
    network.forward()
    const { objective, lambda, steps } = hyperparameters
    const weights = [1 - lambda, lambda * lambdaFactor(objective, step / steps)]
    this.outputGradient.values.fill(0)
    const [alignment, penalty] = this.terms.map((term, i) => term(weights[i], [seed, 'directions', step]))
    network.backward(this.outputGradient, this.gradients)
    return { objective: weights[0] * alignment + weights[1] * penalty, alignment }
  }

  /** Takes one step, counting from 0. Returns false, and moves nothing, if the run has diverged. */
  step(step: number): boolean {
    const { objective, alignment } = this.differentiate(step)
    if (!(Number.isFinite(objective) && alignment < DIVERGENCE_THRESHOLD)) return false
    const { learningRate, depth, steps } = this.hyperparameters
    const share = learningRateFactor(this.hyperparameters.objective, (step + 0.5) / steps)
    for (const [layer, optimiser] of this.optimisers.entries())
      optimiser.update(this.gradients[layer], step, learningRate * share * layerRateFactor(layer, depth))
    if (this.hyperparameters.objective !== 'sigreg') this.centre(share)
    return true
  }

  /** Only SIGReg fixes the mean. Under the others, the output's bias is drawn towards the value that makes it 0. */
  private centre(share: number): void {
    const { weights, output } = this.network
    const biases = weights[weights.length - 1].values.subarray(-output.columns)
    for (let axis = 0; axis < this.observations.dimension; axis++)
      biases[axis] -= 0.2 * share * columnMean(output, axis)
  }
}
