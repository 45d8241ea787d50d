import * as v from 'valibot'
import { fromBase64 } from '../base/base64'
import { integerBetween } from '../base/validators'
import { base64Bytes, base64Of, dequantise, type Quantised, quantisedSchema } from './quantised'

export const sampleLimits = { rows: 4000, axes: 24, numbers: 96_000, labels: 4, categories: 100, letters: 32 }

const cloud = quantisedSchema(sampleLimits.axes, sampleLimits.numbers)
const word = v.pipe(v.string(), v.maxLength(sampleLimits.letters))

const labelSchema = v.pipe(
  v.object({
    name: word,
    categories: v.pipe(v.array(word), v.maxLength(sampleLimits.categories)),
    /** One byte for each row, which is its index in `categories`. */
    indices: base64Of(sampleLimits.rows),
  }),
  v.rawCheck(({ dataset: { typed, value, issues }, addIssue }) => {
    if (typed && !issues && fromBase64(value.indices).some((index) => index >= value.categories.length))
      addIssue({ message: 'must name each of its categories' })
  }),
)

const rows = integerBetween({ min: 1, max: sampleLimits.rows })
const labels = v.pipe(v.array(labelSchema), v.maxLength(sampleLimits.labels))
const INCOMPLETE = 'must hold a value for each of its rows'

const isComplete = (sample: { rows: number; labels: { indices: string }[] }, clouds: Quantised[]) =>
  clouds.every(({ width, codes }) => base64Bytes(codes) === 2 * sample.rows * width) &&
  sample.labels.every(({ indices }) => base64Bytes(indices) === sample.rows)

/** The rows that are drawn. Each cloud keeps only its first axes. */
export const sampleSchema = v.pipe(
  v.object({
    rows,
    /** In the units that it is judged in. */
    z: cloud,
    h: cloud,
    /** h mapped back onto z: Qᵀh, or the least-squares fit where the widths differ. */
    aligned: cloud,
    /** The distance from `aligned` to z, over all the axes. */
    residual: quantisedSchema(1, sampleLimits.rows),
    labels,
  }),
  v.check(
    ({ z, h, aligned, residual, ...sample }) =>
      aligned.width === z.width && isComplete(sample, [z, h, aligned, residual]),
    INCOMPLETE,
  ),
)

/** The rows that are drawn where there is no z. */
export const embeddingSampleSchema = v.pipe(
  v.object({ rows, h: cloud, labels }),
  v.check((sample) => isComplete(sample, [sample.h]), INCOMPLETE),
)

export type Sample = v.InferOutput<typeof sampleSchema>
export type EmbeddingSample = v.InferOutput<typeof embeddingSampleSchema>

export function pointsOf(cloud: Quantised, axes: readonly number[]): Float32Array {
  const { values, width } = dequantise(cloud)
  return Float32Array.from({ length: (3 * values.length) / width }, (_, i) =>
    axes[i % 3] < width ? values[Math.floor(i / 3) * width + axes[i % 3]] : 0,
  )
}

/**
 * Decodes a sample for drawing, with points packed three numbers each. Axes count from 0; one that a cloud lacks is
 * filled with zeros. Where there is no z, h stands in for it.
 */
export function unpackSample(sample: Sample | EmbeddingSample, axes: readonly number[] = [0, 1, 2]) {
  const h = pointsOf(sample.h, axes)
  const hasZ = 'z' in sample
  return {
    z: hasZ ? pointsOf(sample.z, axes) : h,
    h,
    aligned: hasZ ? pointsOf(sample.aligned, axes) : h,
    residual: hasZ ? dequantise(sample.residual).values : new Float32Array(sample.rows),
    labels: sample.labels.map((label) => ({ ...label, indices: fromBase64(label.indices) })),
  }
}
