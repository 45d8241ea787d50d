import { type Block, block } from './common/blocks'
import type { Observations } from './common/observations'
import type { Model } from './models/model'
import { alignment, type Batch, columnMean, type LossTerm } from './objectives'
import type { Optimiser } from './optimiser'

/** What is trained, and how. `progress` goes from 0 to 1 over the steps. */
export interface Recipe {
  steps: number
  model(points: number): Model
  regulariser(batch: Batch): LossTerm
  optimiser(weights: Block, layer: number): Optimiser
  /** The weights of alignment and of the regulariser. */
  termWeights(progress: number): [number, number]
  learningRate(progress: number, layer: number): number
  /** How many of the first layers have stopped learning, and need no gradient. */
  frozenLayers?(progress: number): number
  /** For an objective that leaves the mean free: the share of the batch's mean that is taken from the output's bias. */
  centring?(progress: number): number
}

/** Everything that a later step depends on. */
export interface TrainerState {
  parameters: Float32Array
  optimiserStates: Float32Array[]
}

const STANDARDISING_PAIRS = 4096
/** A run whose mean ‖h′ − h‖²/(4n) reaches this has diverged for good: SIGReg cannot pull back points so far out. */
const DIVERGENCE_THRESHOLD = 1e4

/** Trains a model step by step. Its arrays are blocks, so it must be made and used within one `withBlocks`. */
export class Trainer {
  readonly model: Model
  readonly gradients: Block[]
  private readonly outputGradient: Block
  private readonly optimisers: Optimiser[]
  private readonly terms: LossTerm[]

  /** Starts from the seed, or goes on from an earlier trainer's state. */
  constructor(
    private readonly observations: Observations,
    private readonly recipe: Recipe,
    private readonly seed: number,
    private readonly pairs: number,
    state?: TrainerState,
  ) {
    const { weights, output, parameters } = (this.model = recipe.model(2 * pairs))
    this.optimisers = weights.map((own, layer) => recipe.optimiser(own, layer))
    this.gradients = weights.map(({ rows, columns }) => block(rows, columns))
    this.outputGradient = block(output.rows, output.columns)
    const batch = { h: output, gradient: this.outputGradient, dimension: observations.dimension }
    this.terms = [alignment(batch), recipe.regulariser(batch)]
    if (state) {
      parameters.set(state.parameters)
      for (const [layer, { memory }] of this.optimisers.entries()) memory.set(state.optimiserStates[layer])
    } else this.model.initialise(seed, () => observations.pairs([seed, 'standardise'], STANDARDISING_PAIRS).x)
  }

  save(): TrainerState {
    return {
      parameters: this.model.parameters.slice(),
      optimiserStates: this.optimisers.map(({ memory }) => memory.slice()),
    }
  }

  /** The objective on this step's batch, and its alignment term alone. The gradient is left in `gradients`. */
  differentiate(step: number, firstLayer = 0): { objective: number; alignment: number } {
    const { model, recipe, seed, pairs } = this
    const { x, next } = this.observations.pairs([seed, 'batch', step], pairs)
    model.setInput(x)
    model.setInput(next, pairs)
    model.forward()
    const weights = recipe.termWeights(step / recipe.steps)
    this.outputGradient.values.fill(0)
    const [alignment, penalty] = this.terms.map((term, i) => term(weights[i], [seed, 'directions', step]))
    model.backward(this.outputGradient, this.gradients, firstLayer)
    return { objective: weights[0] * alignment + weights[1] * penalty, alignment }
  }

  /** Takes one step, counting from 0. Returns false, and moves nothing, if the run has diverged. */
  step(step: number): boolean {
    const { recipe } = this
    const progress = (step + 0.5) / recipe.steps
    const frozen = recipe.frozenLayers?.(progress) ?? 0
    const { objective, alignment } = this.differentiate(step, frozen)
    if (!(Number.isFinite(objective) && alignment < DIVERGENCE_THRESHOLD)) return false
    for (let layer = frozen; layer < this.optimisers.length; layer++)
      this.optimisers[layer].update(this.gradients[layer], step, recipe.learningRate(progress, layer))
    if (recipe.centring) this.centre(recipe.centring(progress))
    return true
  }

  /** The output's bias is the last row of the last layer. */
  private centre(share: number): void {
    const { weights, output } = this.model
    const biases = weights[weights.length - 1].values.subarray(-output.columns)
    for (let axis = 0; axis < this.observations.dimension; axis++) biases[axis] -= share * columnMean(output, axis)
  }
}
