import { type SweepPoint, sweepShapes } from '@shared/engine/jobs/learning/sweep'
import { GAUSSIAN_SHAPE, lambdaOf, type TrainingRun } from '@shared/learning/settings'
import { type Finding, findingIn } from '../../figure/chapter'
import { NOTHING_RECOVERED, RECOVERED } from '../common/run-findings'
import { blameFor, obstacles, obstacleTo, tryAgain } from './recovery'

/** Two seeds differ by about this much in R², so a smaller lead picks no winner. */
const CLEAR_LEAD = 0.01
/** Between these shapes even the best encoders differ by about that, or less. */
const NEARLY_GAUSSIAN = { min: 1.5, max: 4 }

const oneRunEach = {
  en: 'Each dot is a single run, so a lead of under 0.01 may be luck.',
  zh: '每个点只是一次训练，不到 0.01 的领先可能只是运气。',
}

const cases = {
  ...obstacles,
  pending: {
    headline: {
      en: 'In which world does the encoder recover $z$ best?',
      zh: '在哪种世界里，编码器把 $z$ 恢复得最好？',
    },
  },
  diverged: {
    headline: { en: 'Training diverged in every world', zh: '训练在每个世界里都发散了' },
    reason: { en: 'Try a smaller learning rate.', zh: '请尝试更小的学习率。' },
  },
  unconstrained: {
    headline: {
      en: 'With no constraint to hold the cloud open, no world is recovered',
      zh: '没有约束把点云撑开，哪个世界都没有还原',
    },
    reason: {
      en: 'Alignment alone is best served by a single point, and R² only scores what is left of the cloud.',
      zh: '对“仅对齐”来说，缩成一点最好；R² 衡量的只是点云剩下的部分。',
    },
  },
  nothing: {
    headline: {
      en: 'These runs recover next to nothing of $z$ in any world',
      zh: '这些训练在哪个世界里都几乎没有找回 $z$',
    },
    reason: tryAgain,
  },
  partial: {
    headline: { en: 'In no world do these runs recover $z$ well', zh: '这些训练在哪个世界里都没能很好地找回 $z$' },
    reason: tryAgain,
  },
  gaussian: {
    headline: { en: 'Recovery peaks where the world is Gaussian', zh: '世界为高斯时，恢复效果达到顶峰' },
    reason: oneRunEach,
  },
  nearlyGaussian: {
    headline: {
      en: 'Recovery peaks where the world is Gaussian, or nearly so',
      zh: '世界为高斯或接近高斯时，恢复效果达到顶峰',
    },
    reason: oneRunEach,
  },
  tie: {
    headline: {
      en: 'In this sweep, no one world is clearly recovered best',
      zh: '这次扫描中，没有哪个世界的恢复效果明显最好',
    },
    reason: oneRunEach,
  },
}

const peakAt = (shape: number): Finding => ({
  id: 'elsewhere',
  headline: {
    en: `In this sweep, recovery peaks at $\\beta=${shape}$`,
    zh: `这次扫描中，恢复效果在 $\\beta=${shape}$ 处最好`,
  },
  reason: oneRunEach,
})

export interface SweepAssessment {
  finding: Finding
  /** The worlds that the finding calls best. */
  leaders: number[]
  /** Whether the theorem names a best encoder for these settings. */
  hasOptimum: boolean
}

export const unsweptFinding = findingIn(cases, 'pending')

function judge(run: TrainingRun, points: SweepPoint[]): Pick<SweepAssessment, 'finding'> & { leaders?: number[] } {
  const as = (id: keyof typeof cases) => ({ finding: findingIn(cases, id) })
  const scored = points.flatMap(({ shape, metrics }) => (metrics ? [{ shape, ...metrics }] : []))
  if (scored.length === 0) return as('diverged')
  const best = Math.max(...scored.map(({ r2 }) => r2))
  const obstacle = blameFor(run, best >= RECOVERED)
  if (obstacle) return as(obstacle)
  if (lambdaOf(run.settings, run.rho) === 0 && best < RECOVERED) return as('unconstrained')
  if (best < RECOVERED) return as(best < NOTHING_RECOVERED ? 'nothing' : 'partial')

  const leaders = scored.filter(({ r2 }) => r2 > best - CLEAR_LEAD).map(({ shape }) => shape)
  if (leaders.length === 1)
    return { leaders, finding: leaders[0] === GAUSSIAN_SHAPE ? as('gaussian').finding : peakAt(leaders[0]) }
  const isNear = leaders.every((shape) => shape >= NEARLY_GAUSSIAN.min && shape <= NEARLY_GAUSSIAN.max)
  return { leaders, ...as(isNear && leaders.includes(GAUSSIAN_SHAPE) ? 'nearlyGaussian' : 'tie') }
}

/** What a sweep amounts to, once every world has its point. */
export const assessSweep = (run: TrainingRun, points: SweepPoint[]): SweepAssessment => ({
  finding: unsweptFinding,
  leaders: [],
  hasOptimum: !obstacleTo(run) && lambdaOf(run.settings, run.rho) > 0,
  ...(points.length === sweepShapes.length && judge(run, points)),
})
