import type { Report } from '@shared/data/report'
import { unpackSample } from '@shared/data/sample'
import { inner } from '@shared/math/products'
import { columnMeans } from '@shared/math/rows'

/** In units of the spread of z, a cloud this far off or this large would fall outside its panel. */
const OUT_OF_VIEW = { offset: 3, size: 2.2 }

type Sample = Report['sample']

/** A cloud as it is drawn, and what was done to keep it in view. */
export interface Framed {
  points: Float32Array
  isCentred: boolean
  zoom: number
}

function centred(points: Float32Array) {
  const mean = columnMeans({ values: points, width: 3 })
  return { points: points.map((value, i) => value - mean[i % 3]), offset: Math.hypot(...mean) }
}

function unpack(sample: Sample, axes: number[]) {
  const unpacked = unpackSample(sample, axes)
  const width = Math.min(3, ('z' in sample ? sample.z : sample.h).width)
  const sizeOf = (points: Float32Array) => Math.sqrt(inner(points, points) / (sample.rows * width))
  const spread = sizeOf(centred(unpacked.z).points) || 1
  function framed(given: Float32Array): Framed {
    const moved = centred(given)
    const isCentred = moved.offset > OUT_OF_VIEW.offset * spread
    const points = isCentred ? moved.points : given
    return { points, isCentred, zoom: sizeOf(points) > OUT_OF_VIEW.size * spread ? sizeOf(points) / spread : 1 }
  }
  const residual = Float32Array.from(unpacked.residual)
  return {
    z: framed(unpacked.z),
    h: framed(unpacked.h),
    aligned: framed(unpacked.aligned),
    axes,
    labels: unpacked.labels,
    residual,
    largeResidual: Math.max(0.05 * spread, residual.toSorted()[Math.floor(0.95 * residual.length)]),
    categories: unpacked.labels.map(({ indices }) => Float32Array.from(indices)),
    // Both clouds keep the scale of z, whatever its units.
    spread: Math.abs(Math.log(spread)) > 0.3 ? spread : 1,
  }
}

export type DrawnPoints = ReturnType<typeof unpack>

const known = new WeakMap<Sample, DrawnPoints>()

/** The sample along the chosen axes. It is decoded once, and not at every frame. */
export function drawnPoints(sample: Sample, axes: number[]): DrawnPoints {
  const kept = known.get(sample)
  if (kept?.axes === axes) return kept
  const fresh = unpack(sample, axes)
  known.set(sample, fresh)
  return fresh
}
