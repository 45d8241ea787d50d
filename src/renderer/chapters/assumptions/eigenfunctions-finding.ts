import type { Eigenfunctions } from '@shared/engine/jobs/eigenfunctions'
import { GAUSSIAN_SHAPE } from '@shared/learning/settings'
import { type Finding, findingIn } from '../../figure/chapter'

/** With more of its variance on a straight line than this, a function's bend is hard to see. */
const NEARLY_STRAIGHT = 0.999

const cases = {
  pending: { headline: { en: 'Which feature of a world changes most slowly?', zh: '世界的哪个特征变化最慢？' } },
  gaussian: {
    headline: {
      en: 'In a Gaussian world, the slowest feature is a straight line',
      zh: '在高斯世界里，最慢的特征是一条直线',
    },
    reason: {
      en: 'Here the eigenfunctions are the Hermite polynomials, with rates 1, 2, 3 and so on.',
      zh: '这里的特征函数正是 Hermite 多项式，速率为 1、2、3 等等。',
    },
  },
  nearlyStraight: {
    headline: {
      en: 'In a nearly Gaussian world, the slowest feature is nearly straight',
      zh: '在接近高斯的世界里，最慢的特征接近直线',
    },
  },
  bends: {
    headline: {
      en: 'In this world the slowest feature keeps the order of $z$, but bends',
      zh: '在这个世界里，最慢的特征保持 $z$ 的顺序，却是弯的',
    },
  },
}

function caseOf(shape: number, { linearShare }: Eigenfunctions): keyof typeof cases {
  if (shape === GAUSSIAN_SHAPE) return 'gaussian'
  return linearShare > NEARLY_STRAIGHT ? 'nearlyStraight' : 'bends'
}

/** `shape` is the one that the functions on show were solved for. */
export const eigenfunctionsFinding = (shape: number | undefined, solved: Eigenfunctions | undefined): Finding =>
  findingIn(cases, shape && solved ? caseOf(shape, solved) : 'pending')
