import { rowCount, type Rows, strideOf, transposed } from './rows'

/**
 * Jonker and Volgenant's shortest augmenting paths, for no more rows than columns. Each row in turn finds its cheapest
 * way to a free column, by Dijkstra's method on costs that the prices keep from being negative.
 */
function matchRows(weights: Rows) {
  const { values, width } = weights
  const [count, stride] = [rowCount(weights), strideOf(weights)]
  const [columnOf, rowOf] = [new Int32Array(count).fill(-1), new Int32Array(width).fill(-1)]
  const [rowPrices, columnPrices] = [new Float64Array(count), new Float64Array(width)]
  const [distances, reachedFrom] = [new Float64Array(width), new Int32Array(width)]
  // The columns before `open` are still to be settled.
  const columns = Int32Array.from(rowOf.keys())

  /** Offers each open column a path through `row`, and returns the place in `columns` of the nearest. */
  function relax(row: number, distance: number, open: number): number {
    const start = row * stride
    const base = distance - rowPrices[row]
    let nearest = 0
    let least = Infinity
    for (let k = 0; k < open; k++) {
      const j = columns[k]
      const offer = base - values[start + j] - columnPrices[j]
      if (offer < distances[j]) {
        distances[j] = offer
        reachedFrom[j] = row
      }
      // Among ties a free column ends the search at once.
      if (distances[j] <= least && (distances[j] < least || rowOf[j] < 0)) {
        least = distances[j]
        nearest = k
      }
    }
    return nearest
  }

  for (let first = 0; first < count; first++) {
    distances.fill(Infinity)
    reachedFrom.fill(first)
    let [open, distance, column] = [width, 0, -1]
    for (let row = first; row >= 0; row = rowOf[column]) {
      const nearest = relax(row, distance, open--)
      column = columns[nearest]
      columns[nearest] = columns[open]
      columns[open] = column
      distance = distances[column]
    }
    rowPrices[first] += distance
    for (const j of columns.subarray(open + 1)) {
      rowPrices[rowOf[j]] += distance - distances[j]
      columnPrices[j] -= distance - distances[j]
    }
    while (column >= 0) {
      const row = (rowOf[column] = reachedFrom[column])
      ;[columnOf[row], column] = [column, columnOf[row]]
    }
  }
  return { columnOf, rowOf }
}

/** For each row, the column matched to it so that the total weight is greatest, or −1 if the columns run out. */
export function bestAssignment(weights: Rows): number[] {
  return Array.from(
    rowCount(weights) > weights.width ? matchRows(transposed(weights)).rowOf : matchRows(weights).columnOf,
  )
}
