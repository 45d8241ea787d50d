import { type Block, block, contiguous } from './blocks'
import { Network, type NetworkSize } from './network'
import { alignment, columnMean, regularisers, type Term } from './objectives'
import type { Observations } from './observations'
import { blankMemory, Optimiser } from './optimiser'
import { lambdaShare, layerShare, rateShare } from './schedule'
import type { Objective } from './settings'

export interface Recipe extends NetworkSize {
  objective: Objective
  /** The regulariser's weight at the end of the run. */
  lambda: number
  /** At its peak. */
  learningRate: number
  steps: number
}

/** Everything that a later step depends on. */
export interface TrainerState {
  parameters: Float32Array
  memories: Float32Array
}

const STANDARDISING_PAIRS = 4096
/** No run comes back from a mean ‖h′ − h‖²/(4n) this large: SIGReg cannot see so far out. */
const HOPELESS = 1e4

/** Must be made, and used, within one `withBlocks`. */
export class Trainer {
  readonly network: Network
  readonly gradients: Block[]
  private readonly memories: Float32Array
  private readonly outputGradient: Block
  private readonly optimisers: Optimiser[]
  private readonly terms: Term[]

  /** Starts from the seed, or goes on from an earlier trainer's state. */
  constructor(
    private readonly observations: Observations,
    private readonly recipe: Recipe,
    private readonly seed: number,
    private readonly pairs: number,
    state?: TrainerState,
  ) {
    const { dimension } = observations
    const { weights, output, parameters } = (this.network = new Network(recipe, dimension, 2 * pairs))
    const [memories, remembered] = contiguous(() => weights.map(blankMemory))
    this.memories = remembered
    this.optimisers = weights.map((layer, i) => new Optimiser(layer, memories[i]))
    this.gradients = weights.map(({ rows, columns }) => block(rows, columns))
    this.outputGradient = block(output.rows, output.columns)
    const batch = { h: output, gradient: this.outputGradient, dimension }
    this.terms = [alignment(batch), regularisers[recipe.objective](batch)]
    if (state) {
      parameters.set(state.parameters)
      remembered.set(state.memories)
    } else this.network.initialise(seed, observations.pairs([seed, 'standardise'], STANDARDISING_PAIRS).x)
  }

  save(): TrainerState {
    return { parameters: this.network.parameters.slice(), memories: this.memories.slice() }
  }

  /** The objective on this step's batch, and its alignment term alone. The gradient is left in `gradients`. */
  differentiate(step: number): { objective: number; alignment: number } {
    const { network, recipe, seed, pairs } = this
    const { x, next } = this.observations.pairs([seed, 'batch', step], pairs)
    network.feed(x)
    network.feed(next, pairs)
    network.forward()
    const { objective, lambda, steps } = recipe
    const weights = [1 - lambda, lambda * lambdaShare(objective, step / steps)]
    this.outputGradient.values.fill(0)
    const [alignment, penalty] = this.terms.map((term, i) => term(weights[i], [seed, 'directions', step]))
    network.backward(this.outputGradient, this.gradients)
    return { objective: weights[0] * alignment + weights[1] * penalty, alignment }
  }

  /** Takes one step, counting from 0. Returns false, and moves nothing, if the run has diverged. */
  step(step: number): boolean {
    const { objective, alignment } = this.differentiate(step)
    if (!(Number.isFinite(objective) && alignment < HOPELESS)) return false
    const { learningRate, depth, steps } = this.recipe
    const share = rateShare(this.recipe.objective, (step + 0.5) / steps)
    for (const [layer, optimiser] of this.optimisers.entries())
      optimiser.update(this.gradients[layer], step, learningRate * share * layerShare(layer, depth))
    if (this.recipe.objective !== 'sigreg') this.centre(share)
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
