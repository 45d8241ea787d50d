import { type Plan, raw } from '../common/plan'

export const meaning: Plan[] = [
  {
    minutes: 0.5,
    title: { en: 'Train it twice', zh: '训练两次' },
    text: {
      en: 'Two teams train on the same world. Both get standard Gaussian output, and both reach the floor.',
      zh: '两个团队在同一个世界上训练，输出都是标准高斯的，并且都达到了下界。',
    },
    question: {
      text: { en: 'What must be true of their outputs?', zh: '他们的输出之间必定是什么关系？' },
      choices: [
        { en: 'They are equal', zh: '完全相等' },
        { en: 'They differ at most by a rotation or a mirror', zh: '至多相差一个旋转或镜像' },
        { en: 'Nothing: they need not be related', zh: '未必有任何关系' },
      ],
      correct: [1],
      answer: {
        en: raw`Each has its own $Q$, and nothing in the data prefers one.`,
        zh: raw`各有各的 $Q$，数据并不偏爱其中任何一个。`,
      },
    },
    notes: {
      en: 'Vote. Then ask whether a cleverer method could remove the rotation too.',
      zh: '先表决，再问：更巧妙的方法能不能把这个旋转也消除掉？',
    },
    reading: {
      en: raw`The theorem says that $h=Qz$ for some $Q$, and not for which. The next pages ask how much that leaves open.`,
      zh: raw`定理只说存在某个 $Q$ 使 $h=Qz$，没有说是哪一个。接下来几页讨论这还留下多少不确定性。`,
    },
  },
  {
    minutes: 1.5,
    title: { en: 'What “identifiable” means', zh: '“可识别”是什么意思' },
    headline: {
      en: raw`Grades of “identifiable”: $P$ reorders and flips axes, $Q$ turns them`,
      zh: raw`“可识别”的几种程度：$P$ 重排、翻转坐标轴，$Q$ 转动它们`,
    },
    chapter: 'proof',
    settings: { view: 'kinds' },
    panels: 'exact permutation rotation nonlinear',
    notes: {
      en: 'We did not get z itself, nor its axes in some order, which is what independent component analysis aims for. The first three losses tie, so no more is possible. What survives is all of the geometry.',
      zh: '我们得到的不是 z 本身，也不是换了次序的各坐标轴（那是独立成分分析的目标）。前三个损失相同，所以不可能做得更好。保留下来的是全部几何结构。',
    },
    reading: {
      en: raw`A state is **identifiable** if observations alone pin it down. That comes in grades: exactly; up to reordering and flipping the axes by a matrix $P$, as independent component analysis (ICA) hopes; or up to an orthogonal $Q$. The last is what we proved, and is a strong form of **linear identifiability**.`,
      zh: raw`如果仅凭观测就能确定状态，就说它是**可识别**的。这有不同的程度：完全确定；至多相差一个重排、翻转坐标轴的矩阵 $P$，这是独立成分分析（ICA）的目标；或至多相差一个正交矩阵 $Q$。我们证明的是最后一种，它是**线性可识别性**的一种较强形式。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'Every rotation ties', zh: '所有旋转并列' },
    finding: true,
    settings: { view: 'ball' },
    panels: 'ball+h ties kept',
    controls: ['random'],
    task: {
      kind: 'choice',
      id: 'what-is-kept',
      text: {
        en: raw`You have $h=Qz$, but do not know $Q$. Which of these can you still work out?`,
        zh: raw`你得到了 $h=Qz$，却不知道 $Q$。下面哪些量仍然可以算出来？`,
      },
      choices: [
        { en: 'The distance between two states', zh: '两个状态之间的距离' },
        {
          en: raw`The first coordinate $z_1$`,
          zh: raw`第一个坐标 $z_1$`,
        },
        { en: 'The inner product of two states', zh: '两个状态的内积' },
        { en: 'In a 2D world, whether a loop runs clockwise', zh: '在二维世界里，一条回路是不是顺时针的' },
      ],
      correct: [0, 2],
      hint: {
        en: raw`$Q$ may include a mirror.`,
        zh: raw`$Q$ 可能包含镜像。`,
      },
      solution: {
        en: raw`$Q^\top Q=I$ keeps inner products, and so distances. A turn mixes the coordinates, and a mirror reverses a loop.`,
        zh: raw`$Q^\top Q=I$ 保持内积，从而保持距离。转动会混合各坐标，镜像会使回路反向。`,
      },
    },
    notes: {
      en: 'Each dot in the ball is one rotation. Click: all have the same loss. A round cloud has no preferred axes, so no method could find them. Click: but lengths, inner products and neighbours are all kept, which the shear and the twist cannot say.',
      zh: '球里的每个点是一个旋转。点击：它们的损失都相同。圆的点云没有特殊的轴，所以任何方法都找不出它们。点击：但长度、内积和近邻全都保留了，错切和扭转就做不到。',
    },
    reading: {
      en: 'Each dot in the ball is one rotation: its direction is the axis, and its distance from the middle is the angle. A rotated standard Gaussian is a standard Gaussian, and rotated pairs are OU pairs. So the data cannot say which way the axes point, or tell left from right. We lose nothing else: lengths, inner products and nearest neighbours are all as they were.',
      zh: '球里的每个点是一个旋转：方向是转轴，到球心的距离是转角。标准高斯分布转动之后仍是标准高斯分布，OU 样本对转动之后仍是 OU 样本对，所以数据无法告诉我们坐标轴朝向何处，也分不出左右。除此之外什么也没丢：长度、内积和最近邻都保持原样。',
    },
  },
  {
    minutes: 0.5,
    title: { en: 'One turn after another', zh: '转一次，再转一次' },
    finding: true,
    settings: { view: 'compose' },
    panels: 'moves+listed+product+reversed+reverse-product',
    controls: ['cells'],
    task: {
      kind: 'goal',
      id: 'commuting-turns',
      text: {
        en: raw`Change the axis or the angle of a move, so that $Q_2Q_1=Q_1Q_2$. Each must turn by more than 10°.`,
        zh: raw`修改变换的转轴或角度，使 $Q_2Q_1=Q_1Q_2$。每个变换转过的角度都要大于 10°。`,
      },
      conditions: [
        { quantity: 'commute', is: 'equal', value: 1, tolerance: 0 },
        { quantity: 'smallest-move', is: 'above', value: 10, tolerance: 0 },
      ],
      hint: { en: 'In a plane, the order of two turns never matters.', zh: '在平面里，两次转动的次序从来无关紧要。' },
      solution: {
        en: 'Give both turns the same axis. Two half turns about perpendicular axes work too.',
        zh: '让两次转动绕同一根轴即可。绕互相垂直的两根轴各转半圈也可以。',
      },
    },
    notes: {
      en: 'A turn of a turn is a turn, so two best encoders differ by one more. Try it with a book: the order matters, though the loss cannot tell.',
      zh: '转动再转动还是转动，所以两个最优编码器之间也只差一个转动。拿一本书试试：次序是有影响的，只是损失分辨不出来。',
    },
    reading: {
      en: raw`A product of orthogonal matrices is orthogonal. So two training runs that both succeed differ by just one more $Q$. Their order usually matters, as the letters on the cubes show, but both products have the same loss. Choose a move by its card, and change its axis $u$ and angle $\theta$.`,
      zh: raw`正交矩阵的乘积仍是正交矩阵，所以两次都成功的训练，结果之间也只差一个 $Q$。从立方体上的字母可以看出，相乘的次序通常有影响，但两种乘积的损失相同。点选一个变换的卡片，就可以修改它的转轴 $u$ 和角度 $\theta$。`,
    },
  },
  {
    minutes: 1,
    title: {
      en: raw`Planning from a start $A$ to a goal $B$`,
      zh: raw`从起点 $A$ 到目标 $B$ 的规划`,
    },
    chapter: 'assumptions',
    settings: { view: 'planning' },
    panels: 'rotation bent',
    controls: ['bend'],
    notes: {
      en: 'Why be content with a rotation? Because a plan made in h is then just as good in the world. Click: under a swirl, the same plan is a detour. Drag the ends.',
      zh: '为什么得到旋转就够了？因为这时在 h 中做的规划，在真实世界里同样好。点击：在螺旋之下，同样的规划就成了弯路。可以拖动两个端点。',
    },
    reading: {
      en: raw`Plan a straight line in $h$, and see what it means in the world. Under a rotation it is the shortest way. Under a swirl it is usually longer. Drag $A$ and $B$.`,
      zh: raw`在 $h$ 中规划一条直线，再看它在真实世界里是什么样子。在旋转之下它就是最短路径，在螺旋之下则通常更长。拖动 $A$ 和 $B$ 试试。`,
    },
  },
  {
    minutes: 1.5,
    title: {
      en: raw`Control by LQR, in a system with matrices $A$ and $B$`,
      zh: raw`用 LQR 控制一个矩阵为 $A$、$B$ 的系统`,
    },
    chapter: 'assumptions',
    settings: { view: 'lqr' },
    panels: 'problem paths+seen costs',
    footer: false,
    controls: ['seen', 'oneAxis'],
    notes: {
      en: 'LQR is the standard way to steer a linear system; here A and B are its matrices. Solve it once with z and once with h: the same path, at the same cost. That needs a cost that treats all directions alike. Make it count one axis only, and steering by h costs more.',
      zh: 'LQR 是控制线性系统的标准方法，这里的 A 和 B 是系统的矩阵。分别用 z 和 h 求解：路径相同，代价也相同。前提是代价对各方向一视同仁。若只计一根轴，按 h 控制的代价就更高。',
    },
    reading: {
      en: raw`The **linear–quadratic regulator (LQR)** is the cheapest way to steer a linear system to 0, when both distance and effort cost their squares. A controller that sees only $h=Qz$, and knows how $h$ moves, finds the very same pushes, so long as the cost does not single out an axis. Switch that on, or choose a shear or a spiral, and it pays more.`,
      zh: raw`当距离和用力都按平方计价时，把线性系统引向 0 的最省办法就是**线性二次型调节器（LQR）**。只要代价不偏向某根轴，只看得到 $h=Qz$、并且知道 $h$ 如何运动的控制器也会给出完全相同的推力。若让代价偏向一根轴，或换成错切、螺旋，它就要多付代价。`,
    },
  },
]
