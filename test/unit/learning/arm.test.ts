import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range, sum } from '@shared/base/numbers'
import { pixelBaseline } from '@shared/learning/arm/baseline'
import { PLAN_POINTS, routeInH, routeInPixels, routeThrough, shortestRoute } from '@shared/learning/arm/planning'
import { armSpectrum } from '@shared/learning/arm/spectrum'
import { framesOf } from '@shared/learning/arm/stored-frames'
import { armLinks, armPictures, jointsOf } from '@shared/learning/worlds/arm'
import { untrainedArmJob } from '@shared/engine/jobs/learning/arm'
import { pointAt } from '@shared/math/points'
import { pooledSpectrum } from '@shared/math/spectrum'
import { wrappedLimit } from '@shared/math/wrapping'
import { compute } from '../../support/engine'

const arm = { links: 2, spread: 0.6 }
const picture = (of, z) => armPictures(of, Float64Array.from(z))
const coordinate = fc.double({ min: -3.3, max: 3.3, noNaN: true })
const pose = fc.tuple(coordinate, coordinate, coordinate)
const arms = fc.record({ links: fc.constantFrom(2, 3), spread: fc.double({ min: 0.2, max: 2.5, noNaN: true }) })
const always = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 60 })

describe('the arm', () => {
  test('points up at rest, and a quarter turn of the elbow points its forearm to the right', () => {
    const [shoulder, elbow, tip] = jointsOf({ links: 2, spread: 1 }, [0, Math.PI / 2])
    expect([shoulder, elbow, tip].flat()).toEqual([16, 16, 16, 8.8, 22.8, 8.8].map((x) => expect.closeTo(x, 9)))
  })

  test('is drawn as every pixel’s distance to each link says, and never touches the edge', () =>
    always(arms, pose, (each, z) => {
      const joints = jointsOf(each, z)
      const distance = (x, y, [a, b], [c, d]) =>
        Math.min(...range(0, 60).map((i) => Math.hypot(x - a - ((c - a) * i) / 60, y - b - ((d - b) * i) / 60)))
      const drawn = picture(each, z)
      const worst = Math.max(
        ...range(0, 1023).map((pixel) => {
          const [x, y] = [(pixel % 32) + 0.5, (pixel >> 5) + 0.5]
          if (Math.hypot(x - 16, y - 16) > 16.01) return drawn[pixel]
          if (pixel % 7) return 0
          const grey = armLinks[each.links].reduce((under, { radius, shade }, i) => {
            const cover = Math.max(0, Math.min(1, radius + 0.5 - distance(x, y, joints[i], joints[i + 1])))
            return under + cover * (shade - under)
          }, 0)
          return Math.abs(drawn[pixel] - grey)
        }),
      )
      expect(worst).toBeLessThan(0.005)
    }))

  test('looks the same after a whole turn of any joint', () =>
    always(arms, pose, fc.nat(1), (each, z, joint) => {
      const turned = picture(each, z.with(joint, z[joint] + (2 * Math.PI) / each.spread))
      expect(Math.max(...picture(each, z).map((grey, i) => Math.abs(grey - turned[i])))).toBeLessThan(1e-5)
    }))
})

describe('the limit of R² for angles that wrap', () => {
  // The Fisher information of the wrapped normal, from its Fourier series in NumPy.
  test.each([
    [0.8, 0.99588816],
    [1, 0.94891979],
    [1.5, 0.51953896],
    [2.5, 0.02417717],
  ])('is right at a spread of %d', (spread, limit) => expect(wrappedLimit(spread)).toBeCloseTo(limit, 7))

  test('starts at 1 and only falls', () => {
    const limits = range(20, 250).map((i) => wrappedLimit(i / 100))
    expect(limits[0]).toBeCloseTo(1, 9)
    expect(limits.every((limit, i) => !i || limit <= limits[i - 1] + 1e-12)).toBe(true)
  })
})

