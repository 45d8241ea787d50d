import { rowCount, type Rows, transposed } from './rows'

const MAX_INSERTED = 24

function insertionSort(order: Int32Array, keys: Float64Array): void {
  for (let i = 1; i < order.length; i++) {
    const index = order[i]
    const key = keys[index]
    let at = i
    for (; at > 0 && keys[order[at - 1]] > key; at--) order[at] = order[at - 1]
    order[at] = index
  }
}

/**
 * Sorts indices by their keys. Dealing them into even buckets leaves little to compare, and is several times quicker
 * than the built-in sort. A crowded bucket is dealt again over its own range.
 */
function bucketSort(order: Int32Array, keys: Float64Array): void {
  const count = order.length
  let least = Infinity
  let most = -Infinity
  for (let i = 0; i < count; i++) {
    const key = keys[order[i]]
    if (key < least) least = key
    if (key > most) most = key
  }
  if (least === most) return
  const scale = count / (most - least)
  if (!(scale > 0 && scale < Infinity)) {
    order.sort((a, b) => keys[a] - keys[b])
    return
  }
  const [unsorted, ends] = [order.slice(), new Int32Array(count + 2)]
  for (let i = 0; i < count; i++) ends[(((keys[unsorted[i]] - least) * scale) | 0) + 1]++
  for (let bucket = 1; bucket <= count; bucket++) ends[bucket] += ends[bucket - 1]
  for (let i = 0; i < count; i++) order[ends[((keys[unsorted[i]] - least) * scale) | 0]++] = unsorted[i]
  for (let from = 0, bucket = 0; bucket <= count; from = ends[bucket++])
    if (ends[bucket] - from > MAX_INSERTED) bucketSort(order.subarray(from, ends[bucket]), keys)
  insertionSort(order, keys)
}

function replaceByRanks(column: Float64Array, order: Int32Array): void {
  const count = column.length
  for (let i = 0; i < count; i++) order[i] = i
  bucketSort(order, column)
  let squares = 0
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && column[order[to]] === column[order[from]]) to++
    const centred = (from + to - count) / 2
    squares += (to - from) * centred * centred
    for (let i = from; i < to; i++) column[order[i]] = centred
  }
  const scale = squares && Math.sqrt(count / squares)
  for (let i = 0; i < count; i++) column[i] *= scale
}

/** Each column's ranks, with ties averaged, centred and scaled to variance 1. A constant column is all 0. */
export function rankColumns(table: Rows): Rows {
  const count = rowCount(table)
  if (count === 0) return { values: new Float64Array(0), width: table.width }
  const [columns, order] = [transposed(table), new Int32Array(count)]
  for (let j = 0; j < table.width; j++) replaceByRanks(columns.values.subarray(j * count, (j + 1) * count), order)
  return transposed(columns)
}
