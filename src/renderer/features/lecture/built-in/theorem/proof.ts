import { statements } from '../../../../chapters/proof/statements'
import { type Plan, raw, twist } from '../common/plan'

const shear = { kind: 'shear', dimension: 3, scale: 1.3, shear: 0.7 } as const

const step = (proofStep: number) => {
  const { name } = statements[proofStep - 1]
  return {
    title: { en: `Proof ${proofStep}: ${name.en}`, zh: `证明 ${proofStep}：${name.zh}` },
    finding: true,
    chapter: 'proof',
    map: proofStep < 6 ? twist : shear,
    settings: { proofStep },
    panels: 'steps+picture',
    reveal: [[`step-${proofStep}`]],
    controls: proofStep < 6 ? ['a'] : [],
  }
}

export const proof: Plan[] = [
  {
    minutes: 1,
    title: { en: 'The plan: one output at a time', zh: '思路：一次只看一个输出' },
    map: twist,
    panels: 'h',
    footer: false,
    text: {
      en: raw`
        - Take one coordinate $h_i$ of the output. It has mean 0 and variance 1.
        - Call its coefficients in the Hermite basis $c_\alpha$.
        - Call its correlation across a pair $\mathrm{corr}_i$.
        - We show that this is largest only if $h_i$ is linear.`,
      zh: raw`
        - 取输出的一个坐标 $h_i$，它的均值为 0、方差为 1。
        - 把它在 Hermite 基下的系数记作 $c_\alpha$。
        - 把它在样本对两侧的相关系数记作 $\mathrm{corr}_i$。
        - 我们来证明：只有 $h_i$ 是线性的，它才最大。`,
    },
    notes: {
      en: 'There are six steps. The twist is our example for the first five, so that there is something to lose.',
      zh: '一共六步。前五步以扭转为例，这样才看得到损失在哪里。',
    },
    reading: {
      en: 'The proof has six steps, and the figures of the first five show the twist. Change the strength as you go: at 0 the twist is linear, and every inequality becomes an equality.',
      zh: '证明共六步，前五步的图都以扭转为例。可以随时改变强度：强度为 0 时扭转是线性的，每个不等式都变成等式。',
    },
  },
  {
    ...step(1),
    minutes: 1.5,
    notes: {
      en: 'Mean 0 removes the constant, and variance 1 makes the weights add up to 1. The twist’s first output has only a tenth of its weight at degree 1.',
      zh: '均值为 0 去掉了常数项，方差为 1 使权重之和为 1。这个扭转的第一个输出在 1 阶上只有十分之一的权重。',
    },
    reading: {
      en: raw`Expand $h_i$, and gather the squared coefficients by total degree. The mean is 0, so there is no degree 0. The variance is 1, so $w_1+w_2+\cdots=1$.`,
      zh: raw`把 $h_i$ 展开，再按总阶数把系数的平方归在一起。均值为 0，所以没有 0 阶项；方差为 1，所以 $w_1+w_2+\cdots=1$。`,
    },
  },
  {
    ...step(2),
    minutes: 1,
    notes: {
      en: 'One step takes its toll on each degree, shown in red. What remains, added up, is the correlation. The simulation agrees.',
      zh: '走一步，每一阶都要付出代价，即图中红色部分。剩下的加起来就是相关系数，与模拟一致。',
    },
    reading: {
      en: raw`Multiply the expansions of $h_i(z)$ and $h_i(z')$, and average. Different terms are orthogonal and vanish, and each term meets itself with the factor $\rho^d$. This is **Mehler’s formula**.`,
      zh: raw`把 $h_i(z)$ 与 $h_i(z')$ 的展开式相乘再取平均。不同的项因正交而消失，每一项与自身相遇时带上因子 $\rho^d$。这就是 **Mehler 公式**。`,
    },
  },
  {
    ...step(3),
    minutes: 1.5,
    task: {
      kind: 'text',
      id: 'ends-of-rho',
      withheld: true,
      text: {
        en: raw`The theorem needs $0<\rho<1$. Say which part of this step fails at $\rho=0$ and at $\rho=1$, and what the loss of the twist is there.`,
        zh: raw`定理要求 $0<\rho<1$。请说明 $\rho=0$ 和 $\rho=1$ 时这一步的哪部分不再成立，以及此时扭转的损失是多少。`,
      },
      hint: {
        en: raw`Compare $\rho^2$ with $\rho$ at each end.`,
        zh: raw`在两个端点处比较 $\rho^2$ 与 $\rho$。`,
      },
      solution: {
        en: raw`The inequality holds, but its equality case fails, since $\rho^d=\rho$ for every degree. All Gaussian maps tie, the twist among them: $L=2n$ at $\rho=0$, and $L=0$ at $\rho=1$.`,
        zh: raw`不等式仍成立，但取等条件失效，因为每一阶都有 $\rho^d=\rho$。包括扭转在内的所有高斯映射并列：$\rho=0$ 时 $L=2n$，$\rho=1$ 时 $L=0$。`,
      },
    },
    notes: {
      en: 'Even a linear function loses something. The red is now only the extra loss, and degree 1 has none. This is the heart of the proof.',
      zh: '线性函数也有损耗。现在红色只表示额外的损耗，而 1 阶没有。这是整个证明的核心。',
    },
    reading: {
      en: raw`The correlation is a weighted average of $\rho,\rho^2,\rho^3,\dots$, and $\rho$ is strictly the largest of them. So it is at most $\rho$, and any weight above degree 1 makes it smaller.`,
      zh: raw`相关系数是 $\rho,\rho^2,\rho^3,\dots$ 的加权平均，而 $\rho$ 严格大于其余各项。所以它至多为 $\rho$；只要高于 1 阶的权重不为零，它就更小。`,
    },
  },
  {
    ...step(4),
    minutes: 1.5,
    notes: {
      en: 'Expand the square on the board: 1 + 1 − 2 corr. The twist leaves its third coordinate alone, so that one pays the minimum. The other two pay extra, and nothing can refund it.',
      zh: '在黑板上展开平方：1 + 1 − 2 corr。扭转不动第三个坐标，所以它只付最低价；另外两个要多付，而且无从退还。',
    },
    reading: {
      en: raw`For each coordinate, $\mathbb E(h_i(z')-h_i(z))^2=1+1-2\,\mathrm{corr}_i$. Adding up gives $L\ge2(1-\rho)n$. The map $h(z)=z$ reaches this floor, so a best map must reach it too, and then every $\mathrm{corr}_i$ equals $\rho$.`,
      zh: raw`对每个坐标，$\mathbb E(h_i(z')-h_i(z))^2=1+1-2\,\mathrm{corr}_i$。求和得 $L\ge2(1-\rho)n$。映射 $h(z)=z$ 能达到这个下界，所以最优映射也必须达到，于是每个 $\mathrm{corr}_i$ 都等于 $\rho$。`,
    },
  },
  {
    ...step(5),
    minutes: 1,
    notes: {
      en: 'On the floor, every coordinate is pure degree 1. The twist is far above the floor, and its points are far from the line. Slide it to 0 and they close onto it.',
      zh: '在下界上，每个坐标都只有 1 阶成分。扭转远高于下界，它的点也远离直线。把它滑到 0，这些点就收拢到直线上。',
    },
    reading: {
      en: raw`The Hermite polynomials of total degree 1 are just $z_1,\dots,z_n$. So each $h_i$ is a combination of them, and together $h(z)=Az$ for some matrix $A$. Slide the strength to 0 to see the scatter become a line.`,
      zh: raw`总阶数为 1 的 Hermite 多项式就是 $z_1,\dots,z_n$。所以每个 $h_i$ 都是它们的线性组合，合起来即 $h(z)=Az$，其中 $A$ 是某个矩阵。把强度滑到 0，散点就变成一条直线。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'Will any matrix do?', zh: '任何矩阵都行吗？' },
    map: shear,
    settings: { view: 'matrix' },
    panels: 'ellipsoid',
    footer: false,
    question: {
      text: {
        en: raw`What is the covariance of $Az$?`,
        zh: raw`$Az$ 的协方差是什么？`,
      },
      choices: [raw`$A$`, raw`$AA^\top$`, raw`$I$`],
      correct: [1],
      answer: {
        en: raw`$\mathbb E[Az\,z^\top A^\top]=AA^\top$, so the cloud is an ellipsoid. Its half axes are the singular values $\sigma_i$.`,
        zh: raw`$\mathbb E[Az\,z^\top A^\top]=AA^\top$，所以点云是一个椭球，其半轴长是奇异值 $\sigma_i$。`,
      },
    },
    notes: {
      en: 'A matrix sends the round cloud to an ellipsoid. After the vote, ask which demand we have not yet used in full.',
      zh: '矩阵把圆的点云变成椭球。表决之后问大家：还有哪个要求没有用足？',
    },
    reading: {
      en: raw`The covariance of $z$ is $I$, so that of $Az$ is $AA^\top$. So far we have used only the variance of each output, and not that different outputs are uncorrelated.`,
      zh: raw`$z$ 的协方差是 $I$，所以 $Az$ 的协方差是 $AA^\top$。到目前为止我们只用了每个输出的方差，还没用到不同输出互不相关这一点。`,
    },
  },
  {
    ...step(6),
    minutes: 1,
    settings: { proofStep: 6, whitened: 1 },
    notes: {
      en: 'Use the Gaussian demand one last time. The covariance is the identity, so the ellipsoid is the unit sphere, and the matrix is orthogonal. That ends the proof.',
      zh: '最后再用一次高斯要求。协方差是单位矩阵，所以椭球就是单位球，矩阵是正交的。证毕。',
    },
    reading: {
      en: raw`The output must have covariance $I$, so $AA^\top=I$: the matrix is orthogonal. That ends the proof. It used only the mean and the covariance of the output, so the weaker demand of **whitening** would have been enough.`,
      zh: raw`输出的协方差必须是 $I$，所以 $AA^\top=I$，即矩阵是正交的。证毕。证明只用到输出的均值和协方差，所以较弱的**白化**要求其实就够了。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'The theorem in one picture', zh: '一张图看懂定理' },
    finding: true,
    chapter: 'proof',
    map: twist,
    settings: { view: 'floor' },
    panels: 'curve+h',
    controls: ['a', 'rho'],
    notes: {
      en: 'The output is Gaussian all along this curve, so the second demand has no opinion. The loss has, and it touches the floor once.',
      zh: '沿着这条曲线，输出始终是高斯的，所以第二个要求不表态。损失则有偏好，它只在一处碰到下界。',
    },
    reading: {
      en: raw`Every map along the curve has Gaussian output. The Gaussian demand keeps the loss out of the shaded region, and for $0<\rho<1$ the loss picks out the one map that is not bent. Neither demand could do it alone.`,
      zh: raw`曲线上每个映射的输出都是高斯的。高斯要求使损失进不了阴影区域；而当 $0<\rho<1$ 时，损失又挑出了唯一没有弯曲的那个映射。两个要求缺一不可。`,
    },
  },
]
