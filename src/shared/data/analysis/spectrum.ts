import { grouped } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import type { Recovery } from '../../math/recovery'
import { rowCount, type Rows } from '../../math/rows'
import { MAX_DEGREE } from '../common/limits'
import type { Progress } from '../common/progress'
import { sharesByDegree } from './degrees'
import { residualsOf } from './residuals'
import { spreadsOf } from './sums'
import { supportFor } from './support'
import type { Units } from './units'

function degreeLimitReason({ degree, rowsForNext }: ReturnType<typeof supportFor>): Phrase {
  if (rowsForNext)
    return {
      en: `Degree ${degree + 1} needs at least ${grouped(rowsForNext)} rows, independent of each other.`,
      zh: `测量 ${degree + 1} 阶至少需要 ${grouped(rowsForNext)} 个相互独立的行。`,
    }
  if (degree < MAX_DEGREE)
    return {
      en: `In so many dimensions, degree ${degree + 1} has too many terms to measure.`,
      zh: `在这么高的维数下，${degree + 1} 阶的项数太多，无法测量。`,
    }
  return { en: `Degrees above ${degree} are not told apart.`, zh: `高于 ${degree} 阶的部分不再细分。` }
}

const notGaussian = {
  en: 'z is not standard Gaussian, so the Hermite degrees overlap: read their shares as a rough guide only.',
  zh: 'z 不是标准高斯分布，各 Hermite 阶不再正交，其占比只能作为粗略参考。',
}

/** The shares of h by degree, from independent rows. `gaussianUnits` are those in which z is N(0, I), if it is. */
export function degreesOf(
  z: Rows,
  h: Rows,
  found: Recovery,
  gaussianUnits?: Pick<Units, 'origin' | 'scale'>,
  report: Progress = () => {},
) {
  const latents = {
    ...z,
    origin: gaussianUnits?.origin ?? found.meanZ,
    spread: gaussianUnits?.scale ?? spreadsOf(found.covarianceZ).map((spread) => spread || 1),
  }
  const support = supportFor(rowCount(z), z.width, h.width)
  return {
    degrees: support.degree > 1 ? sharesByDegree(latents, residualsOf(z, h, found), support.degree, report) : [],
    supportedDegree: support.degree,
    support: degreeLimitReason(support),
    caveat: gaussianUnits ? null : notGaussian,
  }
}
