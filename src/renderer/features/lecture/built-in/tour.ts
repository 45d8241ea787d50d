import { arm, closeness, encoder, gaussian, loss, motivation, rotatedCloud, training, world } from './common/opening'
import { type Plan, raw } from './common/plan'

export const tour: Plan[] = [
  {
    minutes: 0.25,
    isTitle: true,
    title: { en: 'Why the best encoder is a rotation', zh: '为什么最优编码器是一个旋转' },
    text: { en: 'A five-minute tour', zh: '五分钟导览' },
    notes: {
      en: 'One idea and no proof. Every figure is computed as you watch, and can be dragged.',
      zh: '只讲一个想法，不作证明。每张图都是现场计算的，也都可以拖动。',
    },
    reading: {
      en: 'Can a machine find out how its world works from pictures alone? This tour shows one case where it provably can. Every figure is live, so drag whatever looks as if it might move. Point at or tap a symbol to see what it means.',
      zh: '机器能只凭图片弄清世界是怎么回事吗？这个导览展示一种可以证明它做得到的情形。每张图都是活的，看起来能动的东西都可以拖一拖。指向或轻点一个符号，就能看到它的含义。',
    },
  },
  { ...motivation, minutes: 0.5 },
  { ...world, minutes: 0.5 },
  { ...encoder, minutes: 0.25 },
  { ...closeness, minutes: 0.25 },
  { ...gaussian, minutes: 0.25 },
  {
    minutes: 0.5,
    ...arm('scrambled'),
    title: { en: 'A swirled map of the world', zh: '一张被卷起来的世界地图' },
    panels: 'z+h',
    question: {
      text: {
        en: 'This output is a standard Gaussian too, but swirled. Which demand objects?',
        zh: '这个输出也是标准高斯分布，只是被卷了起来。哪个要求会反对它？',
      },
      choices: [
        { en: 'Pairs land close', zh: '样本对要靠近' },
        { en: 'A standard Gaussian', zh: '标准高斯分布' },
        { en: 'Neither', zh: '都不会' },
      ],
      correct: [0],
      answer: { en: 'The swirl pulls neighbours apart.', zh: '螺旋把相邻的点拉开了。' },
      labelled: true,
    },
    notes: {
      en: 'Take a quick vote. Without the colours the two clouds could not be told apart, so only the pairs can notice.',
      zh: '快速表决一下。去掉颜色，两团点云无法区分，所以只有样本对能察觉差别。',
    },
    reading: {
      en: raw`Without their colours, the two clouds look the same. But follow the grid: states that were neighbours in $z$ have been dragged apart in $h$. A robot that planned a straight move on this map would wave its arm about.`,
      zh: raw`去掉颜色，两团点云看起来一样。可是看看网格：在 $z$ 中相邻的状态，到了 $h$ 中被拉开了。机器人若在这张地图上规划一条直线，手臂就会来回乱晃。`,
    },
  },
  { ...loss, minutes: 0.5 },
  {
    minutes: 0.5,
    title: { en: 'Fine patterns fade first', zh: '越细的图案褪得越快' },
    headline: {
      en: raw`Paint the states with a pattern $\mathrm{he}_d$ of degree $d$, and let them wander`,
      zh: raw`给各状态涂上 $d$ 阶图案 $\mathrm{he}_d$，再让它们游走`,
    },
    chapter: 'hermite',
    settings: { view: 'time' },
    speed: 0.6,
    panels: 'degree-1+degree-3+degree-6',
    plays: true,
    footer: false,
    notes: {
      en: 'This is the whole reason. Any function is a mixture of these patterns, and the higher degrees are forgotten sooner. To change slowly, be linear.',
      zh: '原因全在这里。任何函数都是这些图案的混合，而阶数越高忘得越快。想变得慢，就得是线性的。',
    },
    reading: {
      en: raw`The patterns are **Hermite polynomials**, and degree 1 is linear. Every function of finite variance is a mixture of them. As the points wander, the fine stripes blur in a few steps, while the one straight cut lasts. An encoder that wants pairs to agree must therefore drop every pattern but the linear one.`,
      zh: raw`这些图案是 **Hermite 多项式**，1 阶的就是线性函数。任何方差有限的函数都是它们的混合。点在游走时，细条纹几步之内就模糊了，而那一刀直切的分界却能保持很久。所以，编码器要让样本对一致，就只能留下线性的图案。`,
    },
  },
  {
    minutes: 0.5,
    title: {
      en: 'Linear lasts longest, so the best encoder only turns the world',
      zh: '线性的保持最久，所以最优编码器只是把世界转一下',
    },
    text: {
      en: raw`
        Let $z$ be a standard Gaussian that wanders in this way.

        Then the best $h$ with Gaussian output is $Qz$, where the matrix $Q$ is a **rotation**, perhaps with a mirror.`,
      zh: raw`
        设 $z$ 服从标准高斯分布，并且如此游走。

        那么在输出为高斯的 $h$ 中，最优的是 $Qz$，其中矩阵 $Q$ 是一个**旋转**，可能再加一次镜像。`,
    },
    ...rotatedCloud,
    controls: ['angle'],
    notes: {
      en: 'Linear, because of the fading; a rotation, because the cloud must stay round. Drag the cloud. Every rotation is equally good, and every one keeps all lengths and angles.',
      zh: '因为褪色，所以是线性的；因为点云必须是圆的，所以是旋转。拖动点云：每个旋转都一样好，也都保持全部长度和角度。',
    },
    reading: {
      en: raw`This is Theorem 1 of Klindt, LeCun and Balestriero. Fading makes the best map linear, and the only linear maps that keep the cloud a standard Gaussian are rotations and mirrors. Drag the cloud to change $Q$: lengths and angles never change.`,
      zh: raw`这就是 Klindt、LeCun 与 Balestriero 的定理 1。褪色使最优映射成为线性的；而能让点云保持标准高斯的线性映射，只有旋转和镜像。拖动点云来改变 $Q$：长度和角度始终不变。`,
    },
  },
  { ...training, minutes: 0.5 },
  {
    minutes: 0.5,
    title: { en: 'Summary', zh: '小结' },
    ...arm('rotation'),
    panels: 'x+h',
    text: {
      en: raw`
        - LeJEPA asks that pairs land close, and that the output be a standard Gaussian.
        - In a Gaussian world that wanders, linear functions change most slowly.
        - So its best encoder gives the true state, turned or mirrored: a world model, with no labels.`,
      zh: raw`
        - LeJEPA 要求样本对靠近，并且输出服从标准高斯分布。
        - 在随机游走的高斯世界里，线性函数变化得最慢。
        - 所以最优编码器给出的就是转动或镜像后的真实状态：不用标签，就得到了世界模型。`,
    },
    notes: {
      en: 'The two 50-minute classes in the Lecture menu earn each of these lines.',
      zh: '“讲座”菜单里的两堂 50 分钟的课，会把这几句话逐一讲透。',
    },
    reading: {
      en: 'Mehler Lab has two 50-minute classes that prove all this, with exercises. Or open the lab and try to beat the rotation with a map of your own.',
      zh: 'Mehler Lab 内置两堂 50 分钟的课，会证明以上全部内容，并配有习题。你也可以打开实验室，试试用自己的映射胜过旋转。',
    },
  },
]
