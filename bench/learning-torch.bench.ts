// One training step beside PyTorch: the same network, weights, batch and objective. Both are given the batch ready made.
import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { range } from '@shared/base/numbers'
import { type Block, withBlocks } from '@shared/learning/common/blocks'
import type { Observations } from '@shared/learning/common/observations'
import { DIRECTIONS } from '@shared/learning/dimensions/regularisers'
import { couplingWorld } from '@shared/learning/dimensions/scores'
import { planOf } from '@shared/learning/dimensions/settings'
import { matchedRecipe } from '@shared/learning/dimensions/training'
import { packWeights } from '@shared/learning/encoder'
import { Perceptron } from '@shared/learning/models/perceptron'
import { networkRecipe } from '@shared/learning/network-recipe'
import { randomDirections } from '@shared/learning/objectives'
import { planFor, recipeFor, segmentOf } from '@shared/learning/pixels/recipe'
import { stages } from '@shared/learning/schedule'
import { defaultTraining, lambdaOf } from '@shared/learning/settings'
import { generativeModel } from '@shared/learning/source'
import { type Recipe, Trainer } from '@shared/learning/trainer'
import { normals } from '@shared/math/random'
import { median, report } from './report'

const [RHO, SEED] = [0.9, 7]
/** Each side takes this many steps to warm up, and as many again against the clock. */
const STEPS = 100
const python = process.env.MEHLER_BENCH_PYTHON ?? 'python3'
const cores = availableParallelism()

interface PeerResult {
  version: string
  objective: number
  /** The length of the gradient. */
  slope: number
  ms: number[]
}

const packed = ({ values, columns }: Pick<Block, 'values' | 'columns'>) => ({ values: packWeights(values), columns })

/** Describes the trainer's first step to the peer. */
function caseOf({ model }: Trainer, recipe: Recipe, dimension: number, x: Float32Array) {
  const { rows, columns: lanes } = model.output
  const count = model instanceof Perceptron ? undefined : DIRECTIONS
  return {
    ...(model instanceof Perceptron
      ? { model: 'perceptron', input: packed(model['activations'][0]) }
      : { model: 'matched', input: packed({ values: x, columns: dimension }) }),
    dimension,
    pairs: rows / 2,
    weights: model.weights.map(packed),
    directions: packed({ values: randomDirections([SEED, 'directions', 0], dimension, lanes, count), columns: lanes }),
    termWeights: recipe.termWeights(0),
    threads: [1, cores],
    steps: STEPS,
  }
}

function compare(what: string, source: Observations, recipe: Recipe, pairs: number): void {
  const { dimension } = source
  const batch = source.pairs([SEED, 'batch', 0], pairs)
  withBlocks(() => {
    // Every layer learns, as in the peer.
    const trainer = new Trainer({ dimension, pairs: () => batch }, { ...recipe, frozenLayers: undefined }, SEED, pairs)
    const { objective } = trainer.differentiate(0)
    const slope = Math.sqrt(trainer.gradients.flatMap(({ values }) => [...values]).reduce((sum, g) => sum + g * g, 0))
    const input = JSON.stringify(caseOf(trainer, recipe, dimension, Float32Array.from([...batch.x, ...batch.next])))
    const { stdout, stderr, status } = spawnSync(python, ['bench/learning-peer.py'], { input, encoding: 'utf8' })
    if (status !== 0) throw new Error(stderr)
    const peer: PeerResult = JSON.parse(stdout)
    if (!(Math.abs(peer.objective / objective - 1) < 1e-3 && Math.abs(peer.slope / slope - 1) < 1e-2))
      throw new Error(`${what}: the objective and slope are ${objective} and ${slope}, but the peer says ${stdout}`)

    const times = range(0, 2 * STEPS - 1).map((step) => {
      const start = performance.now()
      if (!trainer.step(step % recipe.steps)) throw new Error(`${what}: diverged`)
      return performance.now() - start
    })
    const ms = median(times.slice(STEPS))
    const [one, all] = peer.ms.map((theirs) => `${(theirs / ms).toFixed(2)}× as long`)
    report(
      `${what}, ${pairs} pairs`,
      `${ms.toFixed(2)} ms on one thread; PyTorch ${peer.version} takes ${one} on one thread and ${all} on ${cores}`,
    )
  })
}

function spiral(): void {
  const settings = { ...defaultTraining, lambda: lambdaOf(defaultTraining, RHO) }
  for (const { pairs } of stages({ settings, rho: RHO }))
    compare('a step on the spiral', generativeModel(settings).observations(RHO), networkRecipe(settings, 2), pairs)
}

/** The pictures are projected before training, so a step sees only rows of features. Their values do not affect its time. */
function pixels(features: number): void {
  const plan = planFor({ dimension: 2, objective: 'sigreg', seed: SEED }, features, 20_000)
  const { pairs } = segmentOf(plan, 0)
  const [x, next] = [0, 1].map((view) => normals([SEED, 'features', view], pairs * features).map((value) => value / 4))
  const source = { dimension: 2, pairs: () => ({ x, next }) }
  compare(`a step of the pixel network on ${features} features`, source, recipeFor(plan, pairs, 1 - RHO), pairs)
}

function matched(dimension: number): void {
  const plan = planOf({ dimension, objective: 'sigreg', rho: RHO, seed: SEED })
  const source = couplingWorld(dimension).observations(RHO)
  compare(`a step of the matched encoder at n = ${dimension}`, source, matchedRecipe(plan), plan.batch)
}

if (spawnSync(python, ['-c', 'import torch']).status === 0) {
  spiral()
  pixels(64)
  matched(256)
  matched(1024)
} else
  report(
    'a training step beside PyTorch',
    `skipped, since "${python}" cannot import torch. Run "micromamba create -p ./torch -c conda-forge pytorch-cpu", and set MEHLER_BENCH_PYTHON=./torch/bin/python`,
  )
