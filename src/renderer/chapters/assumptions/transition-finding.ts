import { range } from '@shared/base/numbers'
import type { Finding } from '../../figure/chapter'
import { tieAt } from '../common/facts'

/** Numbers are printed to at most this many decimals, so a smaller lead could not be seen, and is a tie. */
const MOST_DECIMALS = 5

const twoWin = { en: 'The two best-kept functions win', zh: '保留得最多的两个函数胜出' }

const cases = {
  linear: {
    headline: {
      en: 'Linear wins while $\\min\\rho_j>\\max\\rho_j^2$',
      zh: '只要 $\\min\\rho_j>\\max\\rho_j^2$，线性映射就获胜',
    },
    chartHeading: twoWin,
  },
  folded: {
    headline: {
      en: 'With unequal $\\rho$, a slow axis’s square beats a fast axis',
      zh: '$\\rho$ 不相等时，慢轴的平方会胜过快轴',
    },
    chartHeading: twoWin,
  },
  tie: {
    headline: {
      en: 'At $\\min\\rho_j=\\max\\rho_j^2$ the linear map and the folded one tie',
      zh: '$\\min\\rho_j=\\max\\rho_j^2$ 时，线性映射与折叠映射并列',
    },
    chartHeading: { en: 'There is a tie for second place', zh: '第二名出现并列' },
  },
}

export interface TransitionAssessment {
  finding: Finding
  chartHeading: Finding['headline']
  /** The map with the smaller loss, unless they tie. */
  winner?: 'linear' | 'folded'
  slow: number
  fast: number
  /** What a step keeps of the slow axis's square. In a tie it is `fast` itself, so that both round alike. */
  square: number
  /** Enough decimals to show the winner's lead. */
  decimals: number
}

/** A whitened encoder takes the slow axis, and then the better kept of the fast axis and the slow one's square. */
export function assessTransition(rho1: number, rho2: number): TransitionAssessment {
  const [slow, fast] = [Math.max(rho1, rho2), Math.min(rho1, rho2)]
  const lead = slow * slow - fast
  // The margin allows for a lead such as 0.99² − 0.98, which in binary falls just short of 0.0001.
  const decimals = range(3, MOST_DECIMALS).find((places) => Math.abs(lead) * 10 ** places > 1 - 1e-9)
  if (decimals) {
    const winner = lead > 0 ? 'folded' : 'linear'
    const { headline, chartHeading } = cases[winner]
    return { finding: { id: winner, headline }, chartHeading, winner, slow, fast, square: slow * slow, decimals }
  }
  const tied = { slow, fast, square: fast, decimals: 3 }
  const allTie = slow === fast ? tieAt(slow) : undefined
  if (!allTie)
    return { ...tied, finding: { id: 'tie', headline: cases.tie.headline }, chartHeading: cases.tie.chartHeading }
  const chartHeading = { en: 'Every function is kept alike', zh: '所有函数保留得一样多' }
  return { ...tied, finding: { id: 'allTie', headline: allTie }, chartHeading }
}
