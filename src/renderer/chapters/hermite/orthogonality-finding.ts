import { range, sum } from '@shared/base/numbers'
import { memoize } from '@shared/base/memoize'
import { hermiteProductMean, plainHermite } from '@shared/math/hermite'
import { gaussianDensity } from '@shared/math/mehler'
import { type Finding, findingIn } from '../../figure/chapter'
import type { Context } from './settings'

const cases = {
  family: { headline: { en: 'There is one Hermite polynomial of each degree', zh: '每个阶数都有一个 Hermite 多项式' } },
  orthogonal: {
    headline: {
      en: 'Two different Hermite polynomials, multiplied, average to 0',
      zh: '两个不同的 Hermite 多项式，乘积的均值为 0',
    },
  },
  square: {
    headline: {
      en: 'The square of the Hermite polynomial of degree $d$ averages to $d!$',
      zh: '$d$ 阶 Hermite 多项式的平方，均值为 $d!$',
    },
  },
}

/** The headline speaks of products only once one is on show. */
export function polynomialsFinding({ settings: { j, k }, shows }: Context): Finding {
  if (!shows('product') && !shows('table')) return findingIn(cases, 'family')
  return findingIn(cases, hermiteProductMean(j, k) === 0 ? 'orthogonal' : 'square')
}

/** The area under this curve is the average of He_j·He_k. */
export const weightedProduct = (j: number, k: number, z: number): number =>
  plainHermite(j, z) * plainHermite(k, z) * gaussianDensity(z)

const STEP = 1 / 400
const REACH = 10

const areas = memoize((degrees: string) => {
  const [j, k]: number[] = JSON.parse(degrees)
  const strips = range(-REACH / STEP, REACH / STEP).map((i) => STEP * weightedProduct(j, k, i * STEP))
  return { above: sum(strips.filter((strip) => strip > 0)), below: -sum(strips.filter((strip) => strip < 0)) }
})

/** The areas above and below the axis, each integrated by itself. */
export const areasOf = (j: number, k: number) => areas(JSON.stringify([j, k]))
