import { wrappedLimit } from '@shared/math/wrapping'
import type { Finding } from '../../figure/chapter'
import { numberTex } from '../../figure/charts/format'
import { encoderFinding, hasEveryJoint, tieOf, wrapReason, wraps } from './finding'
import type { History } from './history'

/** A joint is lost when h explains less than this share of what a picture can tell of it. */
const LOST = 0.5

/** Whether the square of the slowest joint outlasts the fastest joint itself, so that whitening would prefer it. */
export const squareWins = (rhos: number[]): boolean => Math.min(...rhos) < Math.max(...rhos) ** 2

/** What the broken world has done to a finished run. Where nothing is broken, it is the run's own finding. */
export function breakFinding(history: History): Finding {
  const { run, scores } = history
  const own = encoderFinding(history)
  const isVerdict = ['rotation', 'mirror', 'skewed', 'rough', 'partial', 'nothing'].includes(own.id)
  if (!scores || !isVerdict || tieOf(run)) return own
  const [{ rhos, arm }, limit] = [run, wrappedLimit(run.arm.spread)]
  const [fastest, slowest] = [Math.min(...rhos), Math.max(...rhos)]
  const lost = scores.r2ByLatent.map((r2) => r2 < LOST * limit)

  if (squareWins(rhos) && lost.includes(true) && lost.every((isLost, joint) => !isLost || rhos[joint] < slowest))
    return {
      id: 'fastJointLost',
      headline: {
        en: 'With unequal $\\rho$, it keeps what changes slowly and loses a fast joint',
        zh: '$\\rho$ 不相等时，它保留变化慢的，丢掉了变化快的关节',
      },
      reason: {
        en: `A degree-2 function of a slow joint keeps ρ² = ${numberTex(slowest ** 2)} through a step, which is more than the fast joint’s ${numberTex(fastest)}.`,
        zh: `慢关节的二阶函数经过一步仍保留 ρ² = ${numberTex(slowest ** 2)}，比快关节本身的 ${numberTex(fastest)} 还多。`,
      },
    }
  if (wraps(run)) {
    const [most, reached] = [numberTex(limit), numberTex(scores.r2)]
    return {
      id: 'wrapped',
      headline: {
        en: `Angles wrap, so the limit of $R^2$ is $${most}$; this run measures $${reached}$`,
        zh: `角度会绕回，所以 $R^2$ 的上限是 $${most}$；这次训练实测为 $${reached}$`,
      },
      reason: wrapReason,
    }
  }
  if (fastest < slowest && hasEveryJoint(scores))
    return {
      id: 'survives',
      headline: {
        en: `In spite of unequal $\\rho$, it has found ${arm.links === 2 ? 'both' : 'all three'} angles`,
        zh: `尽管 $\\rho$ 不相等，它仍找到了全部 ${arm.links} 个角度`,
      },
      reason: {
        en: 'The theorem takes one ρ for all axes, so it promises nothing here.',
        zh: '定理假设各轴的 ρ 相同，所以在这里没有任何保证。',
      },
    }
  return own
}
