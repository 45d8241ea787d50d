import { toBase64 } from '../../base/base64'
import { inner, multiply } from '../../math/products'
import { uniforms } from '../../math/random'
import type { Recovery } from '../../math/recovery'
import { nested, rowAt, type Rows, rowsOf, transposed } from '../../math/rows'
import type { Dataset } from '../dataset'
import { quantise } from '../quantised'
import { excerpt } from '../read/cells'
import type { Column } from '../read/parsed-file'
import { type Sample, sampleLimits } from '../sample'

/**
 * Picks a random row from each of `count` equal ranges, since a fixed stride could alias with a pattern in the file's
 * order.
 */
function pickRows(rows: number, count: number): number[] {
  const edge = (i: number) => Math.floor((i * rows) / count)
  return Array.from(uniforms([0, 'display sample'], count), (u, i) => edge(i) + Math.floor(u * (edge(i + 1) - edge(i))))
}

/** A column is a label if its values are few, and are words or whole numbers that repeat. */
function labelOf(column: Column, picked: number[]): Sample['labels'] {
  if (column.kind === 'numbers' && picked.some((row) => column.at(row) % 1)) return []
  const texts = picked.map((row) => column.textAt(row))
  const different = [...new Set(texts)].filter((text) => text !== undefined)
  const few = different.length <= Math.min(sampleLimits.categories, picked.length / 2)
  if (texts.includes(undefined) || !few || different.every((text) => text === '')) return []
  different.sort(new Intl.Collator('en', { numeric: true }).compare)
  return [
    {
      name: excerpt(column.name, sampleLimits.letters),
      categories: different.map((text) => excerpt(text, sampleLimits.letters)),
      indices: toBase64(Uint8Array.from(texts, (text = '') => different.indexOf(text))),
    },
  ]
}

function alignBack(h: number[][], { q, backward, meanZ, meanH }: Recovery): number[][] {
  if (q) return nested(multiply(rowsOf(h), rowsOf(q)))
  const intercept = backward.map((row, j) => meanZ[j] - inner(row, meanH))
  return nested(multiply(rowsOf(h), transposed(rowsOf(backward)))).map((row) => row.map((x, j) => x + intercept[j]))
}

export function drawSample(dataset: Pick<Dataset, 'others'> & { z: Rows; h: Rows }, found: Recovery): Sample {
  const { axes, numbers } = sampleLimits
  const perRow = 2 * Math.min(axes, dataset.z.width) + Math.min(axes, dataset.h.width) + 1
  const picked = pickRows(found.rows, Math.min(found.rows, sampleLimits.rows, Math.floor(numbers / perRow)))
  const [z, h] = [dataset.z, dataset.h].map((table) => picked.map((row) => Array.from(rowAt(table, row))))
  const aligned = alignBack(h, found)
  const firstAxes = (rows: number[][]) => quantise(rows.map((row) => row.slice(0, axes)))
  return {
    rows: picked.length,
    z: firstAxes(z),
    h: firstAxes(h),
    aligned: firstAxes(aligned),
    residual: quantise(aligned.map((row, i) => [Math.hypot(...row.map((x, j) => x - z[i][j]))])),
    labels: dataset.others.flatMap((column) => labelOf(column, picked)).slice(0, sampleLimits.labels),
  }
}
