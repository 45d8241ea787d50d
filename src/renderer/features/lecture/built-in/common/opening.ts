import { raw, spiral, type Untimed } from './plan'

// Every lecture opens with these, at its own pace.

export const arm = (encoder: string) => ({ chapter: 'basics', settings: { view: 'problem', encoder }, footer: false })

export const motivation: Untimed = {
  chapter: 'pixels',
  panels: 'pairs',
  plays: true,
  footer: false,
  title: { en: 'A machine that acts needs a world model', zh: '要行动的机器，需要一个世界模型' },
  text: {
    en: raw`
      - A robot sees pixels. What it must control is angles, places and speeds.
      - A **world model** is its inner description of that hidden state.
      - Nobody labels the pictures: there is only film of the world.
      - **LeJEPA** is a way to learn from such film. When does it find the true state?`,
    zh: raw`
      - 机器人看到的是像素，要控制的却是角度、位置和速度。
      - **世界模型**就是它对这个隐藏状态的内部描述。
      - 没有人给图片打标签：手里只有世界的录像。
      - **LeJEPA** 是一种从录像中学习的方法。它何时能找到真实状态？`,
  },
  notes: {
    en: 'Reach for a cup as you say this. Nobody ever told you the angle of your elbow, and yet you know it. End on the question: it has an exact answer.',
    zh: '边说边伸手去拿杯子：从来没人告诉过你手肘的角度，可你就是知道。以最后的问题收尾，它有一个精确的答案。',
  },
  reading: {
    en: raw`A camera gives a robot thousands of numbers, though only a few things in the scene can really change. To plan, the robot needs those few. LeJEPA belongs to a family called joint-embedding predictive architectures: they learn by comparing their own summaries of related pictures, and never redraw a picture.`,
    zh: raw`相机给机器人成千上万个数，而场景中真正会变的量只有少数几个。要做规划，机器人需要的正是这几个量。LeJEPA 属于“联合嵌入预测架构”这一类方法：它们比较自己对相关图片所作的概括来学习，从不重绘图片。`,
  },
}

export const world: Untimed = {
  ...arm('rotation'),
  title: { en: 'A small world, and what a camera sees of it', zh: '一个小世界，以及相机所见' },
  panels: 'arm z x',
  notes: {
    en: 'Drag the arm. Two angles say everything about it. Click: each dot is one pose, coloured so that we can follow it later. Click: the learner is given only this picture, and never the angles.',
    zh: '拖动机械臂：两个角度就说明了它的一切。点击：每个点是一个姿势，涂上颜色以便追踪。再点击：学习者只拿到这张图片，永远拿不到角度。',
  },
  reading: {
    en: raw`
      Our world is an arm with two joints. Its state $z=(z_1,z_2)$ is the two angles, in units of 34°. We call $z$ the **latent**, because the learner never sees it: it gets only the picture $x$.

      Drag a ring on the arm, and watch its dot move and its picture change.`,
    zh: raw`
      我们的世界是一条有两个关节的机械臂。它的状态 $z=(z_1,z_2)$ 就是这两个角度，以 34° 为单位。学习者永远看不到 $z$，只能得到图片 $x$，所以 $z$ 叫作**潜变量**。

      拖动机械臂上的圆环，看看对应的点如何移动、图片如何变化。`,
  },
}

export const encoder: Untimed = {
  ...arm('untrained'),
  title: { en: 'An encoder sums a picture up', zh: '编码器把图片概括成几个数' },
  text: {
    en: raw`
      An **encoder** $f$ turns each picture $x$ into a few numbers, $h=f(x)$.

      The picture comes from $z$, so we also write $h(z)$.`,
    zh: raw`
      **编码器** $f$ 把每张图片 $x$ 变成少数几个数：$h=f(x)$。

      图片来自 $z$，所以也记作 $h(z)$。`,
  },
  panels: 'x+h',
  notes: {
    en: 'This is a real network, before training. Its output is a small crumpled heap. We want it to spread out into a map of the poses, without ever telling it one angle.',
    zh: '这是一个尚未训练的真实网络，输出是皱巴巴的一小团。我们希望它展开成一张姿势地图，却不告诉它任何一个角度。',
  },
  reading: {
    en: raw`Each dot is the output for one picture, in the colour of that picture’s true state. This network has not been trained, so the colours are in a heap. All our mathematics is about the whole way from $z$ to $h$, through the picture.`,
    zh: raw`点云中的每个点是一张图片的输出，颜色取自该图片的真实状态。这个网络还没训练，所以各种颜色挤成一团。我们要研究的，是从 $z$ 经过图片到 $h$ 的整个映射。`,
  },
}

