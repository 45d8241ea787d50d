import { grouped } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import { lampsOf } from '../../math/lamps'
import type { Recovery } from '../../math/recovery'
import type { Rows } from '../../math/rows'
import { MAX_DEGREE } from '../common/limits'
import type { Progress } from '../common/progress'
import type { Report } from '../report'
import { type Latents, sharesByDegree } from './degrees'
import { nonlinearShare, residualsOf } from './residuals'
import { supportFor } from './support'

function degreeLimitReason({ degree, rowsForNext }: ReturnType<typeof supportFor>): Phrase {
  if (rowsForNext)
    return {
      en: `Degree ${degree + 1} needs at least ${grouped(rowsForNext)} rows.`,
      zh: `测量 ${degree + 1} 阶至少需要 ${grouped(rowsForNext)} 行。`,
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

export const isStandardGaussian = (z: Rows, { covarianceZ }: Recovery): boolean =>
  Object.values(lampsOf(z, covarianceZ)).every(({ pass }) => pass)

export function spectrumOf(
  z: Rows,
  h: Rows,
  found: Recovery,
  report: Progress,
  isStandard = isStandardGaussian(z, found),
): Report['spectrum'] {
  const latents: Latents = {
    ...z,
    origin: found.meanZ.map((mean) => (isStandard ? 0 : mean)),
    spread: found.covarianceZ.map((row, j) => (isStandard ? 1 : Math.sqrt(row[j]) || 1)),
  }
  const residuals = residualsOf(z, h, found)
  const support = supportFor(found.rows, z.width, h.width)
  return {
    nonlinear: nonlinearShare(residuals, found.rankZ),
    degrees: sharesByDegree(latents, residuals, support.degree, report),
    supportedDegree: support.degree,
    support: degreeLimitReason(support),
    caveat: isStandard ? null : notGaussian,
  }
}
