import { range } from '../../base/numbers'

const FOLDS = 5
/** A single fold is made of this many blocks, spread over the file so that it stands for all of it. */
const BLOCKS = 4

/** The rows that one fit is scored on, and those that it is made from. Each list is in order. */
export interface Fold {
  test: Uint32Array
  /** Rows so near the test rows that they would give them away. */
  gap: Uint32Array
  train: Uint32Array
}

export interface Split {
  folds: Fold[]
  /** The first row of each block. */
  edges: number[]
  by: 'episode' | 'block'
}

/** Cuts the rows into even blocks, each cut moved to the start of an episode if there is one near. */
function edgesOf(rows: number, count: number, episodeStarts: number[]): number[] {
  const cuts = range(0, count - 1).map((k) => {
    const even = Math.round((k * rows) / count)
    const nearest = episodeStarts.reduce((best, row) => (Math.abs(row - even) < Math.abs(best - even) ? row : best))
    return Math.abs(nearest - even) <= rows / count / 2 ? nearest : even
  })
  return [...new Set(cuts)]
}

interface SplitOptions {
  episodeStarts?: number[]
  dependence: number
  /** Whether one fit is all that can be afforded. */
  single: boolean
}

/** Splits rows into contiguous blocks, or whole episodes, so that no row is scored by a fit to its neighbours. */
export function splitRows(rows: number, { episodeStarts = [0], dependence, single }: SplitOptions): Split {
  const episodes = episodeStarts.length > 1 ? episodeStarts.length : Infinity
  const edges = edgesOf(rows, Math.min(single ? FOLDS * BLOCKS : FOLDS, episodes, rows), episodeStarts)
  const starts = new Set([...episodeStarts, rows])
  const reach = Math.floor(Math.min(dependence - 1, rows / edges.length / 4))

  function foldOf(blocks: number[]): Fold {
    const [TRAIN, GAP, TEST] = [0, 1, 2]
    const parts = new Uint8Array(rows)
    const spans = blocks.map((k) => [edges[k], edges[k + 1] ?? rows])
    for (const cut of spans.flat()) if (!starts.has(cut)) parts.fill(GAP, Math.max(0, cut - reach), cut + reach)
    for (const [from, to] of spans) parts.fill(TEST, from, to)
    const lists = [TRAIN, GAP, TEST].map(() => ({ rows: new Uint32Array(rows), count: 0 }))
    for (let row = 0; row < rows; row++) lists[parts[row]].rows[lists[parts[row]].count++] = row
    const [train, gap, test] = lists.map((list) => list.rows.slice(0, list.count))
    return { train, gap, test }
  }
  const blocks = [...edges.keys()]
  const spread = blocks.filter((k) => k % FOLDS === Math.min(2, edges.length - 1))
  return {
    folds: single ? [foldOf(spread)] : blocks.map((k) => foldOf([k])),
    edges,
    by: edges.every((edge) => starts.has(edge)) ? 'episode' : 'block',
  }
}
