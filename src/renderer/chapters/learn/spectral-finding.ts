import type { EigenvalueEstimate, SpectralResult } from '@shared/learning/ladder'
import type { TrainingRun } from '@shared/learning/settings'
import { type Finding, findingIn } from '../../figure/chapter'
import { blameFor, hasEveryCoordinate, obstacles, recoveryOf } from './recovery'

/** The most that an eigenvalue may miss its rung by, however far apart the rungs are. */
const ON_THE_RUNG = 0.05

const limitedSolver = {
  en: 'A grid and a finite sample cannot resolve every function, least of all where rungs lie close together or near 0.',
  zh: '有限的网格和样本无法分辨所有函数，阶梯各级挨得很近或接近 0 时尤其如此。',
}

const cases = {
  ...obstacles,
  pending: {
    headline: { en: 'Which functions of $x$ change least in one step?', zh: '$x$ 的哪些函数在一步之内变化最小？' },
  },
  old: {
    headline: { en: 'Solving again: these results are for the old settings', zh: '正在重新求解：图中仍是旧设置的结果' },
  },
  ladder: {
    headline: {
      en: 'No gradients: the Hermite ladder is in the data itself',
      zh: '不用梯度：Hermite 阶梯就藏在数据里',
    },
    reason: {
      en: 'The answers are the Hermite polynomials of the hidden Gaussian, in order of degree.',
      zh: '答案正是隐藏的高斯变量的 Hermite 多项式，按阶数排列。',
    },
  },
  missedRungs: {
    headline: {
      en: 'The solver finds the encoder, but misses some rungs of the ladder',
      zh: '求解器找到了编码器，但阶梯有几级没有对上',
    },
    reason: limitedSolver,
  },
  rough: {
    headline: {
      en: 'Here the solver comes close, but $h$ is still a little bent',
      zh: '这里求解器已经很接近，但 $h$ 仍有些弯曲',
    },
    reason: limitedSolver,
  },
  partial: {
    headline: { en: 'Here the solver recovers $z$ only in part', zh: '这里求解器只部分地找回了 $z$' },
    reason: limitedSolver,
  },
  nothing: {
    headline: { en: 'Here the solver recovers next to nothing of $z$', zh: '这里求解器几乎没有找回 $z$' },
    reason: limitedSolver,
  },
}

/** An eigenvalue must also be nearer to its own rung than to the next one down. */
const isOnRung = ({ exact, measured }: EigenvalueEstimate, rho: number) =>
  Math.abs(exact - measured) < Math.min(ON_THE_RUNG, (exact * (1 - rho)) / 2)

function caseOf(run: TrainingRun, { metrics, eigenvalues }: SpectralResult): keyof typeof cases {
  const obstacle = blameFor(run, hasEveryCoordinate(metrics))
  if (obstacle) return obstacle
  const recovery = recoveryOf(metrics)
  if (recovery !== 'linear') return recovery
  return eigenvalues.every((eigenvalue) => isOnRung(eigenvalue, run.rho)) ? 'ladder' : 'missedRungs'
}

/** What the solution on show amounts to. One for other settings is only called old. */
export const spectralFinding = (run: TrainingRun, solved: SpectralResult | undefined, isOld: boolean): Finding =>
  findingIn(cases, !solved ? 'pending' : isOld ? 'old' : caseOf(run, solved))
