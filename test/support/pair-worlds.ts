// Worlds for the learner of pairs that have nothing to do with the arm. Each turns z ~ N(0, I) into an observation.
import * as v from 'valibot'
import { range } from '@shared/base/numbers'
import { pairsJob } from '@shared/engine/jobs/learning/pairs'
import { strideFor } from '@shared/learning/common/observations'
import { networkEncoder, projector } from '@shared/learning/pixels/encoder'
import { inputsOf, readViews } from '@shared/learning/pixels/pair-source'
import { normals } from '@shared/math/random'
import { recovery } from '@shared/math/recovery'

/** `draw(z, x, noise)` fills one observation. `noise` is `noises` standard normals, fresh for every view. */
const world = (dimension, shape, draw, noises = 0) => ({ dimension, shape, draw, noises })

const clip = (value) => Math.max(0, Math.min(1, value))

function blob(side, radius = side / 10) {
  return world(2, [side, side], (z, x) => {
    const bell = (axis) =>
      range(0, side - 1).map((i) => Math.exp(-0.5 * ((i + 0.5 - side / 2 - (side / 8) * z[axis]) / radius) ** 2))
    const [across, down] = [bell(0), bell(1)]
    for (let i = 0; i < x.length; i++) x[i] = across[i % side] * down[Math.floor(i / side)]
  })
}

/** Paints a shape with soft edges, given the distance outside it, within `reach` of its centre. */
function paint(x, side, [cx, cy], reach, colour, outside) {
  for (let row = Math.max(0, Math.floor(cy - reach)); row < Math.min(side, cy + reach); row++)
    for (let column = Math.max(0, Math.floor(cx - reach)); column < Math.min(side, cx + reach); column++) {
      const cover = clip(0.5 - outside(column + 0.5 - cx, row + 0.5 - cy))
      for (let c = 0, at = colour.length * (row * side + column); c < colour.length; c++, at++)
        x[at] += cover * (colour[c] - x[at])
    }
}
const disc = (x, side, centre, radius, colour) =>
  paint(x, side, centre, radius + 1, colour, (dx, dy) => Math.sqrt(dx * dx + dy * dy) - radius)

/** A disc in 0–255 whose place and hue are the latents. */
const colouredDisc = (side) =>
  world(3, [side, side, 3], (z, x) => {
    x.fill(30)
    const hue = 0.5 + 0.5 * Math.tanh(z[2] / 2)
    disc(x, side, [side / 2 + (side / 10) * z[0], side / 2 + (side / 10) * z[1]], side / 6, [
      255 * hue,
      160,
      255 - 255 * hue,
    ])
  })

/** A large bright disc and a small dim one, whose latents are hard to see beside it. */
const twoDiscs = world(4, [24, 24, 3], (z, x) => {
  x.fill(0)
  disc(x, 24, [12 + 2.2 * z[0], 12 + 2.2 * z[1]], 5, [250, 40, 0])
  disc(x, 24, [12 + 2.2 * z[2], 12 + 2.2 * z[3]], 2.5, [0, 60, 140])
})

const grating = world(2, [24, 24], (z, x) => {
  const frequency = 0.6 * Math.exp(0.15 * z[1])
  const [a, b] = [frequency * Math.cos(0.35 * z[0]), frequency * Math.sin(0.35 * z[0])]
  for (let i = 0; i < x.length; i++) x[i] = Math.cos(a * ((i % 24) - 11.5) + b * (Math.floor(i / 24) - 11.5))
})

/** A bar whose place, angle and length are the latents. */
const bar = world(3, [28, 28], (z, x) => {
  x.fill(0)
  const [cos, sin, length] = [Math.cos(0.4 * z[1]), Math.sin(0.4 * z[1]), 7 * Math.exp(0.15 * z[2])]
  paint(x, 28, [14 + 2.5 * z[0], 14], length + 3, [255], (dx, dy) =>
    Math.max(Math.abs(cos * dx + sin * dy) - 2, Math.abs(cos * dy - sin * dx) - length),
  )
})

