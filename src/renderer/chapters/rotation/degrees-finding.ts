import { readout } from '@shared/base/readout'
import type { MapAssessment } from '@shared/maps/assessment'
import { type ComponentSpectrum, exactCorrelation } from '@shared/math/spectrum'
import { type Finding, findingIn } from '../../figure/chapter'
import { constantCase } from '../common/findings'

/** A weight under this, and under the quadrature's error, is none. */
const NO_WEIGHT = 1e-9

/** A share that is known to be neither none nor all never reads as either. */
function percent(share: number) {
  if (share > 0.995) return { en: 'over 99%', zh: '超过 99%' }
  if (share < 0.005) return { en: 'under 1%', zh: '不到 1%' }
  return { en: `${Math.round(100 * share)}%`, zh: ` ${Math.round(100 * share)}%` }
}

/** `whole` is the spectrum of all the map's components together. */
export function degreesFinding(
  rho: number,
  lag: number,
  whole?: ComponentSpectrum,
  assessment?: MapAssessment,
): Finding {
  if (!whole || !assessment)
    return {
      id: 'pending',
      headline: { en: 'Which part of this map lasts longest?', zh: '这个映射的哪一部分保留得最久？' },
    }
  const factor = rho ** lag
  const share = percent((whole.weights[1] * factor) / (exactCorrelation(whole, factor)?.value || 1))
  const t = readout(lag, 1)
  const cases = {
    constant: constantCase,
    linear: {
      headline: {
        en: 'This map is all degree 1, so no lag changes its shape',
        zh: '这个映射全是一阶成分，所以任何间隔都不改变它的形状',
      },
    },
    noLinearPart: {
      headline: {
        en: 'This map has no linear part: all of it fades faster than $\\rho^t$',
        zh: '这个映射没有线性部分：它的全部成分都比 $\\rho^t$ 衰减得快',
      },
    },
    frozen: {
      headline: { en: 'At $\\rho=1$ nothing moves, so no degree fades', zh: '$\\rho=1$ 时一切静止，任何一阶都不衰减' },
    },
    forgotten: {
      headline: {
        en: 'At $\\rho=0$ every degree is gone: the cloud shows the limit $\\rho\\to0$',
        zh: '$\\rho=0$ 时各阶都已消失：点云显示的是 $\\rho\\to0$ 的极限',
      },
    },
    whole: {
      headline: {
        en: `At lag 0 this is $h$ itself, with ${share.en} of its variance in degree 1`,
        zh: `间隔为 0 时这就是 $h$ 本身，一阶占其方差的${share.zh}`,
      },
    },
    fading: {
      headline: {
        en: `Higher degrees go first: at lag ${t}, degree 1 is ${share.en} of the correlation`,
        zh: `高阶先消失：间隔为 ${t} 时，一阶占相关系数的${share.zh}`,
      },
    },
  }
  if (assessment.constant) return findingIn(cases, 'constant')
  if (rho === 0 && lag > 0) return findingIn(cases, 'forgotten')
  if (assessment.linear && assessment.precision !== 'trained') return findingIn(cases, 'linear')
  if (rho === 1) return findingIn(cases, 'frozen')
  if (rho > 0 && whole.weights[1] <= NO_WEIGHT + whole.error ** 2) return findingIn(cases, 'noLinearPart')
  return findingIn(cases, lag === 0 ? 'whole' : 'fading')
}
