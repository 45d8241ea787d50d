import { arm, closeness, encoder, gaussian, loss, motivation, world } from '../common/opening'
import { type Plan, raw, spiral } from '../common/plan'

export const introduction: Plan[] = [
  {
    minutes: 0.5,
    isTitle: true,
    title: { en: 'What noise forgets first', zh: '噪声最先抹去什么' },
    text: {
      en: 'The Ornstein–Uhlenbeck process and Mehler’s formula',
      zh: 'Ornstein–Uhlenbeck 过程与 Mehler 公式',
    },
    notes: {
      en: 'The room needs linear algebra and basic probability, and nothing else. Six exercises are in the hand-out.',
      zh: '听众只需要线性代数和基础概率。讲义里有六道习题。',
    },
    reading: {
      en: 'You need only linear algebra and basic probability. Every figure is live, and six exercises come along the way. Point at or tap a symbol to see what it means.',
      zh: '你只需要线性代数和基础概率。每张图都是活的，途中有六道习题。指向或轻点一个符号，就能看到它的含义。',
    },
  },
  { ...motivation, minutes: 1.5 },
  { ...world, minutes: 1.5 },
  { ...encoder, minutes: 1 },
  { ...closeness, minutes: 1 },
  {
    minutes: 1,
    title: { en: 'Is one demand enough?', zh: '一个要求够吗？' },
    text: { en: 'So far we only ask that pairs land close.', zh: '到目前为止，我们只要求样本对彼此靠近。' },
    question: {
      text: { en: 'Which encoder does that best?', zh: '哪个编码器做得最好？' },
      choices: [
        { en: 'One that finds the true angles', zh: '能找出真实角度的' },
        { en: 'One that copies the pixels', zh: '照抄像素的' },
        { en: 'One that ignores the picture', zh: '完全不看图片的' },
      ],
      correct: [2],
      answer: {
        en: 'A constant output puts every pair at distance 0, and knows nothing. This is **collapse**.',
        zh: '常数输出让每对样本的距离都是 0，却什么也不知道。这叫作**坍缩**。',
      },
    },
    notes: {
      en: 'Vote first. Then ask how they would forbid the cheat.',
      zh: '先表决，再问大家会怎样禁止这种作弊。',
    },
    reading: {
      en: 'An optimiser finds the easiest way to meet a demand, not the way that we had in mind. Something has to keep the outputs spread out.',
      zh: '优化算法找到的是满足要求的最省事的办法，而不是我们心里想的那个。必须有某种东西让输出保持分散。',
    },
  },
  { ...gaussian, minutes: 1 },
  {
    minutes: 1.5,
    ...arm('scrambled'),
    title: { en: 'Why recovering the state matters', zh: '为什么要恢复真实状态' },
    finding: true,
    panels: 'z+h plan',
    controls: ['encoder'],
    notes: {
      en: 'This encoder meets the second demand perfectly, and is no good for planning. Click: plan a straight line on its map, and the arm goes the long way round.',
      zh: '这个编码器完美地满足第二个要求，却没法用来规划。点击：在它的地图上规划一条直线，机械臂就会绕远路。',
    },
    reading: {
      en: raw`A robot plans in $h$, since that is all it has. The simplest plan is a straight line from start to goal. If $h$ is a swirled copy of $z$, that line is a detour in the world. Choose each encoder in turn, and compare the motions.`,
      zh: raw`机器人手里只有 $h$，所以只能在 $h$ 中规划。最简单的规划是从起点到目标的直线。如果 $h$ 是被卷起来的 $z$，这条直线在真实世界里就是一段弯路。依次选择各个编码器，比较机械臂的动作。`,
    },
  },
  {
    minutes: 0.5,
    ...arm('rotation'),
    title: { en: 'What we hope for', zh: '我们希望得到什么' },
    finding: true,
    panels: 'z+h+plan',
    notes: {
      en: 'A turned map is as good as the true one: straight stays straight. Only the first demand can tell this encoder from the last, so we must measure it.',
      zh: '转过的地图和真地图一样好用：直线仍是直线。能把它和上一个编码器区分开的只有第一个要求，所以得把这个要求量化。',
    },
    reading: {
      en: raw`If $h$ is only $z$ turned, straight lines stay straight. This encoder and the swirled one have the same Gaussian output, so only the pairs can tell them apart.`,
      zh: raw`如果 $h$ 只是转了一下的 $z$，直线就仍是直线。这个编码器与卷起来的那个有相同的高斯输出，所以只有样本对能区分它们。`,
    },
  },
  { ...loss, minutes: 1.5 },
  {
    minutes: 0.5,
    title: {
      en: 'Does every bend that keeps the cloud Gaussian raise the loss?',
      zh: '保持点云为高斯的弯曲，都会抬高损失吗？',
    },
    chapter: 'basics',
    settings: { view: 'loss' },
    map: spiral,
    panels: 'images',
    footer: false,
    text: {
      en: raw`
        1. Where do pairs come from?
        2. What does one step do to a function?
        3. Which functions change least?`,
      zh: raw`
        1. 样本对从哪里来？
        2. 走一步，函数会怎样？
        3. 哪些函数变化最小？`,
    },
    notes: { en: 'These are the three parts of today.', zh: '这就是今天的三个部分。' },
    reading: {
      en: 'One swirl raised the loss. To show that every such bend does, we need a model of how the world moves between the two pictures of a pair.',
      zh: '一种螺旋抬高了损失。要说明任何这样的弯曲都会如此，就需要一个模型，描述世界在一对图片之间如何运动。',
    },
  },
]
