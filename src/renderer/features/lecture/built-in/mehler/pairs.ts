import { type Plan, raw } from '../common/plan'

const chapter = 'ou'

export const pairs: Plan[] = [
  {
    minutes: 2,
    title: { en: 'The world as a particle on a spring', zh: '把世界看成弹簧上的粒子' },
    chapter,
    settings: { view: 'spring' },
    panels: 'paths equation',
    plays: true,
    footer: false,
    controls: ['stiffness', 'noise'],
    notes: {
      en: 'Each line is one joint angle over time. A spring pulls it home and noise kicks it about. Click for the equation, and read it as a recipe for one short moment. This is the Ornstein–Uhlenbeck process, OU for short.',
      zh: '每条线是一个关节角随时间的变化：弹簧把它拉回原位，噪声把它踢来踢去。点击显示方程，把它当作“一小段时间里怎么做”的步骤来读。这就是 Ornstein–Uhlenbeck 过程，简称 OU 过程。',
    },
    reading: {
      en: raw`This is the **Ornstein–Uhlenbeck (OU) process**. In each short time $dt$, the particle moves a little towards 0 and gets a small random kick. The stiffness $\theta$ sets the pull, and $\sigma$ the kicks. Wherever the particles start, they forget it, and settle into a steady spread.`,
      zh: raw`这就是 **Ornstein–Uhlenbeck（OU）过程**。在每一小段时间 $dt$ 里，粒子向 0 靠近一点，同时受到一次小小的随机扰动。$\theta$ 决定拉力，$\sigma$ 决定扰动。无论从哪里出发，粒子都会忘掉起点，最终保持稳定的分散程度。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'A stiffer spring', zh: '更硬的弹簧' },
    chapter,
    settings: { view: 'spring' },
    step: 30,
    panels: 'paths',
    footer: false,
    question: {
      text: {
        en: raw`Double $\theta$, and keep $\sigma$. In the long run, the variance…`,
        zh: raw`把 $\theta$ 加倍，$\sigma$ 不变。长期来看，方差会……`,
      },
      choices: [
        { en: 'stays the same', zh: '不变' },
        { en: 'halves', zh: '减半' },
        { en: 'falls to 0', zh: '降到 0' },
      ],
      correct: [1],
      answer: {
        en: raw`Noise adds variance at the rate $\sigma^2$. The spring removes it at $2\theta$ times the variance.`,
        zh: raw`噪声以速率 $\sigma^2$ 增加方差，弹簧则以方差的 $2\theta$ 倍的速率把它减小。`,
      },
      labelled: true,
    },
    notes: {
      en: 'Think of a bath with a tap and a drain: the level settles where the two balance.',
      zh: '想象一个一边放水一边漏水的浴缸：水位停在两者平衡的地方。',
    },
    reading: {
      en: raw`The variance settles where the two rates balance, which is at $\sigma^2/2\theta$.`,
      zh: raw`方差停在两个速率相互平衡之处，即 $\sigma^2/2\theta$。`,
    },
  },
  {
    minutes: 2,
    title: { en: 'Where the variance settles', zh: '方差停在哪里' },
    finding: true,
    chapter,
    settings: { view: 'spring' },
    step: 30,
    panels: 'variance histogram standard',
    controls: ['stiffness', 'noise'],
    task: {
      kind: 'goal',
      id: 'stiff-spring',
      text: {
        en: raw`Make the spring stiffer than $\theta=1.5$, and still have the particles settle at variance 1.`,
        zh: raw`让弹簧比 $\theta=1.5$ 更硬，同时使粒子的方差仍然停在 1。`,
      },
      conditions: [
        { quantity: 'theta', is: 'above', value: 1.5, tolerance: 0 },
        { quantity: 'variance', is: 'equal', value: 1, tolerance: 0.03 },
      ],
      hint: {
        en: raw`Choose $\theta$ first, then solve for $\sigma$.`,
        zh: raw`先选定 $\theta$，再解出 $\sigma$。`,
      },
      solution: {
        en: raw`Any $\sigma=\sqrt{2\theta}$ will do, such as $\theta=2$ with $\sigma=2$.`,
        zh: raw`只要 $\sigma=\sqrt{2\theta}$ 即可，例如 $\theta=2$、$\sigma=2$。`,
      },
    },
    notes: {
      en: 'Lines are exact and dots are simulated, here and all day. Click: the long-run shape is Gaussian. Click: from now on we balance the two so that it is the standard Gaussian, and one number is left, the correlation between two looks.',
      zh: '线是精确值，点是模拟值，今天一直如此。点击：长期分布是高斯的。再点击：从现在起让两者平衡，得到标准高斯分布；这样只剩下一个数，即两次观察之间的相关系数。',
    },
    reading: {
      en: raw`In the long run the position is Gaussian, with variance $\sigma^2/2\theta$. From now on we take $\sigma^2=2\theta$, so that the world is a standard Gaussian. Two positions a time $\Delta t$ apart then have correlation $\rho=e^{-\theta\Delta t}$, and $\rho$ is the only number that we still need.`,
      zh: raw`长期来看，位置服从方差为 $\sigma^2/2\theta$ 的高斯分布。从现在起取 $\sigma^2=2\theta$，世界就是标准高斯的。此时相隔 $\Delta t$ 的两个位置的相关系数为 $\rho=e^{-\theta\Delta t}$，往后只需要 $\rho$ 这一个数。`,
    },
  },
  {
    minutes: 1.5,
    title: { en: 'A positive pair is one step', zh: '正样本对就是走一步' },
    text: {
      en: raw`
        Shrink $z$ by the factor $\rho$.

        Then add fresh noise, made from a standard Gaussian $\eta$.`,
      zh: raw`
        先把 $z$ 缩小为 $\rho$ 倍。

        再加上新的噪声，它来自标准高斯变量 $\eta$。`,
    },
    chapter,
    step: 2,
    panels: 'step',
    controls: ['rho'],
    notes: {
      en: 'All the little pulls and kicks between the two pictures add up to this one step. It is exact, not an approximation. With several angles, each takes its own step with the same ρ.',
      zh: '两张图片之间所有微小的拉力和扰动，合起来就是这一步。它是精确的，不是近似。有多个角度时，每个角度各走各的，ρ 相同。',
    },
    reading: {
      en: raw`Adding up all the pulls and kicks over the time $\Delta t$ gives exactly $z'=\rho z+\sqrt{1-\rho^2}\,\eta$. The grey dots are possible partners $z'$ of one $z$. Lower $\rho$, and they drift towards the origin and spread.`,
      zh: raw`把时间 $\Delta t$ 内的所有拉力和扰动累加起来，恰好得到 $z'=\rho z+\sqrt{1-\rho^2}\,\eta$。灰点是同一个 $z$ 可能得到的各个 $z'$。调低 $\rho$，它们会移向原点并散开。`,
    },
  },
  {
    minutes: 2.5,
    title: { en: 'Why that square root?', zh: '为什么是这个平方根？' },
    chapter,
    settings: { view: 'stationarity' },
    panels: 'rule mean variance gaussian covariance',
    controls: ['rho'],
    task: {
      kind: 'number',
      id: 'noise-size',
      text: {
        en: raw`A step is $z'=0.6\,z+c\,\eta$. Which positive $c$ keeps the variance at 1?`,
        zh: raw`某一步为 $z'=0.6\,z+c\,\eta$。正数 $c$ 取多少，方差才保持为 1？`,
      },
      value: 0.8,
      tolerance: 0.005,
      hint: {
        en: 'Variances of independent terms add, and a factor enters squared.',
        zh: '独立项的方差相加，而系数要取平方。',
      },
      solution: {
        en: raw`$0.6^2+c^2=1$, so $c=0.8$.`,
        zh: raw`由 $0.6^2+c^2=1$ 得 $c=0.8$。`,
      },
    },
    notes: {
      en: 'Let the room do each line before you click. Mean, variance and shape all stay as they were: the process is stationary. The last line shows that ρ really is the correlation.',
      zh: '每一行都先让大家算，再点击。均值、方差、形状都保持原样：过程是平稳的。最后一行说明 ρ 确实就是相关系数。',
    },
    reading: {
      en: raw`Shrinking leaves variance $\rho^2$, and the noise puts back $1-\rho^2$. A sum of independent Gaussians is Gaussian, so $z'$ has the very same distribution as $z$. We say that the process is **stationary**. Since the noise is independent of $z$, the covariance of the pair is $\rho$ in each coordinate.`,
      zh: raw`收缩之后方差剩下 $\rho^2$，噪声再补回 $1-\rho^2$。独立高斯变量之和仍是高斯的，所以 $z'$ 与 $z$ 的分布完全相同，我们称这个过程是**平稳**的。噪声与 $z$ 独立，因此样本对在每个坐标上的协方差都是 $\rho$。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'The wrong amount of noise', zh: '噪声不对会怎样' },
    finding: true,
    chapter,
    settings: { view: 'stationarity', gain: 1.6 },
    panels: 'rule+cloud+steps',
    plays: true,
    controls: ['gain'],
    notes: {
      en: 'With too much noise the cloud swells. Slide the noise under 1 and it shrinks. Only one amount holds it still.',
      zh: '噪声太多，点云就膨胀；把噪声滑到 1 以下，它就收缩。只有一个量能让它保持不变。',
    },
    reading: {
      en: 'Scale the noise up or down, and the cloud moves to another size. The two sides of a pair would then have different distributions.',
      zh: '把噪声放大或缩小，点云就会变到另一个大小，样本对两侧的分布也就不再相同。',
    },
  },
  {
    minutes: 1.5,
    title: { en: 'Three properties of a pair', zh: '样本对的三个性质' },
    chapter,
    step: 2,
    panels: 'histogram covariance residual',
    controls: ['rho'],
    notes: {
      en: 'Two of these we have just derived. The third is new: what is left after the shrinking does not depend on where we were. The noise is additive.',
      zh: '前两条刚刚推过。第三条是新的：扣除收缩之后剩下的部分，与原来在哪里无关。也就是说，噪声是加性的。',
    },
    reading: {
      en: raw`The distribution stays put. One number, $\rho$, sets how alike a pair is. And the noise is **additive**: the residual $z'-\rho z$ has the same mean and variance wherever $z$ is. Lines are exact; dots are measured from simulated pairs, with 95% intervals.`,
      zh: raw`分布保持不变；一个数 $\rho$ 决定样本对有多相似；噪声是**加性**的：无论 $z$ 在哪里，残差 $z'-\rho z$ 的均值和方差都一样。线是精确值，点是由模拟样本对测得的，带 95% 区间。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'How alike should a pair be?', zh: '样本对应该有多像？' },
    finding: true,
    chapter,
    settings: { view: 'range' },
    panels: 'pairs practice',
    controls: ['rho'],
    notes: {
      en: 'At 0 a pair shares nothing, and at 1 it is one picture twice. Neither teaches anything. The shaded range is experience, not a theorem.',
      zh: '为 0 时样本对毫无共同之处，为 1 时只是同一张图片看两遍，两者都教不了什么。阴影范围来自经验，不是定理。',
    },
    reading: {
      en: raw`At $\rho=0$ the partner is unrelated, and at $\rho=1$ it is a copy. In both cases every encoder with Gaussian output has the same loss, so nothing can be learned. Experiments usually take 0.8 to 0.95.`,
      zh: raw`$\rho=0$ 时两侧毫不相干，$\rho=1$ 时两侧完全相同。这两种情况下，所有输出为高斯的编码器损失都一样，什么也学不到。实验中通常取 0.8 到 0.95。`,
    },
  },
  {
    minutes: 1.5,
    title: { en: 'In code there are two ways to make a pair', zh: '写成代码，构造样本对有两种办法' },
    chapter,
    settings: { view: 'code' },
    panels: 'code parent siblings reference',
    controls: ['rho'],
    task: {
      kind: 'number',
      id: 'two-children',
      withheld: true,
      text: {
        en: raw`You make pairs as two children of one $z$, and want them to correlate at 0.49. Which $\rho$ goes into the code?`,
        zh: raw`你用同一个 $z$ 的两个子样本构造样本对，希望它们的相关系数为 0.49。代码里的 $\rho$ 应取多少？`,
      },
      value: 0.7,
      tolerance: 0.005,
      hint: { en: 'The way from one child to the other is two steps.', zh: '从一个子样本到另一个，要走两步。' },
      solution: {
        en: raw`$\rho^2=0.49$, so $\rho=0.7$.`,
        zh: raw`由 $\rho^2=0.49$ 得 $\rho=0.7$。`,
      },
    },
    notes: {
      en: 'Ask for the correlation of two children before you show it. This is a common trap when reading training code. Everything today holds for them too, with ρ² in place of ρ.',
      zh: '显示之前，先问两个子样本的相关系数是多少。这是读训练代码时常见的陷阱。今天的一切对它们同样成立，只需把 ρ 换成 ρ²。',
    },
    reading: {
      en: raw`One step is a line of code. Training code often takes the step twice from the same $z$, and pairs the two results. Those are two steps apart, so they correlate at $\rho^2$. They are still an OU pair, so all that follows holds for them, with $\rho^2$ in place of $\rho$.`,
      zh: raw`走一步只需一行代码。训练代码常常从同一个 $z$ 出发走两次，把两个结果配成一对。它们相隔两步，所以相关系数是 $\rho^2$。这仍是一个 OU 样本对，后面的结论都适用，只需把 $\rho$ 换成 $\rho^2$。`,
    },
  },
]
