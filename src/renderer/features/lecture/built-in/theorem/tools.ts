import { decay, expansion, orthogonality, polynomials } from '../common/hermite'
import { type Plan, raw } from '../common/plan'

export const tools: Plan[] = [
  { ...polynomials, minutes: 1 },
  { ...orthogonality, minutes: 1.5 },
  { ...expansion, minutes: 1.5 },
  { ...decay, minutes: 2 },
  {
    minutes: 2,
    title: { en: 'With several coordinates, multiply', zh: '有多个坐标时，把它们相乘' },
    finding: true,
    chapter: 'hermite',
    settings: { view: 'indices' },
    panels: 'grid chosen norm',
    controls: ['alpha1', 'alpha2'],
    task: {
      kind: 'number',
      id: 'multi-index-norm',
      text: {
        en: raw`In three dimensions, what is $\mathbb E[\mathrm{He}_\alpha(z)^2]$ for $\alpha=(3,2,1)$?`,
        zh: raw`在三维中，$\alpha=(3,2,1)$ 时 $\mathbb E[\mathrm{He}_\alpha(z)^2]$ 等于多少？`,
      },
      value: 12,
      tolerance: 0,
      hint: {
        en: 'The coordinates are independent, so the mean of the product is the product of the means.',
        zh: '各坐标相互独立，所以乘积的均值等于均值的乘积。',
      },
      solution: {
        en: raw`$3!\cdot2!\cdot1!=12$, and not $6!=720$.`,
        zh: raw`$3!\cdot2!\cdot1!=12$，而不是 $6!=720$。`,
      },
    },
    notes: {
      en: 'Choose a degree for each axis, and multiply. Each axis takes its own step, so the factors multiply too, and only the total degree matters: a whole diagonal fades alike. Warn that the squared length is a product of factorials.',
      zh: '给每根轴选一个阶数，再相乘。每根轴各走各的，所以衰减因子也相乘，起作用的只有总阶数：同一条对角线上的衰减相同。提醒大家：长度的平方是各阶乘之积。',
    },
    reading: {
      en: raw`A **multi-index** $\alpha$ lists one degree for each coordinate, and $\mathrm{He}_\alpha$ is the product of those polynomials. Scaled to length 1, it is $\mathrm{he}_\alpha$. The coordinates step independently, so one step keeps $\rho^{\alpha_1}\rho^{\alpha_2}=\rho^{|\alpha|}$ of it. Only the total degree $|\alpha|$ matters.`,
      zh: raw`**多重指标** $\alpha$ 为每个坐标列出一个阶数，$\mathrm{He}_\alpha$ 是相应多项式的乘积，缩放到长度为 1 就是 $\mathrm{he}_\alpha$。各坐标独立地转移，所以走一步后它剩下 $\rho^{\alpha_1}\rho^{\alpha_2}=\rho^{|\alpha|}$。起作用的只有总阶数 $|\alpha|$。`,
    },
  },
]
