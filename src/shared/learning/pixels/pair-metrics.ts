import { average } from '../../base/numbers'
import { measuredLoss } from '../../math/loss'
import type { Measurement } from '../../math/statistics'
import { strideFor } from '../common/observations'
import { networkEncoder, type PixelNetwork } from './encoder'
import { columnStatistics } from './fit-projection'

/** The features of some training pairs and of some held-out ones, each as first views followed by their partners. */
export type Probe = Record<'training' | 'heldOut', Float32Array>

/** What can be measured of an encoder without z. All but `trainingLoss` is measured on held-out pairs. */
export interface PairMetrics {
  pairs: number
  /** The mean of ‖h′ − h‖². Its standard error takes the pairs to be independent. */
  loss: Measurement
  /** The same on pairs that were trained on. It falls well under `loss` when they are being memorised. */
  trainingLoss: number
  /** The mean variance of a coordinate of h. */
  variance: number
  /** The correlation of each coordinate of h with the same coordinate of h′. */
  correlations: number[]
}

/** The loss, variance and lag correlations of h, given as first views followed by their partners. */
export function slownessOf(h: Float32Array, dimension: number) {
  const stride = strideFor(dimension)
  const [first, second] = [h.subarray(0, h.length / 2), h.subarray(h.length / 2)]
  const columns = columnStatistics({ values: h, width: stride }).slice(0, dimension)
  return {
    pairs: first.length / stride,
    loss: measuredLoss({ values: first, width: dimension, stride }, { values: second, width: dimension, stride }),
    variance: average(columns.map(({ variance }) => variance)),
    correlations: columns.map(({ lag }) => lag),
  }
}

/** Returns undefined for an h that is not finite. */
export function pairMetrics(probe: Probe, network: PixelNetwork): PairMetrics | undefined {
  const encode = networkEncoder(network)
  const [heldOut, training] = [probe.heldOut, probe.training].map((views) =>
    slownessOf(encode(views), network.dimension),
  )
  const trainingLoss = training.loss.measured
  return Number.isFinite(heldOut.loss.measured + trainingLoss) ? { ...heldOut, trainingLoss } : undefined
}
