import * as v from 'valibot'
import { fromBase64, toBase64 } from '../base/base64'
import type { Rows } from '../math/rows'

const LEVELS = 65_535

export const finite = v.pipe(v.number(), v.finite())

export const base64Of = (maxBytes: number) => v.pipe(v.string(), v.maxLength(4 * Math.ceil(maxBytes / 3)), v.base64())

export const base64Bytes = (text: string): number => Math.floor((text.replace(/=+$/, '').length * 3) / 4)

/** The schema of rows quantised to 16 bits a number, in even steps from `min` to `max`. */
export const quantisedSchema = (maxWidth: number, maxNumbers: number) =>
  v.object({
    width: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(maxWidth)),
    min: v.pipe(finite, v.minValue(-1e30), v.maxValue(1e30)),
    max: v.pipe(finite, v.minValue(-1e30), v.maxValue(1e30)),
    codes: base64Of(2 * maxNumbers),
  })

export type Quantised = v.InferOutput<ReturnType<typeof quantisedSchema>>

export function quantise(rows: number[][]): Quantised {
  const values = rows.flat()
  const [min, max] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
  const view = new DataView(new ArrayBuffer(2 * values.length))
  values.forEach((value, i) => view.setUint16(2 * i, Math.round((LEVELS * (value - min)) / (max - min || 1)), true))
  return { width: rows[0].length, min, max, codes: toBase64(new Uint8Array(view.buffer)) }
}

export function dequantise({ width, min, max, codes }: Quantised): Rows & { values: Float32Array } {
  const view = new DataView(fromBase64(codes).buffer)
  const valueAt = (i: number) => min + ((max - min) * view.getUint16(2 * i, true)) / LEVELS
  return { values: Float32Array.from({ length: view.byteLength / 2 }, (_, i) => valueAt(i)), width }
}
