import type { Phrase } from '@shared/base/phrase'
import { spoken } from '../../figure/spoken'
import type { Link } from '../common/links'

export type HypothesisId = 'world' | 'transition' | 'constraint' | 'optimum'

export interface Hypothesis {
  id: HypothesisId
  name: Phrase
  statement: Phrase | string
  meaning: Phrase
  /** What is lost without it. */
  failure: Phrase
  /** The figure that breaks it. */
  link: Link
}

/** The exponent of a world that is nearly uniform. */
export const FAILING_SHAPE = 16

const breaking = (label: Phrase, settings: Link['settings']): Link => ({ label, chapter: 'assumptions', settings })

/** The hypotheses of Theorem 1, in the order of its statement. */
export const hypotheses: Hypothesis[] = [
  {
    id: 'world',
    name: { en: 'Gaussian latents', zh: '潜变量是高斯的' },
    statement: '$z\\sim\\mathcal N(0,I_n)$',
    meaning: {
      en: 'The hidden coordinates are independent, and each follows the standard bell curve.',
      zh: '各个隐藏坐标相互独立，且都服从标准正态分布。',
    },
    failure: {
      en: 'The best map can be bent. The guarantee is lost, though recovery need not be poor.',
      zh: '最优映射可能是弯曲的。保证不再成立，但恢复效果未必差。',
    },
    link: breaking(
      { en: 'Break it: another world', zh: '打破它：非高斯的世界' },
      { view: 'world', shape: FAILING_SHAPE },
    ),
  },
  {
    id: 'transition',
    name: { en: 'OU pairs, one $\\rho\\in(0,1)$', zh: 'OU 样本对，同一 $\\rho\\in(0,1)$' },
    statement: "$z'=\\rho z+\\sqrt{1-\\rho^2}\\,\\eta,\\ \\eta\\sim\\mathcal N(0,I_n)$",
    meaning: {
      en: 'A partner is $z$ shrunk by $\\rho$, plus fresh standard Gaussian noise $\\eta$.',
      zh: '配对的点是把 $z$ 乘以 $\\rho$，再加上独立的标准高斯噪声 $\\eta$。',
    },
    failure: {
      en: 'With unequal $\\rho$, an $h$ that is only whitened can trade a fast axis for a slow one’s square.',
      zh: '各轴的 $\\rho$ 不同时，只受白化约束的 $h$ 可能用慢轴的平方取代快轴。',
    },
    link: breaking(
      { en: 'Break it: unequal axes', zh: '打破它：各轴快慢不同' },
      { view: 'transition', rho1: 0.95, rho2: 0.5 },
    ),
  },
  {
    id: 'constraint',
    name: { en: 'Gaussian output', zh: '输出是高斯的' },
    statement: '$h(z)\\sim\\mathcal N(0,I_n)$',
    meaning: {
      en: 'Taken together, the outputs form a standard Gaussian cloud.',
      zh: '全体输出构成一团标准高斯点云。',
    },
    failure: {
      en: 'With no constraint, shrinking lowers the loss, and $h$ collapses to a point.',
      zh: '没有约束时，缩小就能降低损失，$h$ 会坍缩成一个点。',
    },
    link: breaking(
      { en: 'Break it: no constraint', zh: '打破它：没有约束' },
      { view: 'constraint', size: 0.35, copy: false },
    ),
  },
  {
    id: 'optimum',
    name: { en: 'The best of all such maps', zh: '在这类映射中全局最优' },
    statement: {
      en: "$h$ minimises $L=\\mathbb E\\lVert h(z')-h(z)\\rVert^2$",
      zh: "$h$ 使 $L=\\mathbb E\\lVert h(z')-h(z)\\rVert^2$ 最小",
    },
    meaning: {
      en: 'A global minimum: no map with Gaussian output keeps pairs closer.',
      zh: '在输出为高斯的映射中，没有哪个能让样本对靠得更近。',
    },
    failure: {
      en: 'Training can stop at a local optimum, which need not be linear.',
      zh: '训练可能停在局部最优，而局部最优未必是线性的。',
    },
    link: breaking(
      { en: 'Break it: a stuck run', zh: '打破它：训练卡住' },
      { view: 'stuck', randomStart: false, played: 1 },
    ),
  },
]

export const numbered = ({ name }: Hypothesis, i: number): Phrase => ({
  en: `${i + 1}. ${name.en}`,
  zh: `${i + 1}. ${name.zh}`,
})

/** A panel's name is plain text. */
export const plainName = ({ name }: Hypothesis): Phrase => ({ en: spoken(name.en), zh: spoken(name.zh) })

export const theoremFact = {
  en: 'Theorem 1 of Klindt, LeCun and Balestriero',
  zh: 'Klindt、LeCun 与 Balestriero 的定理 1',
}
