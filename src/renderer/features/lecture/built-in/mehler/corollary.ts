import { training } from '../common/opening'
import { type Plan, raw, spiral } from '../common/plan'

const lossFigure = { chapter: 'basics', settings: { view: 'loss' }, map: spiral, footer: false }
const weights = { chapter: 'spectrum', settings: { view: 'beat' }, panels: 'weights', footer: false }

export const corollary: Plan[] = [
  {
    minutes: 1.5,
    title: { en: 'A correlation is a weighted average', zh: '相关系数是一个加权平均' },
    ...weights,
    text: {
      en: raw`
        Let both functions be one output $h$, with mean 0 and variance 1.

        - Its **correlation** across a pair is $\mathrm{corr}=\mathbb E[h(z)\,h(z')]$.
        - By Mehler’s formula, $\mathrm{corr}=w_1\rho+w_2\rho^2+w_3\rho^3+\cdots$
        - The weights are never negative, and they add up to 1.`,
      zh: raw`
        让两个函数都取同一个输出 $h$，其均值为 0、方差为 1。

        - 它在样本对两侧的**相关系数**是 $\mathrm{corr}=\mathbb E[h(z)\,h(z')]$。
        - 由 Mehler 公式，$\mathrm{corr}=w_1\rho+w_2\rho^2+w_3\rho^3+\cdots$
        - 各权重都不是负数，且总和为 1。`,
    },
    notes: {
      en: 'Mean 0 and variance 1 are what the second demand gives us. An encoder has a budget of 1 to spend on the degrees, and each degree has its own return.',
      zh: '均值为 0、方差为 1 正是第二个要求给出的。编码器有总额为 1 的预算可以分给各阶，而每一阶的回报各不相同。',
    },
    reading: {
      en: raw`With $f=g=h$, each term of the last formula is a squared coefficient times $\rho^d$. The mean is 0, so degree 0 drops out. The variance is 1, so the squared coefficients are the weights $w_d$.`,
      zh: raw`取 $f=g=h$，上一个公式的每一项就是系数的平方乘以 $\rho^d$。均值为 0，所以 0 阶项消失；方差为 1，所以系数的平方就是权重 $w_d$。`,
    },
  },
  {
    minutes: 2.5,
    title: {
      en: raw`Try to beat $\rho$`,
      zh: raw`试试超过 $\rho$`,
    },
    chapter: 'spectrum',
    settings: { view: 'beat' },
    panels: 'weights+function correlation table',
    controls: ['linear-weight'],
    task: {
      kind: 'goal',
      id: 'aim-correlation',
      text: {
        en: raw`Keep $\rho=0.9$. Drag the bars until the correlation is above 0.84, with less than half of the weight on degree 1.`,
        zh: raw`保持 $\rho=0.9$。拖动各柱，使相关系数高于 0.84，而 1 阶的权重不到一半。`,
      },
      conditions: [
        { quantity: 'correlation', is: 'above', value: 0.84, tolerance: 0 },
        { quantity: 'linear-weight', is: 'below', value: 0.5, tolerance: 0 },
        { quantity: 'rho', is: 'equal', value: 0.9, tolerance: 0 },
      ],
      hint: { en: 'Which degree has the next best return?', zh: '回报第二高的是哪一阶？' },
      solution: {
        en: raw`Put the rest on degree 2. With $w_1=0.45$ and $w_2=0.55$, the correlation is $0.405+0.4455=0.8505$.`,
        zh: raw`把其余权重都放在 2 阶。取 $w_1=0.45$、$w_2=0.55$，相关系数为 $0.405+0.4455=0.8505$。`,
      },
    },
    notes: {
      en: 'Take suggestions and drag the bars, until the room sees that everything must go on degree 1. The table has the classic cases: .900, .810, .729 and .855. Less linear weight does not always mean less correlation: it matters where the rest goes.',
      zh: '请大家出主意，现场拖动各柱，直到大家发现必须把权重全放在 1 阶。表中是几个经典例子：.900、.810、.729 和 .855。线性权重少并不总意味着相关系数低，还要看其余权重放在哪里。',
    },
    reading: {
      en: raw`Drag the bars to design a function. They always add up to 1. At $\rho=0.9$, degree 1 returns 0.9, degree 2 returns 0.81, and degree 3 returns 0.729. Can any mixture get past the line?`,
      zh: raw`拖动各柱来设计一个函数，它们的总和始终为 1。$\rho=0.9$ 时，1 阶的回报是 0.9，2 阶是 0.81，3 阶是 0.729。有没有哪种混合能越过那条线？`,
    },
  },
  {
    minutes: 1.5,
    title: {
      en: raw`Only a linear function reaches $\rho$`,
      zh: raw`只有线性函数能达到 $\rho$`,
    },
    ...weights,
    text: {
      en: raw`
        Let $0<\rho<1$.

        - Then $\rho^d<\rho$ for every degree $d\ge2$.
        - So $\mathrm{corr}=\sum_d w_d\,\rho^d\le\sum_d w_d\,\rho=\rho$.
        - Any weight above degree 1 makes that strict. Equality needs $w_1=1$.`,
      zh: raw`
        设 $0<\rho<1$。

        - 那么对每个 $d\ge2$，都有 $\rho^d<\rho$。
        - 所以 $\mathrm{corr}=\sum_d w_d\,\rho^d\le\sum_d w_d\,\rho=\rho$。
        - 只要高于 1 阶的权重不为零，不等号就是严格的。取等必须 $w_1=1$。`,
    },
    task: {
      kind: 'text',
      id: 'own-words',
      withheld: true,
      text: {
        en: 'A friend has missed the class. In three sentences and no formulas, tell them why a bent function agrees less across a pair than a straight one.',
        zh: '一位朋友缺了这堂课。请用三句话、不用公式，向对方解释：为什么弯曲的函数在样本对两侧不如直线函数一致？',
      },
      hint: { en: 'Think of the painted clouds.', zh: '想想那几团涂了颜色的点云。' },
      solution: {
        en: 'Look for three points: a function is a mixture of patterns; a step fades finer patterns more; with the variance fixed, any bend takes weight from the pattern that fades least.',
        zh: '要点有三：函数是各种图案的混合；走一步，越细的图案褪得越多；方差固定时，任何弯曲都会从褪得最少的图案那里分走权重。',
      },
    },
    notes: {
      en: 'An average cannot beat its largest member. This is the key inequality of the next class.',
      zh: '平均值不可能超过其中最大的一项。这是下一堂课的关键不等式。',
    },
    reading: {
      en: raw`An average of $\rho,\rho^2,\rho^3,\dots$ is at most the largest of them, and it gets there only by ignoring all the others.`,
      zh: raw`$\rho,\rho^2,\rho^3,\dots$ 的加权平均至多等于其中最大的一个；要达到它，就只能完全不用其余各项。`,
    },
  },
  {
    minutes: 1.5,
    ...lossFigure,
    title: { en: 'Back to the loss', zh: '回到损失' },
    headline: {
      en: raw`Back to the loss, over the $n$ coordinates $h_i$`,
      zh: raw`回到损失：对 $n$ 个坐标 $h_i$ 求和`,
    },
    panels: 'loss coordinates square correlation unit',
    controls: ['a'],
    notes: {
      en: 'Expand the square. The two ends have one distribution, by stationarity, and the second demand makes each variance 1. So a small loss is the same thing as large correlations.',
      zh: '把平方展开。由平稳性，两端的分布相同；第二个要求又使每个方差都是 1。所以损失小和相关系数大是一回事。',
    },
    reading: {
      en: raw`The output has $n$ coordinates $h_1,\dots,h_n$, and a squared length is the sum over them. Expanding each square leaves two variances and a covariance. With unit variances, $L=2n-2\sum_i\mathrm{corr}_i$. The numbers under each line are for the swirl.`,
      zh: raw`输出有 $n$ 个坐标 $h_1,\dots,h_n$，长度的平方就是对它们求和。展开每个平方，得到两个方差和一个协方差。方差都为 1 时，$L=2n-2\sum_i\mathrm{corr}_i$。每行下面的数值对应那个螺旋映射。`,
    },
  },
  {
    minutes: 1,
    ...lossFigure,
    title: { en: 'So the loss has a floor', zh: '所以损失有一个下界' },
    text: {
      en: raw`
        No correlation can pass $\rho$.

        So with Gaussian output, $L$ has a **floor**. For $0<\rho<1$, only a linear map stands on it.`,
      zh: raw`
        任何相关系数都不会超过 $\rho$。

        所以输出为高斯时，$L$ 有一个**下界**。当 $0<\rho<1$ 时，只有线性映射能达到它。`,
    },
    panels: 'images+floor',
    controls: ['a'],
    notes: {
      en: 'Slide the swirl to 0 and the loss lands on the line. That answers the question that we began with.',
      zh: '把螺旋滑到 0，损失正好落在那条线上。这就回答了开头的问题。',
    },
    reading: {
      en: raw`Put $\mathrm{corr}_i\le\rho$ into the last line: $L\ge2n-2n\rho=2(1-\rho)n$. We showed the inequality for a function of one number; the next class shows it for a function of several. Slide the strength to 0, and the loss lands on its floor.`,
      zh: raw`把 $\mathrm{corr}_i\le\rho$ 代入最后一行，得 $L\ge2n-2n\rho=2(1-\rho)n$。我们是对一元函数证明这个不等式的，下一堂课会推广到多元函数。把强度滑到 0，损失就落在下界上。`,
    },
  },
  { ...training, minutes: 0.5 },
  {
    minutes: 1,
    title: { en: 'Summary', zh: '小结' },
    chapter: 'hermite',
    panels: 'polynomials',
    text: {
      en: raw`
        - A positive pair is one OU step, which leaves the standard Gaussian as it is.
        - That step keeps $\rho^d$ of a function’s Hermite part of degree $d$.
        - So a correlation is at most $\rho$, and only linear functions reach it.
        - With Gaussian output, the least loss makes $h$ linear in $z$. Next time: which linear maps?`,
      zh: raw`
        - 正样本对是一步 OU 转移，它保持标准高斯分布不变。
        - 这一步只保留函数 $d$ 阶 Hermite 成分的 $\rho^d$。
        - 所以相关系数至多为 $\rho$，只有线性函数能达到。
        - 因此输出为高斯时，损失最小的 $h$ 必是 $z$ 的线性函数。下一堂课：是哪些线性映射？`,
    },
    notes: {
      en: 'Ask the room to say each line before it appears. Then give out the hand-out, from the File menu.',
      zh: '每一行出现之前，先请大家说出来。然后从“文件”菜单导出讲义发给大家。',
    },
    reading: {
      en: 'The next class turns this into a theorem, and shows that the linear map must be a rotation or a mirror. The source is Klindt, LeCun and Balestriero, *When Does LeJEPA Learn a World Model?*, arXiv 2605.26379.',
      zh: '下一堂课会把这些整理成一个定理，并证明这个线性映射必定是旋转或镜像。原文见 Klindt、LeCun 与 Balestriero 的 *When Does LeJEPA Learn a World Model?*（arXiv 2605.26379）。',
    },
  },
]
