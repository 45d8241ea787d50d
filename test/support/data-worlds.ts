import * as v from 'valibot'
import { analyse } from '@shared/data/analysis'
import { sourceOf } from '@shared/data/common/row-source'
import { reportSchema } from '@shared/data/report'
import { gaussian, twist } from '../unit/data/fixtures'

const source = (rows) => sourceOf({ values: Float32Array.from(rows.flat()), width: rows[0].length })
const perAxis = (rho, j) => (Array.isArray(rho) ? rho[j] : rho)

/** One OU step from each of the points. */
export function stepFrom(points, rho, seed) {
  const noise = gaussian(points.length, points[0].length, seed + 1001)
  return points.map((point, i) =>
    point.map((x, j) => perAxis(rho, j) * x + Math.sqrt(1 - perAxis(rho, j) ** 2) * noise[i][j]),
  )
}

/** Stationary OU trajectories, one after another. With ρ = 0 the rows are independent. */
export function walks({ episodes = 1, steps, width, rho = 0, seed = 1 }) {
  const rows = gaussian(episodes * steps, width, seed)
  for (let i = 0; i < rows.length; i++)
    if (i % steps)
      rows[i] = rows[i].map((x, j) => perAxis(rho, j) * rows[i - 1][j] + Math.sqrt(1 - perAxis(rho, j) ** 2) * x)
  return rows
}

export const dot = (a, b) => a.reduce((total, x, j) => total + x * b[j], 0)

/** A map by a random matrix with orthonormal columns, made by Gram and Schmidt. */
export function randomTurn(width, seed, wider = width) {
  const axes = []
  for (let axis of gaussian(width, wider, seed + 2002)) {
    for (const other of axes) {
      const along = dot(axis, other)
      axis = axis.map((x, j) => x - along * other[j])
    }
    const length = Math.hypot(...axis)
    axes.push(axis.map((x) => x / length))
  }
  const matrix = axes[0].map((_, i) => axes.map((axis) => axis[i]))
  return (point) => matrix.map((row) => dot(row, point))
}

/** Analyses tables of rows. The report goes through its schema, as it does when a scene is opened. */
export function reportFor({ z, h, zNext, hNext, steps, lag, checkpoints, notes = [] }) {
  const inputs = (z ? ['z', 'h'] : ['h']).map((role) => ({
    role,
    file: 'run.npz',
    part: role,
    width: 3,
    byOrder: false,
  }))
  const report = analyse({
    z: z && source(z),
    h: source(h),
    next: hNext && { z: zNext && source(zNext), h: source(hNext) },
    episodeStarts: steps ? [...h.keys()].filter((row) => row % steps === 0) : undefined,
    lag,
    checkpoints: checkpoints?.map((checkpoint) => ({ ...checkpoint, h: source(checkpoint.h) })),
    inputs,
    others: [],
    notes,
  })
  return v.parse(reportSchema, JSON.parse(JSON.stringify(report)))
}

/** Small reports for each figure of the chapter. */
export const dataReports = {
  /** Trajectories in units of their own, with a latent lost and an h off centre. */
  qualified() {
    const u = walks({ episodes: 6, steps: 40, width: 8, rho: 0.5 })
    const h = u.map((point) => point.with(2, point[0] * 0.5 + 2))
    return reportFor({ z: u.map((point) => point.map((x) => 5 + 3 * x)), h, steps: 40, lag: 1 })
  },
  embeddings() {
    const z = gaussian(300, 3)
    return reportFor({ h: z.map(twist(1.5)), hNext: stepFrom(z, 0.9, 1).map(twist(1.5)) })
  },
  checkpoints() {
    const z = gaussian(100, 3)
    const checkpoints = [10, 100, 1000].map((step) => ({ name: `h_${step}.npy`, step, h: z.map(twist(20 / step)) }))
    return reportFor({ z, h: checkpoints[2].h, checkpoints })
  },
}
