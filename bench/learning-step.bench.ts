import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import '@tensorflow/tfjs-core/dist/register_all_gradients.js'
import { range } from '@shared/base/numbers'
import { withBlocks } from '@shared/learning/common/blocks'
import { directionCount, randomDirections } from '@shared/learning/objectives'
import { lambdaFactor, stages } from '@shared/learning/schedule'
import { defaultTraining, lambdaOf } from '@shared/learning/settings'
import { generativeModel } from '@shared/learning/source'
import { networkRecipe } from '@shared/learning/network-recipe'
import { Trainer } from '@shared/learning/trainer'
import { race, report } from './report'

const [RHO, SEED, DIMENSION, LANES] = [0.9, 7, 2, 4]
const STEPS = 20
const recipe = { ...defaultTraining, lambda: lambdaOf(defaultTraining, RHO) }
const observations = generativeModel(recipe).observations(RHO)

setWasmPaths('bench/node_modules/@tensorflow/tfjs-backend-wasm/dist/')
await tf.setBackend('wasm')
const knots = tf.tensor(range(1, 16).map((knot) => (3 * knot) / 16))
const gaussian = tf.exp(tf.mul(tf.square(knots), -0.5))
const areas = tf.mul(gaussian, [...new Array(15).fill(3 / 8), 3 / 16])

function softRamp(x: tf.Tensor) {
  return tf.mul(x, tf.add(0.5, tf.mul(tf.mul(x, 0.5), tf.rsqrt(tf.add(1, tf.square(x))))))
}

/** The same network and objective from the same weights. Its batch is made in advance, and its optimiser is Adam. */
function peerOf({ model: network }: Trainer, pairs: number) {
  const { x, next } = observations.pairs([SEED, 'batch', 0], pairs)
  const [centre, gain] = [0, LANES].map((at) => network.parameters.slice(at, at + 3))
  const input = tf.mul(tf.sub(tf.tensor([...x, ...next], [2 * pairs, 3]), centre), gain)
  const directions = tf.tensor(randomDirections([SEED, 'directions', 0], DIMENSION, LANES), [
    directionCount(DIMENSION),
    LANES,
  ])
  const layers = network.weights.map(({ values, rows, columns }, layer) => {
    const matrix = tf.tensor(values.slice(), [rows, columns])
    const units = layer < recipe.depth ? columns - 1 : columns
    return [tf.slice(matrix, 0, [rows - 1, units]), tf.slice(matrix, [rows - 1, 0], [1, units])].map((part) =>
      tf.variable(part),
    )
  })
  const weight = recipe.lambda * lambdaFactor('sigreg', 0)

  return (): tf.Scalar => {
    const h = layers.reduce((signal, [weights, biases], layer) => {
      const sum = tf.add(tf.matMul(signal, weights), biases)
      return layer === 0 ? tf.sin(tf.mul(sum, Math.PI)) : layer < recipe.depth ? softRamp(sum) : sum
    }, input)
    const [u, v] = tf.split(h, 2)
    const alignment = tf.div(tf.sum(tf.square(tf.sub(u, v))), 4 * DIMENSION * pairs)
    const angles = tf.mul(tf.reshape(tf.matMul(directions, h, false, true), [-1, pairs, 1]), knots)
    const [real, imaginary] = [tf.mean(tf.cos(angles), 1), tf.mean(tf.sin(angles), 1)]
    const modulus = tf.add(tf.mul(tf.sub(tf.add(tf.square(real), tf.square(imaginary)), 1), pairs / (pairs - 1)), 1)
    const errors = tf.add(modulus, tf.mul(gaussian, tf.sub(gaussian, tf.mul(real, 2))))
    const sigreg = tf.mul(tf.mean(tf.sum(tf.mul(errors, areas), 1)), pairs)
    return tf.add(tf.mul(alignment, 1 - recipe.lambda), tf.mul(sigreg, weight))
  }
}

for (const { pairs } of stages({ settings: recipe, rho: RHO })) {
  const withTrainer = <T>(work: (trainer: Trainer) => T) =>
    withBlocks(() => work(new Trainer(observations, networkRecipe(recipe, DIMENSION), SEED, pairs, state)))
  const state = withBlocks(() => new Trainer(observations, networkRecipe(recipe, DIMENSION), SEED, pairs).save())
  const objective = withTrainer((trainer) => peerOf(trainer, pairs))
  const [theirs, ours] = [objective().dataSync()[0], withTrainer((trainer) => trainer.differentiate(0).objective)]
  if (!(Math.abs(theirs / ours - 1) < 1e-3)) throw new Error(`The objectives differ: ${theirs} and ${ours}`)

  const adam = tf.train.adam(1e-3)
  const [peerMs, ownMs] = await race([
    () => range(1, STEPS).forEach(() => adam.minimize(objective)),
    () => withTrainer((trainer) => range(1, STEPS).forEach((step) => trainer.step(step))),
  ])
  const result = `${(peerMs / ownMs).toFixed(1)}× TensorFlow.js's WASM back end, ${(ownMs / STEPS).toFixed(2)} ms`
  report(`one training step on ${pairs} pairs`, result, 'at least 3×', peerMs / ownMs >= 3)
}