/** A window that pans over a fixed landscape of waves. */
function landscape() {
  const waves = normals([1, 'landscape'], 36)
  return world(2, [16, 16], (z, x) => {
    x.fill(0)
    for (let k = 0; k < 36; k += 3)
      for (let i = 0; i < x.length; i++)
        x[i] +=
          Math.sin(0.3 * (waves[k] * ((i % 16) + 4 * z[0]) + waves[k + 1] * ((i >> 4) + 4 * z[1])) + 3 * waves[k + 2]) /
          8
  })
}

/** A random network of two tanh layers. */
function randomNetwork(dimension, outputs, gain = 1) {
  const HIDDEN = 32
  const [first, second] = [
    normals([1, 'first', outputs], HIDDEN * (dimension + 1)),
    normals([1, 'second', outputs], HIDDEN * outputs),
  ]
  const hidden = new Float64Array(HIDDEN)
  return world(dimension, [outputs], (z, x) => {
    for (let j = 0; j < HIDDEN; j++) {
      let total = 0.5 * first[HIDDEN * dimension + j]
      for (let i = 0; i < dimension; i++) total += (gain * first[j * dimension + i] * z[i]) / Math.sqrt(dimension)
      hidden[j] = Math.tanh(total)
    }
    for (let k = 0; k < outputs; k++) {
      let total = 0
      for (let j = 0; j < HIDDEN; j++) total += second[k * HIDDEN + j] * hidden[j]
      x[k] = Math.tanh((1.5 * total) / Math.sqrt(HIDDEN))
    }
  })
}

const spiral = world(2, [2], ([a, b], x) => {
  const angle = Math.PI * Math.hypot(a, b)
  x.set([a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)])
})
const banana = world(2, [2], ([a, b], x) => x.set([a, b + a * a]))
const swissRoll = world(2, [3], ([a, b], x) => {
  const turn = 9 + 1.8 * a
  x.set([turn * Math.cos(turn), 5 * b, turn * Math.sin(turn)])
})
const logNormal = world(3, [6], ([a, b, c], x) => x.set([a, b, c, a + b, b - c, a + c].map((sum) => Math.exp(sum))))

/** Adds a step after drawing, which takes `count` noises of its own. */
const after = (base, count, change) => ({
  ...base,
  noises: base.noises + count,
  draw(z, x, noise) {
    base.draw(z, x, noise)
    change(x, noise.subarray(base.noises))
  },
})

const noisy = (base, deviation) =>
  after(base, inputsOf(base.shape), (x, noise) => {
    for (let i = 0; i < x.length; i++) x[i] += deviation * noise[i]
  })

const flickering = (base) =>
  after(base, 2, (x, noise) => {
    const gain = Math.exp(0.3 * noise[0])
    for (let i = 0; i < x.length; i++) x[i] = gain * x[i] + 0.2 * noise[1]
  })

/** A bright disc that jumps to a new place in every view. */
const distracted = (base, shade) =>
  after(base, 2, (x, noise) => {
    const [side] = base.shape
    disc(x, side, [side / 2 + (side / 4) * noise[0], side / 2 + (side / 4) * noise[1]], side / 8, [shade])
  })

/** Columns in units from 10⁻⁴ to 10⁴, far from 0, and every seventh constant. */
const inMixedUnits = (base) =>
  after(base, 0, (x) => {
    for (let i = 0; i < x.length; i++) x[i] = i % 7 === 6 ? 42 : (x[i] + 20) * 10 ** ((i % 9) - 4)
  })

/** More columns, each a mixture of `sources` loud noises. */
function withStatic(base, columns, sources = columns) {
  const [own, mixture] = [inputsOf(base.shape), normals([1, 'static'], 3 * columns)]
  const wider = { ...base, shape: [own + columns], draw: (z, x, noise) => base.draw(z, x.subarray(0, own), noise) }
  return after(wider, sources, (x, noise) => {
    for (let i = 0; i < columns; i++)
      x[own + i] = 10 * (noise[i % sources] + mixture[i] * noise[(7 * i + 1) % sources] * +(sources < columns))
  })
}

