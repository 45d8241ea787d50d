import { range } from '../../base/numbers'
import { momentsOf } from '../../math/moments'
import { nested } from '../../math/rows'
import { copyRows, pickFrom, rescaled, selectColumns } from '../analysis/subsets'
import { spreadsOf } from '../analysis/sums'
import type { RowSource } from '../common/row-source'
import { quantise } from '../quantised'
import type { LoadedPairs } from './load'
import { type OwnResult, sampleSizes } from './result'
import { packThumbnails, shrinker } from './thumbnails'

/** The distance between the tiles of the mosaic, in standard deviations. */
export const TILE_SPACING = 0.64
/** A tile keeps the axes that are not drawn near 0 too, so that neighbours differ only by what is drawn. */
const HIDDEN_WEIGHT = 0.05

/** For each cell of a square grid on the first two axes, the point in it that is nearest to its middle. */
function tilesAmong(h: number[][]): number[] {
  const reach = (Math.sqrt(sampleSizes.tiles) - 1) / 2
  const best = new Map<string, { point: number; gap: number }>()
  for (const [point, [a, b = 0, ...hidden]] of h.entries()) {
    const cell = [a, b].map((value) => Math.round(value / TILE_SPACING))
    const offset = Math.hypot(a - cell[0] * TILE_SPACING, b - cell[1] * TILE_SPACING)
    const gap = offset + HIDDEN_WEIGHT * Math.hypot(...hidden)
    if (cell.every((place) => Math.abs(place) <= reach) && gap < (best.get(String(cell))?.gap ?? Infinity))
      best.set(String(cell), { point, gap })
  }
  return [...best.values()].map(({ point }) => point)
}

function standardised(z: RowSource, rows: Uint32Array): number[][] {
  const table = copyRows(selectColumns(z, range(0, Math.min(3, z.width) - 1)), rows)
  const { meanZ, covarianceZ } = momentsOf(table, table)
  return nested(
    rescaled(
      table,
      meanZ,
      spreadsOf(covarianceZ).map((spread) => spread || 1),
    ),
  )
}

/** The held-out rows that are drawn, with thumbnails of a few. */
export function drawSample(
  { outline, x, next, z }: LoadedPairs,
  h: RowSource,
  heldOut: Uint32Array,
): OwnResult['sample'] {
  const rows = pickFrom(heldOut, sampleSizes.points)
  const points = nested(copyRows(h, rows))
  const tiles = tilesAmong(points)
  const shrink = shrinker(outline.shape)
  const thumbnail = (source: RowSource, row: number) => shrink(copyRows(source, [row]).values)
  const shrunk = [
    ...tiles.map((point) => thumbnail(x, rows[point])),
    ...Array.from(pickFrom(rows, sampleSizes.pairs)).flatMap((row) => [thumbnail(x, row), thumbnail(next, row)]),
  ]
  return {
    rows: Array.from(rows),
    h: quantise(points),
    z: z ? quantise(standardised(z, rows)) : null,
    tiles,
    thumbnails: packThumbnails(outline.shape, shrunk),
  }
}
