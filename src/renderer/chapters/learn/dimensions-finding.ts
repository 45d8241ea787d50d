import { grouped } from '@shared/base/numbers'
import { objectiveNames } from '@shared/learning/settings'
import type { Finding } from '../../figure/chapter'
import { share } from '../../figure/charts/format'
import type { DimensionRuns } from './dimension-runs'
import type { DimensionPoint } from './settings'

/** From this R² on, z counts as recovered. A linear fit from x gives about 0.73. */
const RECOVERED = 0.99

/** Rounded down, so that it never claims a nine too many. */
export function r2Text(r2: number): string {
  const decimals = r2 < 0.9 ? 2 : r2 < RECOVERED ? 3 : 4
  return share(Math.floor(Math.min(r2, 0.99995) * 10 ** decimals) / 10 ** decimals, decimals)
}

export const untrainedFinding: Finding = {
  id: 'pending',
  headline: { en: 'Is $z$ still recovered in many dimensions?', zh: '维数很高时，还能还原 $z$ 吗？' },
}

const oneRunEach = {
  en: 'Each dot trained here is one run, scored on points that it never saw.',
  zh: '这里训练的每个点只是一次训练，并在它从未见过的点上评分。',
}

const noSignal = {
  en: 'At this ρ a pair tells no more than one point. What is learned comes from the shape of the cloud of x, which an encoder built for this mixing can use.',
  zh: '在这个 ρ 下，样本对并不比单个点提供更多信息。学到的东西来自 x 点云的形状，而专为这种混合构造的编码器能利用它。',
}

const worstOf = (points: DimensionPoint[]) => points.reduce((worst, point) => (point.r2 < worst.r2 ? point : worst))

/** What the runs amount to, once all have ended. */
export function assessDimensions({ points, done }: DimensionRuns, rho: number): Finding {
  if (!done) return untrainedFinding
  const reason = rho === 0 || rho === 1 ? noSignal : oneRunEach
  const worst = worstOf(points.filter(({ objective }) => objective !== 'infonce'))
  const least = r2Text(worst.r2)
  if (worst.r2 < RECOVERED) {
    const [name, n] = [objectiveNames[worst.objective], grouped(worst.dimension)]
    const headline = {
      en: `${name.en} reaches only $R^2=${least}$ in ${n} dimensions, in these runs`,
      zh: `这些训练中，${name.zh} 在 ${n} 维只达到 $R^2=${least}$`,
    }
    return { id: 'short', headline, reason }
  }
  const n = grouped(Math.max(...points.map(({ dimension }) => dimension)))
  const overall = worstOf(points).r2
  if (overall >= RECOVERED) {
    const headline = {
      en: `All three objectives keep $R^2\\ge ${r2Text(overall)}$ up to ${n} dimensions`,
      zh: `直到 ${n} 维，三种目标都保持 $R^2\\ge ${r2Text(overall)}$`,
    }
    return { id: 'all', headline, reason }
  }
  const headline = {
    en: `SIGReg and whitening keep $R^2\\ge ${least}$ up to ${n}D; InfoNCE dips to $${r2Text(overall)}$`,
    zh: `直到 ${n} 维，SIGReg 与白化都保持 $R^2\\ge ${least}$；InfoNCE 低至 $${r2Text(overall)}$`,
  }
  return { id: 'notInfonce', headline, reason }
}
