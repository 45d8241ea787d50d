// In the plane the matched encoder has four weights, so its local optima can be found, nudged and drawn.
import { memoize } from '../../base/memoize'
import { range } from '../../base/numbers'
import { momentsOf } from '../../math/moments'
import { meanOf, type Measurement } from '../../math/statistics'
import { withBlocks } from '../common/blocks'
import { matchedPairs, measureEmbedding } from '../metrics'
import { MatchedEncoder } from '../models/matched'
import { Trainer } from '../trainer'
import { couplingWorld, encodeMatched } from './scores'
import { planOf } from './settings'
import { matchedRecipe } from './training'

export interface Setup {
  rho: number
  seed: number
}

export interface Stop {
  step: number
  weights: number[]
  loss: Measurement
}

/** A leg is one whole schedule of the learning rate, so every leg starts with steps of full length. */
export const LEG_STEPS = 400
const BATCH_PAIRS = 128
const HELD_OUT_PAIRS = 2048
/** Whitening at λ = ½ minimises L/16 + ‖Cov h − I‖²/8, which is a sixteenth of L plus this many times ‖Cov h − I‖². */
export const PENALTY = 2

/** The steps of a leg at which it is measured. They are denser early, where the loss falls fastest. */
const STOPS = range(0, 16).map((i) => i + Math.round((LEG_STEPS - 16) * (i / 16) ** 2.5))

const weightsOf = (model: Pick<MatchedEncoder, 'weights'>) => model.weights.map(({ values }) => values[0])

const parametersOf = (weights: number[]) =>
  withBlocks(() => {
    const model = new MatchedEncoder(2, 8)
    for (const [layer, { values }] of model.weights.entries()) values[0] = weights[layer]
    return model.parameters.slice()
  })

export const encodeWith = (weights: number[], x: Float32Array): Float32Array =>
  encodeMatched(2, parametersOf(weights), x)

/** The weights that the matched encoder's own initialiser draws. */
export const randomWeights = (seed: number): number[] =>
  withBlocks(() => {
    const model = new MatchedEncoder(2, 8)
    model.initialise(seed)
    return weightsOf(model)
  })

const keptPairs = memoize((key: string) => {
  const [rho, seed] = JSON.parse(key) as number[]
  const u = matchedPairs(seed, HELD_OUT_PAIRS, [rho, rho])
  return { u, x: couplingWorld(2).observeSample(u).x }
}, 2)
const heldOut = ({ rho, seed }: Setup) => keptPairs(JSON.stringify([rho, seed]))

/** What training lowers, L + PENALTY·‖Cov h − I‖², on held-out pairs. Its standard error is by the delta method. */
export function trainingLoss(setup: Setup, weights: number[]): Measurement {
  const h = encodeWith(weights, heldOut(setup).x)
  const rows = { values: h, width: 2, stride: 3 }
  const [[c11, b], [, c22]] = momentsOf(rows, rows).covarianceH
  const [a, c, half] = [c11 - 1, c22 - 1, h.length / 2]
  const pull = (at: number) => a * h[at] ** 2 + 2 * b * h[at] * h[at + 1] + c * h[at + 1] ** 2
  let [loss, total, squares] = [0, 0, 0]
  for (let at = 0; at < half; at += 3) {
    const gap = (h[half + at] - h[at]) ** 2 + (h[half + at + 1] - h[at + 1]) ** 2
    const influence = gap + PENALTY * (pull(at) + pull(half + at))
    loss += gap
    total += influence
    squares += influence ** 2
  }
  const measured = loss / HELD_OUT_PAIRS + PENALTY * (a * a + 2 * b * b + c * c)
  return { ...meanOf(total, squares, HELD_OUT_PAIRS), measured }
}

/** How well these weights recover z, by the measures and the tolerance of every trained map. */
export function recoveryWith(setup: Setup, weights: number[]): { r2: number; isRotation: boolean } {
  const { u, x } = heldOut(setup)
  const metrics = measureEmbedding({ u, rhos: [setup.rho, setup.rho] }, encodeWith(weights, x))?.[0]
  return { r2: metrics?.r2 ?? 0, isRotation: metrics?.form.orthogonal === 'rotation' }
}

/** Trains for one leg, which begins at step `first` of its run. `branch` names the leg's own stream of fresh pairs. */
export function trainLeg(setup: Setup, start: number[], first: number, branch: number): Stop[] {
  const plan = planOf({ ...setup, dimension: 2, objective: 'whitening', steps: LEG_STEPS })
  const state = { parameters: parametersOf(start), optimiserStates: start.map(() => new Float32Array()) }
  const seed = (setup.seed + Math.imul(branch, 0x9e3779b9)) >>> 0
  const visited = withBlocks(() => {
    const observations = couplingWorld(2).observations(setup.rho)
    const trainer = new Trainer(observations, matchedRecipe(plan), seed, BATCH_PAIRS, state)
    return STOPS.map((stop, i) => {
      for (let step = STOPS[i - 1] ?? 0; step < stop; step++) trainer.step(step)
      return weightsOf(trainer.model)
    })
  })
  return visited.map((weights, i) => ({ step: first + STOPS[i], weights, loss: trainingLoss(setup, weights) }))
}
