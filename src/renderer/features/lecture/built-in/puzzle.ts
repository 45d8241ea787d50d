import { builtInSlide, twist, untwisted } from './slide'

// The strip shows every title beside the quiz, so no title says which cloud is which.

/** The Hermite table waits until the polynomials have been introduced. */
const panels = { shown: ['z', 'map', 'h', 'loss'] }

export const puzzle = [
  builtInSlide({
    minutes: 2,
    title: { en: 'Which is linear? Cloud A', zh: '哪个是线性的？点云 A' },
    panels,
    notes: {
      en: 'On the left is the true state of a world, z. On the right is what an encoder makes of it. We ask one thing of the encoder so far: its output must be a standard Gaussian. The three lamps say that it is. Call this cloud A, and ask everyone to remember it.',
      zh: '左边是世界的真实状态 z，右边是编码器给出的结果。目前我们对编码器只有一个要求：输出必须是标准高斯分布。三盏灯说明它做到了。把这团点云叫作 A，请大家记住它的样子。',
    },
    settings: { quiz: true, quizName: 'A', coloured: false },
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'Which is linear? Cloud B', zh: '哪个是线性的？点云 B' },
    panels,
    notes: {
      en: 'A second encoder, and again every lamp is green. One of the two is linear and the other scrambles the world. Take a vote. No test on the output alone can decide: both clouds have exactly the same law.',
      zh: '换第二个编码器，三盏灯依然全绿。两者之中，一个是线性的，另一个把世界打乱了。请大家表决。只看输出，任何检验都分不出来：两团点云的分布完全相同。',
    },
    map: twist,
    settings: { quiz: true, quizName: 'B', coloured: false },
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'The answer, in colour', zh: '用颜色揭晓答案' },
    panels,
    notes: {
      en: 'Now each point wears the colour of its z. B is a twist: it turns every layer by its own angle, so the cube is wrung like a towel. One number does notice: the alignment loss, the squared distance between the two views of a pair. Ask what it will do as the twist is let go.',
      zh: '现在每个点都带上了自己 z 的颜色。B 是一个扭转：它把每一层转过不同的角度，立方体像毛巾一样被拧了起来。有一个数察觉到了这一点：对齐损失，即一对视图之间距离的平方。问问大家：松开扭转时，它会怎样变化？',
    },
    map: twist,
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'Let the twist go', zh: '松开扭转' },
    panels,
    notes: {
      en: 'The lamps stayed green all the way, while the loss fell to the blue line. Slide a back and forth: any twist at all raises the loss, and nothing takes it under the line.',
      zh: '三盏灯一路都是绿的，而损失降到了蓝线上。来回滑动 a：只要有一点扭转，损失就会升高，怎么也到不了蓝线以下。',
    },
    map: untwisted,
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'The other cloud, and the theorem', zh: '另一团点云，以及今天的定理' },
    panels,
    notes: {
      en: 'A is a rotation, and this is today’s claim. Among maps with standard Gaussian output, those with the least alignment loss are exactly the rotations and mirrors. Drag the right cloud: Q changes and the loss does not. We will earn the reason step by step.',
      zh: 'A 是一个旋转。这就是今天要证明的结论：在输出为标准高斯的映射中，对齐损失最小的恰好是旋转和镜像。拖动右侧点云，Q 在变，损失不变。其中的原因，我们一步一步讲清楚。',
    },
    plays: true,
  }),
]