describe('plans', () => {
  const { stored } = framesOf(arm, 7)
  const [start, goal] = [
    [-1, 0.5, 0],
    [1.4, -0.5, 0],
  ]

  test('the shortest path has even steps, and goes the short way round', () => {
    const { length, cost, poses } = shortestRoute(arm, start, goal)
    expect([length, cost, poses.length]).toEqual(
      [0.6 * 2.6, 1.56 ** 2 / 7, PLAN_POINTS].map((x) => expect.closeTo(x, 9)),
    )
    expect(shortestRoute({ links: 2, spread: 1 }, [3, 0, 0], [-3, 0, 0]).length).toBeCloseTo(2 * Math.PI - 6, 9)
  })

  test('no way between two poses is shorter or cheaper than that', () =>
    always(arms, fc.array(pose, { minLength: PLAN_POINTS, maxLength: PLAN_POINTS }), (each, stops) => {
      const [any, least] = [routeThrough(each, stops), shortestRoute(each, stops[0], stops.at(-1))]
      expect(any.length).toBeGreaterThanOrEqual(least.length - 1e-9)
      expect(any.cost).toBeGreaterThanOrEqual(least.cost - 1e-9)
    }))

  test('a line in pixels is decoded by the frames nearest to each blend, and leaps', () => {
    const route = routeInPixels(arm, stored, start, goal)
    const [from, to] = [picture(arm, start), picture(arm, goal)]
    for (const point of [2, 5]) {
      const blend = from.map((grey, i) => grey + (point / 7) * (to[i] - grey))
      const nearest = range(0, stored.z.length / 3 - 1)
        .map((i) => [stored.picture(i).reduce((total, grey, p) => total + (grey - blend[p]) ** 2, 0), i])
        .sort((a, b) => a[0] - b[0])
        .slice(0, 5)
      for (const joint of [0, 1])
        expect(route.poses[point][joint]).toBeCloseTo(sum(nearest.map(([, i]) => stored.z[3 * i + joint])) / 5, 3)
    }
    expect(route.cost / shortestRoute(arm, start, goal).cost).toBeGreaterThan(3)
  })

  test('a line in h is decoded by the frames nearest in h', async () => {
    const { projection, checkpoints } = await compute(untrainedArmJob, {
      arm,
      rhos: [0.9, 0.9],
      objective: 'sigreg',
      seed: 7,
    })
    const encoder = { projection, network: checkpoints[0].network }
    const [a, b] = [11, 12].map((frame) => pointAt(stored.z, frame))
    const h = stored.encoded(encoder)
    const target = [0, 1].map((axis) => h[33 + axis] + (3 / 7) * (h[36 + axis] - h[33 + axis]))
    const nearest = range(0, h.length / 3 - 1)
      .sort(
        (i, j) =>
          Math.hypot(h[3 * i] - target[0], h[3 * i + 1] - target[1]) -
          Math.hypot(h[3 * j] - target[0], h[3 * j + 1] - target[1]),
      )
      .slice(0, 5)
    const { poses } = routeInH(arm, stored, encoder, a, b)
    const angles = nearest.map((i) => 0.6 * stored.z[3 * i])
    expect(0.6 * poses[3][0]).toBeCloseTo(Math.atan2(sum(angles.map(Math.sin)), sum(angles.map(Math.cos))), 5)
    expect([poses[0], poses[7]].flat()).toEqual([...a, ...b].map((x) => expect.closeTo(x, 9)))

    // The same encoder's w₁ by quadrature is what a plain regression on the stored frames finds.
    const count = h.length / 3
    const mean = (f) => sum(range(0, count - 1).map(f)) / count
    const [explained, variance] = [
      sum(
        [0, 1].flatMap((k) =>
          [0, 1].map(
            (j) =>
              (mean((i) => h[3 * i + k] * stored.z[3 * i + j]) -
                mean((i) => h[3 * i + k]) * mean((i) => stored.z[3 * i + j])) **
              2,
          ),
        ),
      ),
      sum([0, 1].map((k) => mean((i) => h[3 * i + k] ** 2) - mean((i) => h[3 * i + k]) ** 2)),
    ]
    for (let twice = 0; twice < 2; twice++)
      expect(Math.abs(pooledSpectrum(armSpectrum(arm, encoder)).weights[1] - explained / variance)).toBeLessThan(0.04)
  })
})

test('the baseline has unit variances on pictures that it was not fitted to, and misses most of z', () => {
  const { h, r2 } = pixelBaseline(arm, 7)
  for (const axis of [0, 1])
    expect(sum(range(0, h.length / 3 - 1).map((i) => h[3 * i + axis] ** 2)) / (h.length / 3)).toBeCloseTo(1, 0.8)
  expect(r2).toBeGreaterThan(0.1)
  expect(r2).toBeLessThan(0.5)
})
