import { type Finding, findingIn } from '../../figure/chapter'
import type { MapStudy } from '../common/map-study'

const cases = {
  pending: { headline: { en: 'How far apart does this map put a pair?', zh: '这个映射把样本对分开多远？' } },
  identical: {
    headline: {
      en: 'At $\\rho=1$ a pair is one point, so every map has $L=0$',
      zh: '$\\rho=1$ 时样本对重合，所以任何映射都有 $L=0$',
    },
  },
  rotation: { headline: { en: 'A rotation keeps the length of every pair', zh: '旋转保持每个样本对的长度' } },
  mirror: { headline: { en: 'A mirror keeps the length of every pair', zh: '镜像保持每个样本对的长度' } },
  stretches: {
    headline: {
      en: 'This map stretches pairs on average, and the loss grows',
      zh: '这个映射总体上拉长了样本对，损失随之增大',
    },
  },
  cheats: {
    headline: {
      en: 'This map shortens pairs, but its cloud is no standard Gaussian',
      zh: '这个映射缩短了样本对，但它的点云不是标准高斯',
    },
  },
  similar: {
    headline: {
      en: 'On average, this map leaves pairs about as long as they were',
      zh: '平均而言，这个映射下样本对的长度与原来相近',
    },
  },
  unsure: {
    headline: { en: 'The loss is the mean squared length of the segments', zh: '损失就是线段长度平方的平均值' },
  },
}

/** A loss within this share of the pairs' own mean squared length makes no visible difference. */
const SIMILAR = 0.02

/** The headline never mentions the floor, so that a lecture can define L first. Its value is also the loss of h = z. */
export function lossFinding({ assessment, loss, floor }: MapStudy, rho: number): Finding {
  if (!assessment || !loss) return findingIn(cases, 'pending')
  if (rho === 1) return findingIn(cases, 'identical')
  if (assessment.orthogonal && assessment.precision === 'exact') return findingIn(cases, assessment.orthogonal)
  const [least, most] = [(1 - SIMILAR) * floor, (1 + SIMILAR) * floor]
  if (loss.low > most) return findingIn(cases, 'stretches')
  if (loss.high < least && !assessment.whitened) return findingIn(cases, 'cheats')
  return findingIn(cases, loss.low >= least && loss.high <= most ? 'similar' : 'unsure')
}

/** A variance nearer to 1 than this is written as 1.000. */
const UNIT_WITHIN = 5e-4

/**
 * Whether L = 2n − 2Σcorr holds. With Pearson's correlation it takes only unit variances, whatever the mean. It holds
 * `nearly` for a map that meets the constraint within its tolerance.
 */
export function unitVariances({ spectrum, assessment }: MapStudy): 'yes' | 'nearly' | 'no' | undefined {
  if (!spectrum || !assessment) return undefined
  if (spectrum.components.every(({ variance }) => Math.abs(variance - 1) < UNIT_WITHIN)) return 'yes'
  return assessment.checks.covariance ? 'nearly' : 'no'
}
