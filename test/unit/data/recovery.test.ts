import fc from 'fast-check'
import { Matrix, solve } from 'ml-matrix'
import { describe, expect, it } from 'vitest'
import { transformPoints } from '@shared/math/matrix'
import { axisAngleMatrix } from '@shared/math/orthogonal'
import { crossProducts } from '@shared/math/products'
import { recovery } from '@shared/math/recovery'
import { nested, rowsOf } from '@shared/math/rows'
import { gaussian as gaussianRows } from './fixtures'

const gaussian = (count, width, seed = 1) => rowsOf(gaussianRows(count, width, seed))

/** By ml-matrix's QR on the rows themselves, which shares nothing with the moments. */
function peerR2(x, y) {
  const [design, target] = [new Matrix(nested(x).map((row) => [...row, 1])), new Matrix(nested(y))]
  const left = Matrix.sub(target, design.mmul(solve(design, target))).norm()
  return 1 - (left / target.clone().center('column').norm()) ** 2
}

describe('recovery', () => {
  it('multiplies as ml-matrix does, at any shape', () => {
    const size = (max) => fc.integer({ min: 1, max })
    const agrees = (count, aWidth, bWidth) => {
      const [a, b] = [gaussian(count, aWidth), gaussian(count, bWidth, 2)]
      for (const right of [a, b]) {
        const peer = new Matrix(nested(a)).transpose().mmul(new Matrix(nested(right)))
        expect(peer.sub(nested(crossProducts(a, right))).norm()).toBeLessThan(1e-10)
      }
    }
    fc.assert(fc.property(size(300), size(11), size(11), agrees), { seed: 1, numRuns: 30 })
  })

  it('finds a mirror, and a turn of the plane in packed points', () => {
    const z = gaussian(500, 3)
    const h = { values: new Float64Array(1500), width: 3 }
    const q = axisAngleMatrix({ axis: [0, 0, 1], angle: 40, mirror: true })
    transformPoints(q, z.values, h.values)
    for (const width of [2, 3]) {
      const found = recovery({ ...z, width, stride: 3 }, { ...h, width, stride: 3 })
      expect(found.determinant).toBe(-1)
      expect(found.r2).toBeCloseTo(1, 10)
      expect(found.orthogonalityError + found.procrustesError).toBeLessThan(1e-10)
      found.q.forEach((row, i) => row.forEach((entry, j) => expect(entry).toBeCloseTo(q[i][j], 10)))
    }
  })

  it('fits both ways between different widths', () => {
    const z = gaussian(400, 2)
    const h = rowsOf(nested(z).map(([a, b]) => [5 + a, b + a * a, Math.sin(3 * b)]))
    const found = recovery(z, h)
    expect(found.r2).toBeCloseTo(peerR2(h, z), 10)
    expect(found.r2Forward).toBeCloseTo(peerR2(z, h), 10)
    expect(found.q).toBeUndefined()
  })

  it('measures a stretch, a copy and a collapse', () => {
    const z = gaussian(400, 2)
    const through = (map) => recovery(z, rowsOf(nested(z).map(map)))
    const stretched = through(([a, b]) => [b / 2, 3 * a])
    expect(stretched.singularValues).toEqual([expect.closeTo(3, 9), expect.closeTo(0.5, 9)])
    expect(stretched.orthogonalityError).toBeCloseTo(Math.hypot(8, 0.75), 9)
    expect(through(([a]) => [a, a])).toMatchObject({ rankH: 1, r2: expect.closeTo(0.5, 1) })
    const collapsed = through(() => [0.1, 0.1])
    expect(collapsed).toMatchObject({ r2: 0, r2Forward: 0, rankH: 0, singularValues: [0, 0] })
    expect(JSON.stringify(collapsed)).not.toContain('null')
  })
})