/** The worlds that the learner was tuned on: each with its number of pairs and its ρ. */
export const tuningWorlds = {
  blob: [blob(16), 20_000, 0.9],
  'blob, few pairs': [blob(16), 2000, 0.9],
  'blob, 30% noise, few pairs': [noisy(blob(24), 0.3), 2000, 0.9],
  'blob, 10% noise, fast': [noisy(blob(24), 0.1), 5000, 0.7],
  'blob, distractor': [distracted(noisy(blob(24), 0.05), 1), 20_000, 0.9],
  'coloured disc': [colouredDisc(32), 10_000, 0.95],
  'two discs': [twoDiscs, 30_000, 0.9],
  'grating, flicker': [flickering(noisy(grating, 0.2)), 5000, 0.8],
  'network 1, slow': [randomNetwork(1, 10, 2), 2000, 0.99],
  'network 4, mixed units': [inMixedUnits(noisy(randomNetwork(4, 50), 0.05)), 5000, 0.9],
  'network 8': [randomNetwork(8, 200), 50_000, 0.8],
  'network 8, noise, few pairs': [noisy(randomNetwork(8, 100), 0.1), 2000, 0.9],
  'network 3, static': [withStatic(randomNetwork(3, 20), 150), 5000, 0.9],
  spiral: [spiral, 50_000, 0.9],
  'banana, few pairs': [banana, 2000, 0.7],
}

/** Worlds that were first run when the tuning was over. */
export const untouchedWorlds = {
  'coloured disc at 64×64, 10% noise': [noisy(colouredDisc(64), 25), 4000, 0.9],
  'bar, 20% noise': [noisy(bar, 50), 10_000, 0.8],
  'bar, distractor, slow': [distracted(bar, 255), 30_000, 0.99],
  'landscape, flicker, few pairs': [flickering(noisy(landscape(), 0.1)), 2000, 0.95],
  'swiss roll': [swissRoll, 10_000, 0.9],
  'log-normal, mixed units': [inMixedUnits(logNormal), 5000, 0.85],
  'network 6, static, many pairs': [withStatic(noisy(randomNetwork(6, 40), 0.05), 40, 5), 200_000, 0.7],
}

/** A world's pairs, drawn when they are read, and the z of their first views. */
export function pairsOf([{ dimension, shape, draw, noises }, rows, rho], seed) {
  const [z, kicks] = [0, 1].map((view) => normals([seed, 'world', view], rows * dimension))
  const latents = [z, z.map((value, i) => rho * value + Math.sqrt(1 - rho * rho) * kicks[i])]
  const inputs = inputsOf(shape)
  function read(first, count) {
    const [x, next] = latents.map((all, view) => {
      const views = new Float32Array(count * inputs)
      for (let i = 0, row = first; i < count; i++, row++) {
        const noise = normals([seed, 'noise', view, row], noises)
        draw(all.subarray(row * dimension, (row + 1) * dimension), views.subarray(i * inputs, (i + 1) * inputs), noise)
      }
      return views
    })
    return { x, next }
  }
  return { shape, rows, read, z, dimension }
}

/** The learner's job on one source. Workers do not know it, so it runs through `runHere`. */
export const jobOn = (source, readers?) =>
  pairsJob({ name: 'pairs', input: v.any(), open: () => source, settings: (settings) => settings, readers })

/** How well an encoder recovers z on fresh points of a world. */
export function judgeOn([world, , rho], { projection, network }, points = 4000) {
  const { z, dimension, ...fresh } = pairsOf([world, points, rho], 987_654)
  const views = readViews(fresh, [{ first: 0, count: points }])
  const h = networkEncoder(network)(projector(projection)(views.subarray(0, views.length / 2)))
  return recovery({ values: z, width: dimension }, { values: h, width: dimension, stride: strideFor(dimension) })
}
