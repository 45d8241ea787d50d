import { decay, expansion, orthogonality, polynomials } from '../common/hermite'
import { type Plan, raw } from '../common/plan'

export const hermite: Plan[] = [
  { ...polynomials, minutes: 1.5 },
  { ...orthogonality, minutes: 2 },
  {
    ...expansion,
    minutes: 2.5,
    task: {
      kind: 'choice',
      id: 'cube-degrees',
      text: {
        en: raw`Which degrees have a weight above 0 in the function $z^3$? Decide first, then type it to check.`,
        zh: raw`函数 $z^3$ 在哪些阶上的权重大于 0？先作判断，再输入它来验证。`,
      },
      choices: [1, 2, 3, 4].map((degree) => ({ en: `Degree ${degree}`, zh: `${degree} 阶` })),
      correct: [0, 2],
      hint: {
        en: raw`Start from $\mathrm{He}_3=z^3-3z$.`,
        zh: raw`从 $\mathrm{He}_3=z^3-3z$ 入手。`,
      },
      solution: {
        en: raw`$z^3=3\,\mathrm{He}_1+\mathrm{He}_3$. The variance is $9+6=15$, so $w_1=0.6$ and $w_3=0.4$.`,
        zh: raw`$z^3=3\,\mathrm{He}_1+\mathrm{He}_3$。方差为 $9+6=15$，所以 $w_1=0.6$，$w_3=0.4$。`,
      },
    },
  },
  { ...decay, minutes: 2.5 },
  {
    minutes: 1,
    title: { en: 'Two steps', zh: '走两步' },
    text: {
      en: raw`One step keeps $\rho^d$ of degree $d$.`,
      zh: raw`走一步，$d$ 阶成分剩下 $\rho^d$。`,
    },
    question: {
      text: { en: 'How much of degree 3 is left after two steps?', zh: '走两步之后，3 阶成分还剩多少？' },
      choices: [raw`$\rho^3$`, raw`$\rho^5$`, raw`$\rho^6$`, raw`$\rho^9$`],
      correct: [2],
      answer: {
        en: raw`Each step multiplies by $\rho^3$. After $t$ steps, degree $d$ is down to $\rho^{dt}$.`,
        zh: raw`每走一步都乘以 $\rho^3$。走 $t$ 步之后，$d$ 阶成分只剩 $\rho^{dt}$。`,
      },
    },
    notes: {
      en: 'Another way to say it: the clock of degree 3 runs three times as fast.',
      zh: '换个说法：3 阶的时钟走得快三倍。',
    },
    reading: {
      en: raw`Degree $d$ forgets in one step as much as degree 1 does in $d$ steps.`,
      zh: raw`$d$ 阶成分一步忘掉的，相当于 1 阶成分 $d$ 步忘掉的。`,
    },
  },
  {
    minutes: 1.5,
    title: { en: 'Fine patterns fade first', zh: '越细的图案褪得越快' },
    finding: true,
    chapter: 'hermite',
    settings: { view: 'time' },
    speed: 0.6,
    panels: 'degree-1+degree-3+degree-6+key by-time',
    plays: true,
    controls: ['rho'],
    notes: {
      en: 'The same fact, as paint. Three copies of one cloud get coarse, medium and fine stripes, and then the points wander. If you wanted a quantity that changes slowly, which would you choose?',
      zh: '同一个事实，用颜料来看。给同一团点云的三个副本分别涂上粗、中、细的条纹，再让点游走。如果想要一个变化缓慢的量，你会选哪个？',
    },
    reading: {
      en: raw`Each point keeps the colour that it had at the start. A small move carries a point across a fine stripe, but seldom across the one cut of degree 1. On the logarithmic axis each decay is a straight line, $d$ times as steep as that of degree 1.`,
      zh: raw`每个点保持出发时的颜色。稍一移动，点就会跨过一道细条纹，却很少跨过 1 阶那唯一的分界。在对数坐标下，每一阶的衰减都是直线，斜率是 1 阶的 $d$ 倍。`,
    },
  },
  {
    minutes: 2,
    title: {
      en: raw`Mehler’s formula, for the density $p$ of the next point`,
      zh: raw`Mehler 公式：下一个点的密度 $p$`,
    },
    chapter: 'mehler',
    settings: { form: 'both' },
    panels: 'exact formula partial slice',
    footer: false,
    controls: ['terms', 'rho'],
    notes: {
      en: 'The ridge shows where a partner is likely to be. Click: it is a sum with one term for each degree, as a symmetric matrix is a sum over its eigenvectors. Click: nine terms ripple, and even go negative. Add terms until the sum lies on the dots.',
      zh: '这道脊显示配对的点可能出现在哪里。点击：它是每阶一项的和，就像对称矩阵可以按特征向量展开。再点击：只取九项会出现波纹，甚至是负值。增加项数，直到部分和落在各点上。',
    },
    reading: {
      en: raw`$p(z'\mid z)$ is the density of the partner, given $z$, and $\varphi$ is the bell curve. **Mehler’s formula** writes it as a sum over degrees, so the Hermite polynomials tell the whole story of a step. The two forms are equal, since $\mathrm{he}_d=\mathrm{He}_d/\sqrt{d!}$. The nearer $\rho$ is to 1, the more terms you need.`,
      zh: raw`$p(z'\mid z)$ 是给定 $z$ 时 $z'$ 的密度，$\varphi$ 是钟形曲线。**Mehler 公式**把它写成对各阶的求和，可见 Hermite 多项式完整地刻画了这一步。由于 $\mathrm{he}_d=\mathrm{He}_d/\sqrt{d!}$，两种写法相等。$\rho$ 越接近 1，需要的项数越多。`,
    },
  },
  {
    minutes: 2,
    title: {
      en: raw`The same formula, for any two functions $f$ and $g$`,
      zh: raw`同一个公式，用于任意两个函数 $f$ 和 $g$`,
    },
    chapter: 'mehler',
    settings: { view: 'functions' },
    panels: 'functions formula+inner terms sum',
    controls: ['rho', 'f', 'g'],
    notes: {
      en: 'On this slide f is any function, not the encoder. Expand both and multiply out: the cross terms vanish, and each degree is scaled by its own factor. The simulation uses no Hermite polynomial.',
      zh: '这一页的 f 是任意函数，不是编码器。把两个函数都展开再相乘：交叉项消失，每一阶各乘以自己的因子。模拟中没有用到任何 Hermite 多项式。',
    },
    reading: {
      en: raw`On this page $f$ and $g$ are any two functions of finite variance. Apply one to each side of a pair, multiply, and average. Only equal degrees meet, and degree $d$ counts with the factor $\rho^d$. Try an odd function with an even one: they share no degree.`,
      zh: raw`这一页的 $f$ 和 $g$ 是任意两个方差有限的函数。把它们分别作用于样本对的两侧，相乘再取平均。只有相同的阶才会相遇，而 $d$ 阶要乘以因子 $\rho^d$。试试一个奇函数配一个偶函数：它们没有共同的阶。`,
    },
  },
]
