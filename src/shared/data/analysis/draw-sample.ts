import { toBase64 } from '../../base/base64'
import { rowAt, type Rows } from '../../math/rows'
import type { Dataset } from '../dataset'
import { quantise } from '../quantised'
import { excerpt } from '../read/cells'
import type { Column } from '../read/parsed-file'
import { type EmbeddingSample, type Sample, sampleLimits } from '../sample'
import type { HeldOutRows } from './held-out'
import { copyRows, pickRows } from './subsets'

const { axes, numbers } = sampleLimits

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

const labelsOf = ({ others }: Dataset, rows: number[]) =>
  others.flatMap((column) => labelOf(column, rows)).slice(0, sampleLimits.labels)

const firstAxes = (table: Rows, rows: number[]) =>
  quantise(rows.map((row) => Array.from(rowAt(table, row).subarray(0, axes))))

const pickToDraw = (rows: number, perRow: number) => [
  ...pickRows(rows, Math.min(sampleLimits.rows, Math.floor(numbers / perRow))),
]

/** Some of the held-out rows, each aligned by the fit that did not see it. */
export function drawSample(dataset: Dataset, { rows, z, h, read, turned: aligned = read }: HeldOutRows): Sample {
  const picked = pickToDraw(rows.length, 2 * Math.min(axes, z.width) + Math.min(axes, h.width) + 1)
  function gapAt(i: number): number {
    let squares = 0
    for (let at = i * z.width; at < (i + 1) * z.width; at++) squares += (aligned.values[at] - z.values[at]) ** 2
    return Math.sqrt(squares)
  }
  return {
    rows: picked.length,
    z: firstAxes(z, picked),
    h: firstAxes(h, picked),
    aligned: firstAxes(aligned, picked),
    residual: quantise(picked.map((i) => [gapAt(i)])),
    labels: labelsOf(
      dataset,
      picked.map((i) => rows[i]),
    ),
  }
}

export function drawEmbeddings(dataset: Dataset): EmbeddingSample {
  const picked = pickToDraw(dataset.h.rows, Math.min(axes, dataset.h.width))
  const h = firstAxes(copyRows(dataset.h, picked), [...picked.keys()])
  return { rows: picked.length, h, labels: labelsOf(dataset, picked) }
}
