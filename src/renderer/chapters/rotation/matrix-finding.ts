import { readout } from '@shared/base/readout'
import type { MapAssessment } from '@shared/maps/assessment'
import type { SingularValues } from '@shared/math/singular-values'
import { type Finding, findingIn } from '../../figure/chapter'
import { numberTex } from '../../figure/charts/format'
import { brokenReasons } from '../common/findings'

/** A singular value never reads as a 0 or a 1 that it is not. */
export function singularValueTex(value: number): string {
  if (value === 0 || value >= 100) return numberTex(value, 2)
  if (value < 0.005) return value.toExponential(1).replace(/e(.*)/, '{\\times}10^{$1}')
  return value.toFixed(2) === '1.00' ? readout(+value.toFixed(9), 2) : value.toFixed(2)
}

/** `typed` is the matrix as it was given, and `shown` that on its way to the nearest orthogonal one. */
export function matrixFinding(
  typed: SingularValues,
  shown: SingularValues,
  { orthogonal, precision }: MapAssessment,
  pressed: number,
): Finding {
  const { values, rank } = shown
  const [most, least] = [values[0], values[values.length - 1]].map(singularValueTex)
  const kind = orthogonal === 'mirror' ? { en: 'mirror', zh: '镜像' } : { en: 'rotation', zh: '旋转' }
  const flat = [
    { en: 'one point', zh: '一个点' },
    { en: 'a line', zh: '一条直线' },
    { en: 'a plane', zh: '一个平面' },
  ][Math.min(rank, 2)]
  const reason = brokenReasons.covariance
  const cases = {
    orthogonal: {
      headline: { en: `$A$ is a ${kind.en}: every singular value is 1`, zh: `$A$ 是${kind.zh}：每个奇异值都是 1` },
    },
    rounded: {
      headline: { en: `$A$ is a ${kind.en}, to within the digits typed`, zh: `在所输位数内，$A$ 是${kind.zh}` },
    },
    nearest: {
      headline: {
        en: `With every singular value set to 1, $A$ has become the nearest ${kind.en}`,
        zh: `把每个奇异值都设为 1，$A$ 就成了最近的${kind.zh}`,
      },
    },
    oneOfMany: {
      headline: {
        en: 'A singular matrix has several nearest orthogonal ones: this is one',
        zh: '奇异矩阵的最近正交矩阵不止一个：这是其中之一',
      },
    },
    singular: {
      headline: {
        en: `$A$ is singular: it flattens the cloud to ${flat.en}`,
        zh: `$A$ 是奇异的：它把点云压成${flat.zh}`,
      },
      reason,
    },
    scaling: {
      headline: {
        en: `$A$ scales lengths by $${most}$, so its covariance is not $I$`,
        zh: `$A$ 把长度缩放为 $${most}$ 倍，所以协方差不是 $I$`,
      },
      reason,
    },
    stretching: {
      headline: {
        en: `$A$ scales lengths by $${least}$ to $${most}$, so its covariance is not $I$`,
        zh: `$A$ 把长度缩放为 $${least}$ 到 $${most}$ 倍，所以协方差不是 $I$`,
      },
      reason,
    },
  }
  if (orthogonal && pressed === 1) return findingIn(cases, typed.rank < values.length ? 'oneOfMany' : 'nearest')
  if (orthogonal) return findingIn(cases, precision === 'typed' ? 'rounded' : 'orthogonal')
  return findingIn(cases, rank < values.length ? 'singular' : most === least ? 'scaling' : 'stretching')
}
