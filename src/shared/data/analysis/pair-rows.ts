import { type RowSource, selectRows } from '../common/row-source'
import type { Dataset } from '../dataset'

/** An array beside itself a step later, row for row. */
export interface PairRows {
  now: RowSource
  next: RowSource
}

/** The rows whose episode goes on for at least `lag` more. */
function earlierRows(rows: number, episodeStarts: number[], lag: number): Uint32Array {
  const goesOn = new Uint8Array(rows)
  episodeStarts.forEach((start, k) => goesOn.fill(1, start, Math.max(start, (episodeStarts[k + 1] ?? rows) - lag)))
  return new Uint32Array(rows).map((_, row) => row).filter((row) => goesOn[row])
}

export function pairRowsOf(dataset: Dataset, role: 'z' | 'h'): PairRows | undefined {
  const { lag, episodeStarts = [0] } = dataset
  const [now, next] = [dataset[role], dataset.next?.[role]]
  if (now && next) return { now, next }
  if (!now || !lag) return undefined
  const earlier = earlierRows(now.rows, episodeStarts, lag)
  const later = earlier.map((row) => row + lag)
  return { now: selectRows(now, earlier), next: selectRows(now, later) }
}