export const closeness: Untimed = {
  ...arm('rotation'),
  title: { en: 'LeJEPA’s first demand: pairs land close', zh: 'LeJEPA 的第一个要求：样本对要靠近' },
  text: {
    en: raw`
      A **positive pair** is two pictures, taken a moment apart.

      The world has hardly changed, so their outputs should be close.`,
    zh: raw`
      **正样本对**是相隔片刻的两张图片。

      世界几乎没变，所以它们的输出应当彼此靠近。`,
  },
  panels: 'close',
  notes: {
    en: 'Pairs are free: any film is full of them. Each segment joins the two outputs of one pair.',
    zh: '样本对是免费的：任何录像里都有的是。每条线段连接一对样本的两个输出。',
  },
  reading: {
    en: raw`Neighbouring frames of a film show nearly the same state, and knowing that needs no label. Each segment joins the outputs for two such frames. Training tries to make the segments short.`,
    zh: raw`录像中相邻的两帧显示几乎相同的状态，知道这一点并不需要标签。每条线段连接这样两帧的输出，训练就是设法让这些线段变短。`,
  },
}

export const gaussian: Untimed = {
  ...arm('rotation'),
  title: { en: 'The second demand: a standard Gaussian', zh: '第二个要求：标准高斯分布' },
  text: {
    en: raw`
      Together, the outputs must be a **standard Gaussian**, written $\mathcal N(0,I)$.

      Its coordinates are independent bell curves, with mean 0 and variance 1.`,
    zh: raw`
      全部输出合起来必须服从**标准高斯分布**，记作 $\mathcal N(0,I)$。

      它的各坐标相互独立，都是均值为 0、方差为 1 的钟形曲线。`,
  },
  panels: 'gaussian',
  notes: {
    en: 'This forbids the lazy answer of sending every picture to one point. The three checks will come back: they test the mean, the covariance and the shape.',
    zh: '这就排除了把所有图片映到同一点的偷懒办法。这三项检查后面还会出现：分别检验均值、协方差和形状。',
  },
  reading: {
    en: raw`The first demand alone is met by sending every picture to one point, which is called **collapse**. So LeJEPA also fixes the shape and size of the whole cloud. That is all that it asks: neither demand mentions $z$.`,
    zh: raw`只有第一个要求的话，把所有图片映到同一点就能满足，这叫作**坍缩**。所以 LeJEPA 还规定了整团点云的形状和大小。它的要求仅此两条，而且都没有提到 $z$。`,
  },
}

export const loss: Untimed = {
  title: { en: 'The alignment loss', zh: '对齐损失' },
  headline: {
    en: raw`How far apart do a state $z$ and its partner $z'$ land?`,
    zh: raw`状态 $z$ 和与它配对的 $z'$，落点相距多远？`,
  },
  chapter: 'basics',
  settings: { view: 'loss' },
  map: spiral,
  panels: 'pairs images loss',
  footer: false,
  controls: ['a'],
  notes: {
    en: 'Each segment joins the true states of one pair. Click: the same pairs, after a map that swirls the plane. Click: square the lengths and average. That is the alignment loss. Slide the strength of the swirl to 0, and the segments relax.',
    zh: '每条线段连接一对样本的真实状态。点击：同样的样本对，经过一个把平面卷起来的映射。再点击：把长度平方再取平均，就是对齐损失。把螺旋强度滑到 0，线段就松弛下来。',
  },
  reading: {
    en: raw`
      A segment joins each state $z$ to its partner $z'$, a moment later. The **alignment loss** $L$ is the mean squared length of the segments after the map. Here $\mathbb E$ is the average over all pairs.

      This map, the **spiral**, swirls the plane. It turns each circle about the origin by its own angle, so the cloud stays a standard Gaussian. Change its strength, and find where $L$ is least.`,
    zh: raw`
      每条线段连接状态 $z$ 和片刻之后的状态 $z'$。**对齐损失** $L$ 是映射之后线段长度平方的均值。这里 $\mathbb E$ 表示对所有样本对取平均。

      这个映射叫作**螺旋**，它把绕原点的每个圆各转一个角度，所以点云始终是标准高斯分布。改变它的强度，找出 $L$ 最小的位置。`,
  },
}

/** A rotated cloud, to stand beside a summary. */
export const rotatedCloud = { settings: { shape: 'cube' }, panels: 'h', footer: false }

export const training: Untimed = {
  title: { en: 'Training, live', zh: '现场训练' },
  finding: true,
  chapter: 'pixels',
  settings: { view: 'train' },
  panels: 'mosaic',
  plays: true,
  footer: false,
  controls: ['train'],
  notes: {
    en: 'Nothing is recorded: this computer is training a network from scratch, with the two demands and no angles. Each picture sits where the encoder puts it. Watch the heap unfold into a grid of poses.',
    zh: '这不是录像：这台电脑正在从零训练一个网络，只用那两个要求，不用任何角度。每张图片放在编码器给它的位置上。看这一团如何展开成姿势的网格。',
  },
  reading: {
    en: raw`**Train** has your own device train a real network, on pairs of pictures of the arm. It is given the two demands and no angles. Each small picture sits at its output $h$; we use the true angles only to colour the dots, and to judge the result in the headline.`,
    zh: raw`**开始训练**会让你自己的设备用机械臂的图片对训练一个真实的网络。它只得到那两个要求，得不到任何角度。每张小图放在它的输出 $h$ 处；真实角度只用来给点上色，以及在标题中评判结果。`,
  },
}
