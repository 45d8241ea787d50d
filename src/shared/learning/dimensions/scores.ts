import { leastSquares } from '../../math/least-squares'
import { crossProducts, multiplyTransposed } from '../../math/products'
import { columnMeans, nested, type Rows, rowsOf } from '../../math/rows'
import { withBlocks } from '../common/blocks'
import { strideFor } from '../common/observations'
import { MatchedEncoder } from '../models/matched'
import { GAUSSIAN_SHAPE } from '../settings'
import { generativeModel } from '../source'

const POINTS_AT_ONCE = 256
const TEST_POINTS = 2048

export const couplingWorld = (dimension: number) =>
  generativeModel({ mixing: { kind: 'coupling', dimension }, shape: GAUSSIAN_SHAPE })

/** h for every x, packed as x is. */
export const encodeMatched = (dimension: number, parameters: Float32Array, x: Float32Array): Float32Array =>
  withBlocks(() => {
    const model = new MatchedEncoder(dimension, POINTS_AT_ONCE)
    const [h, stride, { values, columns }] = [new Float32Array(x.length), strideFor(dimension), model.output]
    model.parameters.set(parameters)
    for (let at = 0, row = 0; at < x.length; at += stride, row = (row + 1) % POINTS_AT_ONCE) {
      if (row === 0) {
        model.setInput(x.subarray(at))
        model.forward()
      }
      h.set(values.subarray(row * columns, row * columns + dimension), at)
    }
    return h
  })

/**
 * R² of z from the features, fitted on one set of points and scored on another. In sample it would gain n ÷ points of
 * what is unexplained, which is a tenth at n = 1,024.
 */
export function heldOutR2(fit: Record<'z' | 'features', Rows>, test: typeof fit): number {
  const [z, features] = [fit.z, fit.features].map((table) => ({ ...table, origin: columnMeans(table) }))
  const { slopes } = leastSquares(nested(crossProducts(features, features)), nested(crossProducts(z, features)))
  const predicted = multiplyTransposed({ ...test.features, origin: features.origin }, rowsOf(slopes)).values
  const [{ values, width, stride = width }, mean] = [test.z, columnMeans(test.z)]
  let [unexplained, total] = [0, 0]
  for (let at = 0, i = 0; at < values.length; at += stride)
    for (let axis = 0; axis < width; axis++, i++) {
      unexplained += (values[at + axis] - z.origin[axis] - predicted[i]) ** 2
      total += (values[at + axis] - mean[axis]) ** 2
    }
  return 1 - unexplained / total
}

/** Scores features of x in the coupling world, on points that no learner sees. */
export function scoreFeatures(dimension: number, seed: number, featuresOf: (x: Float32Array) => Float32Array): number {
  const { draw, observe } = couplingWorld(dimension)
  const rows = (values: Float32Array) => ({ values, width: dimension, stride: strideFor(dimension) })
  const [fit, test] = [Math.max(2 * TEST_POINTS, 10 * dimension), TEST_POINTS].map((points, part) => {
    const { z, x } = observe(draw([seed, 'held out', part], points))
    return { z: rows(z), features: rows(featuresOf(x)) }
  })
  return heldOutR2(fit, test)
}
