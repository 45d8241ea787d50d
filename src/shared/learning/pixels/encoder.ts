import * as v from 'valibot'
import { fromBase64, toBase64 } from '../../base/base64'
import { integerBetween, type Limits } from '../../base/validators'
import { withBlocks } from '../common/blocks'
import { FeatureNetwork, weightCount } from '../models/feature-network'
import { project } from '../models/projection'

export const pixelLimits = {
  /** The numbers in one observation. The most is a colour picture of 128 × 128. */
  inputs: { min: 1, max: 49_152 },
  features: { min: 4, max: 128 },
  dimension: { min: 1, max: 32 },
  width: { min: 8, max: 128 },
  depth: { min: 1, max: 5 },
} satisfies Record<string, Limits>

const wholeVectors = (range: Limits) => v.pipe(integerBetween(range), v.multipleOf(4, 'must be a multiple of 4'))

/** Whether some base64 is exactly this many finite single-precision numbers, followed by this many more bytes. */
function holds(weights: string, floats: number, bytes = 0): boolean {
  if (weights.length !== 4 * Math.ceil((4 * floats + bytes) / 3)) return false
  try {
    const decoded = fromBase64(weights)
    return decoded.length === 4 * floats + bytes && new Float32Array(decoded.buffer, 0, floats).every(Number.isFinite)
  } catch {
    return false
  }
}

const DAMAGED = 'has damaged weights, or weights of another size of encoder'

/**
 * Feature k is gainₖ·Σᵢ (xᵢ − meanᵢ)·scaleᵢ·qᵢₖ. The weights are the means, the scales and the gains in single
 * precision, then q as signed bytes, input by input.
 */
const projectionSchema = v.pipe(
  v.object({
    inputs: integerBetween(pixelLimits.inputs),
    features: wholeVectors(pixelLimits.features),
    weights: v.string(),
  }),
  v.check(({ inputs, features, weights }) => holds(weights, 2 * inputs + features, inputs * features), DAMAGED),
)
export type PixelProjection = v.InferOutput<typeof projectionSchema>

const networkSchema = v.pipe(
  v.object({
    features: wholeVectors(pixelLimits.features),
    width: wholeVectors(pixelLimits.width),
    depth: integerBetween(pixelLimits.depth),
    dimension: integerBetween(pixelLimits.dimension),
    weights: v.string(),
  }),
  // The layers are only counted for a depth that has passed its own check.
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed && !dataset.issues && !holds(dataset.value.weights, weightCount(dataset.value)))
      addIssue({ message: DAMAGED })
  }),
)
export type PixelNetwork = v.InferOutput<typeof networkSchema>

/** An encoder of observations of any shape, as plain data: a linear projection, then a network. */
export const pixelEncoderSchema = v.pipe(
  v.object({ projection: projectionSchema, network: networkSchema }),
  v.check(({ projection, network }) => projection.features === network.features, 'has parts that do not fit together'),
)
export type PixelEncoder = v.InferOutput<typeof pixelEncoderSchema>

export function packProjection(
  { mean, scale, gains }: Record<'mean' | 'scale' | 'gains', Float32Array>,
  entries: Int8Array,
): PixelProjection {
  const floats = Float32Array.from([...mean, ...scale, ...gains])
  const bytes = new Uint8Array(floats.byteLength + entries.length)
  bytes.set(new Uint8Array(floats.buffer))
  bytes.set(entries, floats.byteLength)
  return { inputs: mean.length, features: gains.length, weights: toBase64(bytes) }
}

/** Returns a function from any number of observations to their rows of `projection.features` numbers. */
export function projector({
  inputs,
  features,
  weights,
}: PixelProjection): (x: Float32Array) => Float32Array<ArrayBuffer> {
  const { buffer } = fromBase64(weights)
  const floats = new Float32Array(buffer, 0, 2 * inputs + features)
  const [mean, scale, gains] = [
    floats.subarray(0, inputs),
    floats.subarray(inputs, 2 * inputs),
    floats.subarray(2 * inputs),
  ]
  const values = new Float32Array(new Int8Array(buffer, floats.byteLength))
  for (let at = 0; at < values.length; at += features) for (let k = 0; k < features; k++) values[at + k] *= gains[k]
  return (x) => project({ x, inputs, mean, scale }, { values, width: features })
}

/** A network encodes this many rows at a time, few enough for its activations to stay in the cache. */
const BATCH_ROWS = 64

/** Returns a function from any number of rows of features to h, packed `strideFor(dimension)` numbers a point. */
export function networkEncoder(spec: PixelNetwork): (features: Float32Array) => Float32Array<ArrayBuffer> {
  const parameters = new Float32Array(fromBase64(spec.weights).buffer)
  return (features) =>
    withBlocks(() => {
      const network = new FeatureNetwork(spec, features.length > 4 * spec.features ? BATCH_ROWS : 4)
      network.parameters.set(parameters)
      return network.encode(features)
    })
}
