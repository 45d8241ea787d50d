import { range } from '@shared/base/numbers'
import { sourceOf } from '@shared/data/common/row-source'
import { drawSample } from '@shared/data/observations/sample'
import { scoresOf } from '@shared/data/observations/scores'
import { rowsOf } from '@shared/math/rows'
import { gaussian, npy, npyHeader, npz } from '../unit/data/fixtures'
import { stepFrom } from './data-worlds'

/** A spot of light on 8×8 pixels, which the first two latents move. */
export const spot = ([across, down]) =>
  range(0, 63).map((i) => Math.exp(-(((i % 8) - 3.5 - across) ** 2 + (Math.floor(i / 8) - 3.5 + down) ** 2) / 4))

export function ouPairs(rows, dimension, { rho = 0.9, seed = 1 } = {}) {
  const z = gaussian(rows, dimension, seed)
  return { z, next: stepFrom(z, rho, seed) }
}

/** Rows of numbers as a .npy file in which each row has this shape. */
export const shaped = (rows, shape) =>
  Buffer.concat([npyHeader("'<f4'", [rows.length, ...shape]), Buffer.from(Float32Array.from(rows.flat()).buffer)])

/** An archive of pairs of the spot's pictures. */
export function spotArchive(rows, { withZ = false } = {}) {
  const { z, next } = ouPairs(rows, 2)
  const pictures = (points) => shaped(points.map(spot), [8, 8])
  return npz({ x: pictures(z), x_next: pictures(next), ...(withZ && { z: npy(z) }) }, 0)
}

/** The result that a learner would give if it found this h. The last quarter of the rows is held out. */
export function resultFor({ h, hNext, z = undefined, observe = spot, shape = [8, 8] }) {
  const rows = h.length
  const all = Uint32Array.from(range(0, rows - 1))
  const split = { training: all.slice(0, 0.75 * rows), heldOut: all.slice(0.75 * rows) }
  const source = (table) => table && sourceOf(rowsOf(table))
  const seen = (points) => ({
    rows,
    width: observe([0, 0, 0]).length,
    readRow: (row, into, at) => into.set(observe([...points[row], 0, 0]), at),
  })
  const outline = { source: 'pairs.npz', arrays: ['x', 'x_next'], rows, shape }
  return {
    ...outline,
    heldOutRows: split.heldOut.length,
    dimension: h[0].length,
    seed: 7,
    note: null,
    history: [0, 10, 100, 500, 1500].map((step) => ({
      step,
      training: 0.1 + 0.3 / (1 + step / 50),
      heldOut: 0.11 + 0.3 / (1 + step / 50),
    })),
    scores: scoresOf({ now: source(h), next: source(hNext) }, split, source(z)),
    sample: drawSample({ outline, x: seen(h), next: seen(hNext), z: source(z) }, source(h), split.heldOut),
  }
}

export const ownResults = {
  pictures() {
    const { z, next } = ouPairs(400, 2)
    return resultFor({ h: z, hNext: next, z })
  },
  vectors() {
    const { z, next } = ouPairs(200, 4)
    return resultFor({ h: z, hNext: next, observe: ([a, b, c]) => [a, b, c, a * b, a + c], shape: [5] })
  },
}
