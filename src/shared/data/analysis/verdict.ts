import { fixed } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import { trace } from '../../math/moments'
import { inner } from '../../math/products'
import type { Recovery } from '../../math/recovery'
import type { Report } from '../report'

/** The verdict's thresholds, as shares of a variance. */
const COLLAPSED = 1e-6
const SMALL = 0.02
const MODERATE = 0.1

/** An axis of z counts as lost if its singular value of A is less than this fraction of the largest. */
const LOST = 1e-3

const percent = (share: number) => `${fixed(100 * share, share < MODERATE ? 1 : 0)}%`
const twoDigits = (value: number) => String(Number(value.toPrecision(2)))

/** Whether a linear map nearly keeps lengths, along the axes of z that vary. */
export const keepsLengths = (singularValues: number[]): boolean =>
  singularValues.every((value) => value < LOST * singularValues[0] || Math.abs(value - 1) <= MODERATE)

/** What to call an orthogonal Q with this determinant. */
export const orthogonalName = (determinant?: number | null): Phrase =>
  determinant === -1 ? { en: 'a rotation and a mirror', zh: '旋转加镜像' } : { en: 'a rotation', zh: '旋转' }

export function verdictOf(found: Recovery, nonlinear: number): Pick<Report, 'finding' | 'verdict'> {
  const { r2, rankH, rankZ, singularValues, procrustesError, meanZ, meanH } = found
  const result = (finding: Report['finding'], verdict: Phrase) => ({ finding, verdict })
  const varianceZ = trace(found.covarianceZ)
  const score = `R² = ${fixed(r2, 3)}`

  if (rankH === 0 || (trace(found.covarianceH) < COLLAPSED * varianceZ && r2 < 1 - MODERATE))
    return result('collapsed', {
      en: 'h has collapsed to a point: nothing of z is recovered.',
      zh: 'h 已坍缩为一个点，没有恢复出 z 的任何信息。',
    })
  if (rankH < rankZ)
    return result('collapsed', {
      en: `h varies in only ${rankH} of the ${rankZ} dimensions of z, so part of z is lost (${score}).`,
      zh: `z 有 ${rankZ} 维，而 h 只在其中 ${rankH} 维上变化，因此 z 的一部分丢失了（${score}）。`,
    })

  const relativeError = (procrustesError ?? Infinity) / (varianceZ + inner(meanZ, meanZ))
  // A mirror fits a flat z as well as a rotation does.
  const q = orthogonalName(rankZ < meanZ.length ? null : found.determinant)
  if (relativeError <= SMALL)
    return result('rotation', {
      en: `h recovers z up to ${q.en}, with ${percent(relativeError)} left over.`,
      zh: `h 恢复了 z，只相差一个${q.zh}，残差为 ${percent(relativeError)}。`,
    })

  const [longest, shortest] = [singularValues[0], singularValues[rankZ - 1]]
  if (nonlinear <= SMALL && shortest > LOST * longest) {
    const factors = [...new Set([shortest, longest].map(twoDigits))]
    if (!keepsLengths(singularValues))
      return result('linear', {
        en: `h is linear in z but not a rotation: it scales lengths by ${factors.join(' to ')}.`,
        zh: `h 是 z 的线性映射，但不是旋转：长度被缩放为 ${factors.join(' 到 ')} 倍。`,
      })
    const best = found.q
    if (!best)
      return result('linear', {
        en: `h is linear in z and keeps its lengths, inside a space of ${meanH.length} dimensions.`,
        zh: `h 是 z 的线性映射且保持长度，位于 ${meanH.length} 维空间之中。`,
      })
    const shift = twoDigits(Math.hypot(...meanH.map((mean, i) => mean - inner(best[i], meanZ))))
    if (relativeError > MODERATE)
      return result('linear', {
        en: `h is ${q.en} of z but shifted: its mean is ${shift} from that of Qz.`,
        zh: `h 是 z 的${q.zh}，但有平移：其均值与 Qz 的均值相距 ${shift}。`,
      })
  }
  if (relativeError <= MODERATE)
    return result('near', {
      en: `h is near ${q.en} of z: ${percent(relativeError)} is left over, and ${percent(nonlinear)} of h is not linear in z.`,
      zh: `h 接近 z 的${q.zh}：残差为 ${percent(relativeError)}，h 中有 ${percent(nonlinear)} 不是 z 的线性函数。`,
    })
  const rest = percent(Math.min(1, nonlinear))
  if (r2 >= 1 - MODERATE)
    return result('readable', {
      en: `z can be read from h linearly (${score}), but h is not a rotation of z, and ${rest} of it is not linear.`,
      zh: `可以从 h 线性地读出 z（${score}），但 h 不是 z 的旋转，其中有 ${rest} 是非线性的。`,
    })
  return result('nonlinear', {
    en: `h does not recover z up to a rotation: ${score}, and ${rest} of h is not linear in z.`,
    zh: `h 没有在相差一个旋转的意义下恢复 z：${score}，h 中有 ${rest} 不是 z 的线性函数。`,
  })
}
