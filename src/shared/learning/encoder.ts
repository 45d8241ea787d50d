import * as v from 'valibot'
import { fromBase64, toBase64 } from '../base/base64'
import { numberBetween } from '../base/validators'
import { block, withBlocks } from './common/blocks'
import { Grid, gridSide, nodeCount } from './models/grid'
import type { Encode } from './metrics'
import { mixingDimension, mixingSchemaUpTo } from './worlds/mixings'
import { Network, parameterCount } from './models/network'
import { networkSizeEntries, trainingLimits, type TrainingSettings } from './settings'

/** Encodes single-precision weights as base64. */
export const packWeights = (values: Float32Array): string =>
  toBase64(new Uint8Array(values.buffer, values.byteOffset, values.byteLength))

const unpackWeights = (text: string) => new Float32Array(fromBase64(text).buffer)

const MAX_WEIGHTS_LENGTH = 300_000
const weights = v.pipe(v.string(), v.maxLength(MAX_WEIGHTS_LENGTH, 'is too long'))

/** The encoder f as plain data. A grid's weights are its knots, axis by axis, then h at each node. */
const encoderSchema = v.variant('method', [
  v.object({ method: v.literal('gradient'), ...networkSizeEntries, weights }),
  v.object({ method: v.literal('spectral'), weights }),
])
export type EncoderSpec = v.InferOutput<typeof encoderSchema>

function hasValidWeights(encoder: EncoderSpec, dimension: number): boolean {
  if (encoder.method === 'spectral' && dimension > 3) return false
  const count =
    encoder.method === 'gradient'
      ? parameterCount(encoder, dimension)
      : dimension * (gridSide(dimension) + nodeCount(dimension))
  try {
    const values = unpackWeights(encoder.weights)
    return values.length === count && values.every(Number.isFinite)
  } catch {
    return false
  }
}

export const learnedSchemaUpTo = (dimensions: number) =>
  v.pipe(
    v.object({
      kind: v.literal('learned'),
      mixing: mixingSchemaUpTo(dimensions),
      shape: numberBetween(trainingLimits.shape),
      encoder: encoderSchema,
    }),
    v.rawCheck(({ dataset, addIssue }) => {
      if (
        dataset.typed &&
        !dataset.issues &&
        !hasValidWeights(dataset.value.encoder, mixingDimension(dataset.value.mixing))
      )
        addIssue({ message: 'has damaged weights, or weights of another size of encoder' })
    }),
  )

export type LearnedSpec = v.InferOutput<ReturnType<typeof learnedSchemaUpTo>>

/** The map h = f∘g of a checkpoint, or of the spectral solver's result. */
export const learnedMap = (
  { mixing, shape }: Pick<TrainingSettings, 'mixing' | 'shape'>,
  { encoder }: { encoder: EncoderSpec },
): LearnedSpec => ({ kind: 'learned', mixing, shape, encoder })

/** A network encodes this many points at a time, few enough for its activations to stay in the L1 cache. */
const BATCH_POINTS = 64

export function buildEncoder(spec: EncoderSpec, dimension: number): Encode {
  const values = unpackWeights(spec.weights)
  if (spec.method === 'gradient')
    return (x, h) =>
      withBlocks(() => {
        const network = new Network(spec, dimension, BATCH_POINTS)
        network.parameters.set(values)
        network.apply(x, h)
      })

  const knots = values.subarray(0, dimension * gridSide(dimension))
  const padded = new Float32Array(4 * nodeCount(dimension)).map((_, i) =>
    i % 4 < dimension ? values[knots.length + dimension * (i >> 2) + (i % 4)] : 0,
  )
  return (x, h) =>
    withBlocks(() => {
      const table = block(nodeCount(dimension), 4)
      table.values.set(padded)
      new Grid(dimension, knots).evaluate(table, x, h, 3)
    })
}
