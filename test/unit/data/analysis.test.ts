import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { npyBytes } from '@shared/data/npy-write'
import { reportSchema } from '@shared/data/report'
import { unpackSample } from '@shared/data/sample'
import { analyzeJob } from '@shared/engine/jobs/data'
import { uniforms } from '@shared/math/random'
import { nested, rowsOf } from '@shared/math/rows'
import { compute } from '../../support/engine'
import { analyze, filesOf, gaussian, table, twist } from './fixtures'

const saved = (rows) => npyBytes(rowsOf(rows))

/** Also checks that the report survives being saved. */
function reportOn(z, map, next?) {
  const pairs = next && { z_next: saved(next), h_next: saved(next.map(map)) }
  const { report } = analyze({ z: saved(z), h: saved(z.map(map)), ...pairs })
  expect(v.parse(reportSchema, JSON.parse(JSON.stringify(report)))).toEqual(report)
  return report
}

const z = gaussian(2000, 3)
const mirror = ([a, b, c]) => [0.6 * a + 0.8 * b, 0.8 * a - 0.6 * b, c]

describe('the verdict', () => {
  it.each([
    ['rotation', /a rotation and a mirror/, mirror],
    ['near', /near a rotation/, twist(0.3)],
    ['nonlinear', /does not recover/, twist(1.5)],
    ['linear', /by 0.5 to 3/, ([a, b, c]) => [3 * a, b, c / 2]],
    ['linear', /its mean is 5 from/, ([a, b, c]) => [a + 5, b, c]],
    ['linear', /space of 4 dimensions/, ([a, b, c]) => [a, 0, b, c]],
    ['readable', /can be read/, ([a, b, c]) => [a, b, c, a * b]],
    ['collapsed', /only 1 of the 3/, ([a]) => [a, a, a]],
    ['collapsed', /only 2 of the 3/, ([a, b]) => [a, b]],
    ['collapsed', /to a point/, () => [0.1, 0.1, 0.1]],
    ['collapsed', /to a point/, ([a]) => [1, 2, 3].map((k) => 1 + 1e-7 * Math.sin(999 * k * a))],
  ])('is %s: %s', (finding, sentence, map) => {
    const report = reportOn(z, map)
    expect(report.finding).toBe(finding)
    expect(report.verdict.en).toMatch(sentence)
  })

  it('lights the lamps on a twist, and not on a stretch', () => {
    const lit = (map) => Object.values(reportOn(z, map).lamps).map(({ pass }) => pass)
    expect(lit(twist(1))).toEqual([true, true, true])
    expect(lit(([a, b, c]) => [2 * a, b, c])).toEqual([true, false, true])
  })
})

describe('the share by degree', () => {
  it('reads a linear map as linear at 2,000 rows', () => {
    const { nonlinear, degrees, supportedDegree, caveat } = reportOn(z, mirror).spectrum
    expect([supportedDegree, caveat]).toEqual([3, null])
    for (const { measured } of [nonlinear, ...degrees]) expect(Math.abs(measured)).toBeLessThan(1e-20)
  })

  it('says where the rows end, and where z is not Gaussian', () => {
    expect(reportOn(z.slice(0, 500), mirror).spectrum.support.en).toMatch(/Degree 3 needs at least 930 rows/)
    const uniform = nested({ values: uniforms([1, 'test'], 6000).map((u) => Math.sqrt(12) * (u - 0.5)), width: 3 })
    expect(reportOn(uniform, mirror).spectrum.caveat.en).toMatch(/not standard Gaussian/)
  })
})

describe('pairs', () => {
  it('measure ρ and the loss of the twist, and bound its error', () => {
    const [now, noise] = [gaussian(20_000, 3), gaussian(20_000, 3, 2)]
    const next = now.map((point, i) => point.map((x, j) => 0.9 * x + Math.sqrt(0.19) * noise[i][j]))
    const { pairs, procrustesError } = reportOn(now, twist(1), next)
    expect(Math.abs(pairs.rho.measured - 0.9)).toBeLessThan(3 * pairs.rho.standardError)
    expect(Math.abs(pairs.loss.measured - 0.94259)).toBeLessThan(3 * pairs.loss.standardError)
    expect(pairs.floor).toBeCloseTo(0.6, 1)
    expect(pairs.bound).toBeGreaterThan(procrustesError)
    expect(reportOn(z, mirror, z).pairs).toMatchObject({ loss: { measured: 0 }, bound: null })
  })
})

describe('the display sample', () => {
  it('aligns h to the chosen axes of z', () => {
    const points = gaussian(200, 5)
    const { sample } = reportOn(points, (point) => point.toReversed())
    const shown = unpackSample(sample, [4, 0, 2])
    const wanted = points.flatMap((point) => [point[4], point[0], point[2]])
    for (const cloud of [shown.z, shown.aligned]) wanted.forEach((x, i) => expect(cloud[i]).toBeCloseTo(x, 3))
    expect(Math.max(...shown.residual)).toBeLessThan(1e-9)
  })

  it('is flat in one dimension, and keeps each label with its row', () => {
    const rows = gaussian(9000, 1).map(([x]) => [x, 2 * x, x > 0 ? 'up' : 'down'])
    const shown = unpackSample(analyze({ a: table([['z', 'h', 'side'], ...rows]) }).report.sample)
    const [{ categories, indices }] = shown.labels
    expect(indices).toHaveLength(4000)
    indices.forEach((index, i) => {
      if (Math.abs(shown.z[3 * i]) > 1e-3) expect(categories[index]).toBe(shown.z[3 * i] > 0 ? 'up' : 'down')
      expect(shown.z[3 * i + 1] + shown.z[3 * i + 2]).toBe(0)
      expect(shown.residual[i]).toBeCloseTo(Math.abs(shown.z[3 * i]), 3)
    })
  })

  it('keeps a wide report small, and is refused when cut short', () => {
    const report = reportOn(gaussian(3000, 100), (point) => point.toReversed())
    expect(report.procrustesError).toBeLessThan(1e-9)
    expect(JSON.stringify(report).length).toBeLessThan(300_000)
    expect(v.is(reportSchema, { ...report, sample: { ...report.sample, rows: 7 } })).toBe(false)
  })
})

it('reports its progress in order', async () => {
  const told = []
  const files = filesOf({ z: table(z), h: table(z) })
  await compute(analyzeJob, { files }, { onProgress: (done) => told.push(done) })
  expect(told.length).toBeGreaterThan(10)
  expect(told).toEqual(told.toSorted((a, b) => a - b))
})
