import { fromBase64 } from '@shared/base/base64'
import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import type { OwnResult } from '@shared/data/observations/result'
import { dequantise } from '@shared/data/quantised'
import { pointsOf } from '@shared/data/sample'
import { pointAt } from '@shared/math/points'
import type { SmallPicture, Tile } from '../common/mosaic'

const BARS_SIDE = 32

/** A vector as a square of bars, each of which rises or falls from the middle of its own range. */
function barsOf(levels: Uint8Array): SmallPicture {
  const thickness = Math.floor(BARS_SIDE / levels.length)
  const side = thickness * levels.length
  const values = new Uint8Array(side * side).map((_, i) => {
    const [column, height] = [i % side, side / 2 - Math.floor(i / side) - 0.5]
    const top = (levels[Math.floor(column / thickness)] / 255 - 0.5) * side
    const isGap = thickness > 3 && column % thickness === 0
    const cover = Math.max(0, Math.min(height + 0.5, Math.max(0, top)) - Math.max(height - 0.5, Math.min(0, top)))
    return isGap ? 0 : Math.max(255 * cover, Math.abs(height) < 0.6 ? 70 : 0)
  })
  return { columns: side, channels: 1, values }
}

/** A saved sample, decoded for drawing. */
export const unpackOwn = memoize(({ h, z, tiles, thumbnails }: OwnResult['sample']) => {
  const { columns, lines, channels } = thumbnails
  const [bytes, size] = [fromBase64(thumbnails.bytes), columns * lines * channels]
  const pictures = range(0, bytes.length / size - 1).map((i): SmallPicture => {
    const values = bytes.slice(i * size, (i + 1) * size)
    return lines === 1 ? barsOf(values) : { columns, channels, values }
  })
  const points = pointsOf(h, [0, 1, 2])
  return {
    h: dequantise(h),
    points,
    colours: z ? pointsOf(z, [0, 1, 2]) : points,
    tiles: tiles.map((point, i): Tile => ({ picture: pictures[i], at: pointAt(points, point) })),
    /** x and x′ of each pair, in turn. */
    pairs: pictures.slice(tiles.length),
  }
}, 4)
