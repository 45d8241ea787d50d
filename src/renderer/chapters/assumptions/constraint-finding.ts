import { type Finding, findingIn } from '../../figure/chapter'
import type { Settings } from './settings'

const cases = {
  tie: {
    headline: {
      en: 'At $\\rho=1$ pairs are identical, so every map has no loss, whatever its size',
      zh: '$\\rho=1$ 时样本对完全相同，任何尺度的映射损失都为 0',
    },
  },
  point: {
    headline: { en: 'With no constraint, the best map is a single point', zh: '没有约束时，最优映射就是一个点' },
  },
  shrinking: {
    headline: { en: 'With no constraint, the best map collapses to a point', zh: '没有约束时，最优映射坍缩成一个点' },
  },
  identity: {
    headline: {
      en: '$h=z$ is on the floor, and only the constraint keeps it from shrinking',
      zh: '$h=z$ 落在下界上，全靠约束才不至于缩小',
    },
  },
  copied: {
    headline: {
      en: 'Unit variances are not enough: one axis can be copied',
      zh: '仅有单位方差还不够：同一条轴可以被复制',
    },
  },
  shrunkCopy: {
    headline: {
      en: 'With no constraint, a map can copy one axis and shrink it too',
      zh: '没有约束时，映射可以既复制一条轴，又把它缩小',
    },
  },
}

function caseOf(rho: number, { size, copy }: Settings): keyof typeof cases {
  if (rho === 1) return 'tie'
  if (size === 0) return 'point'
  if (size === 1) return copy ? 'copied' : 'identity'
  return copy ? 'shrunkCopy' : 'shrinking'
}

/** The map is s·z or s·(z₁, z₁, z₁), so its variances are exactly s² and its loss 2(1−ρ)n·s². */
export const constraintFinding = (rho: number, settings: Settings): Finding => findingIn(cases, caseOf(rho, settings))
