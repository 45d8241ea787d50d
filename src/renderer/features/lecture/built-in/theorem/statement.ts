import { closeness, encoder, gaussian, loss, motivation, world } from '../common/opening'
import { type Plan, raw, twist } from '../common/plan'

// The strip shows every title beside the quiz, so no title says which cloud is which.
const quiz = (quizName: string) => ({
  finding: true,
  settings: { quiz: true, quizName, coloured: false },
  panels: 'z+map+h+loss',
  footer: false,
})

export const statement: Plan[] = [
  {
    minutes: 0.5,
    isTitle: true,
    title: { en: 'When does LeJEPA learn a world model?', zh: 'LeJEPA 何时能学到世界模型？' },
    text: { en: 'Linear identifiability: the theorem and its proof', zh: '线性可识别性：定理及其证明' },
    notes: {
      en: 'The first minutes repeat what is needed from the class on Mehler’s formula, so this one can be given alone. Six exercises are in the hand-out.',
      zh: '开头几分钟会复习 Mehler 公式那堂课中用得到的内容，所以本课可以单独讲。讲义里有六道习题。',
    },
    reading: {
      en: 'This class proves Theorem 1 of Klindt, LeCun and Balestriero (arXiv 2605.26379), and repeats what it needs from the class on Mehler’s formula. Six exercises come along the way. Point at or tap a symbol to see what it means.',
      zh: '本课证明 Klindt、LeCun 与 Balestriero 的定理 1（arXiv 2605.26379），并复习 Mehler 公式那堂课中用得到的内容。途中有六道习题。指向或轻点一个符号，就能看到它的含义。',
    },
  },
  { ...motivation, minutes: 1 },
  { ...world, minutes: 1 },
  { ...encoder, minutes: 0.5 },
  { ...closeness, minutes: 0.5 },
  { ...gaussian, minutes: 0.5 },
  { ...loss, minutes: 1 },
  {
    minutes: 1.5,
    title: { en: 'How our world moves', zh: '我们的世界如何运动' },
    text: {
      en: raw`
        The state $z$ is $n$ numbers, from a standard Gaussian.

        One **OU step** shrinks it by $\rho$, the correlation of the pair, and adds fresh noise $\eta$.`,
      zh: raw`
        状态 $z$ 由 $n$ 个数组成，服从标准高斯分布。

        一步 **OU 转移**把它缩小为 $\rho$ 倍（$\rho$ 是样本对的相关系数），再加上新的噪声 $\eta$。`,
    },
    chapter: 'ou',
    settings: { view: 'stationarity' },
    panels: 'rule+cloud',
    plays: true,
    controls: ['rho'],
    notes: {
      en: 'OU stands for Ornstein–Uhlenbeck: a particle on a spring. Every point moves, and the cloud stays the same.',
      zh: 'OU 是 Ornstein–Uhlenbeck 的缩写，说的是弹簧上的粒子。每个点都在动，点云却保持不变。',
    },
    reading: {
      en: raw`This is the Ornstein–Uhlenbeck (OU) step. Shrinking leaves variance $\rho^2$ and the noise adds $1-\rho^2$, so the partner $z'$ is a standard Gaussian again. Near $\rho=1$ a pair is nearly one point; at $\rho=0$ its sides are unrelated.`,
      zh: raw`这就是 Ornstein–Uhlenbeck（OU）转移。收缩后方差剩下 $\rho^2$，噪声补上 $1-\rho^2$，所以 $z'$ 仍服从标准高斯分布。$\rho$ 接近 1 时，样本对几乎是同一个点；$\rho=0$ 时，两侧毫不相干。`,
    },
  },
  {
    minutes: 0.5,
    ...quiz('A'),
    title: { en: 'Which is linear? Cloud A', zh: '哪个是线性的？点云 A' },
    notes: {
      en: 'Now the world has three numbers. Here is one encoder, without the colours. All three checks are green. Ask everyone to remember its cloud.',
      zh: '现在世界由三个数描述。这是一个编码器，颜色已经去掉。三项检查全是绿的。请大家记住它的点云。',
    },
    reading: {
      en: 'Now the world has three numbers, and the colours are gone. This encoder passes all three checks of the Gaussian demand. So does the one on the next page. One of the two is linear, and the other scrambles the world.',
      zh: '现在世界由三个数描述，颜色也去掉了。这个编码器通过了高斯要求的全部三项检查，下一页的那个也一样。两者之中，一个是线性的，另一个把世界打乱了。',
    },
  },
  {
    minutes: 1.5,
    ...quiz('B'),
    title: { en: 'Which is linear? Cloud B', zh: '哪个是线性的？点云 B' },
    map: twist,
    notes: {
      en: 'A second encoder, and again every check is green. One of the two is linear. Take a vote. No test of the output alone can decide: both clouds have exactly the same distribution.',
      zh: '换第二个编码器，三项检查依然全绿。两者之中有一个是线性的，请大家表决。只看输出，任何检验都分不出来：两团点云的分布完全相同。',
    },
    reading: {
      en: 'Look as long as you like, and make a guess. No test of the outputs alone can do better than a coin, because the two clouds have exactly the same distribution.',
      zh: '想看多久都行，然后猜一猜。只看输出，任何检验都不会比抛硬币更准，因为两团点云的分布完全相同。',
    },
  },
  {
    minutes: 1,
    title: { en: 'The answer, in colour', zh: '用颜色揭晓答案' },
    text: {
      en: raw`
        B was a **twist**: $R$ turns each layer of the cloud by its own angle, at the strength $a$.

        Only the loss notices.`,
      zh: raw`
        B 是一个**扭转**：$R$ 把点云的每一层各转一个角度，强度为 $a$。

        只有损失察觉到了。`,
    },
    map: twist,
    panels: 'h loss',
    controls: ['a'],
    notes: {
      en: 'The cube is wrung like a towel. Click: the checks are green, but the loss is far above the blue line. Ask what it will do as the twist is let go.',
      zh: '立方体像毛巾一样被拧了起来。点击：三项检查是绿的，损失却远高于蓝线。问问大家：松开扭转时，它会怎样变化？',
    },
    reading: {
      en: raw`Turning a layer does not change its round shape, so the cloud stays a standard Gaussian at every strength $a$. But neighbours in different layers are pulled apart, and the loss shows it. The blue line, which we will call the **floor**, is the loss of $h(z)=z$.`,
      zh: raw`转动某一层不会改变它的圆形，所以无论强度 $a$ 多大，点云都是标准高斯的。但不同层里的邻居被拉开了，损失反映出这一点。那条蓝线是 $h(z)=z$ 的损失，我们将称它为**下界**。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'Let the twist go', zh: '松开扭转' },
    map: { ...twist, a: 0 },
    panels: 'z+h+loss',
    controls: ['a', 'map', 'formula'],
    task: {
      kind: 'goal',
      id: 'green-but-bad',
      text: {
        en: raw`Keep $\rho=0.9$. Find a map with three green checks and a loss above 1.`,
        zh: raw`保持 $\rho=0.9$。找一个三项检查全绿、损失却大于 1 的映射。`,
      },
      conditions: [
        { quantity: 'checks', is: 'equal', value: 1, tolerance: 0 },
        { quantity: 'loss', is: 'above', value: 1, tolerance: 0 },
        { quantity: 'rho', is: 'equal', value: 0.9, tolerance: 0 },
      ],
      hint: {
        en: 'Stretching the cloud fails a check. Which maps only move points round it?',
        zh: '拉伸点云会通不过检查。哪些映射只是让点在点云里绕行？',
      },
      solution: {
        en: raw`A twist with $a=1.5$ will do: its output is exactly Gaussian, and its loss is 1.325.`,
        zh: raw`取 $a=1.5$ 的扭转即可：它的输出恰好是高斯的，而损失为 1.325。`,
      },
    },
    notes: {
      en: 'The checks stayed green all the way, while the loss fell to the line. Slide back and forth: any twist raises it. Can some cleverer Gaussian map get under the line?',
      zh: '三项检查一路都是绿的，而损失降到了线上。来回滑动：任何扭转都会抬高它。有没有更巧妙的高斯映射能降到线下？',
    },
    reading: {
      en: 'Try the other maps, or type one. Some get under the line, but watch their checks. Can you get under it with all three green? Go by the exact value: the measured dot falls on either side by chance.',
      zh: '试试别的映射，或者自己输入一个。有些映射能降到线下，但请留意它们的检查结果。你能在三项全绿时降到线下吗？请以精确值为准：实测的点会偶然落在线的任何一侧。',
    },
  },
  {
    minutes: 1.5,
    title: { en: 'Rotations and mirrors', zh: '旋转与镜像' },
    text: {
      en: raw`
        A matrix $Q$ is **orthogonal** if $Q^\top Q=I$. It turns space, perhaps with a mirror.

        The set of them all is called $O(n)$.`,
      zh: raw`
        满足 $Q^\top Q=I$ 的矩阵 $Q$ 叫作**正交矩阵**。它转动空间，可能再加一次镜像。

        它们的全体记作 $O(n)$。`,
    },
    settings: { shape: 'cube' },
    panels: 'h loss',
    controls: ['angle', 'mirror'],
    notes: {
      en: 'Cloud A was one of these. Drag it: Q changes and the loss does not. Today’s claim is that these are the only Gaussian maps on the line.',
      zh: '点云 A 就是其中之一。拖动它：Q 在变，损失不变。今天要证明的是：在输出为高斯的映射中，只有它们能落在这条线上。',
    },
    reading: {
      en: raw`Cloud A was $h(z)=Qz$. An orthogonal matrix keeps every length, so each segment of a pair is as long as before, and the loss is that of $z$ itself. Drag the cloud to change $Q$, or switch the mirror on.`,
      zh: raw`点云 A 是 $h(z)=Qz$。正交矩阵保持一切长度，所以每对样本的线段和原来一样长，损失也就等于 $z$ 本身的损失。拖动点云来改变 $Q$，或者打开镜像。`,
    },
  },
  {
    minutes: 3,
    title: { en: 'The theorem', zh: '定理' },
    chapter: 'basics',
    settings: { view: 'theorem' },
    panels: 'statement+world transition constraint optimum conclusion',
    controls: ['map', 'a'],
    notes: {
      en: 'Two hypotheses are about the world, and two about the encoder. None mentions the pictures: they may be as tangled as you like, so long as some encoder can undo them. Each button leads to a figure that breaks its hypothesis, and the clicker comes back. We visit them at the end.',
      zh: '两个假设关于世界，两个关于编码器。没有一条提到图片：图片可以任意复杂，只要存在能把它还原的编码器。每个按钮通向一张违反该假设的图，按翻页笔即可返回。我们最后再看这些图。',
    },
    reading: {
      en: raw`In words: in a Gaussian world with OU pairs, an encoder that meets both of LeJEPA’s demands as well as possible has recovered the true state, up to a rotation or a mirror. Choose another map to see which hypothesis it fails, or follow a link to see what happens without one.`,
      zh: raw`用一句话说：在样本对来自 OU 转移的高斯世界里，把 LeJEPA 的两个要求满足到最好的编码器，已经恢复了真实状态，至多相差一个旋转或镜像。换一个映射，看看它违反哪条假设；或者点开链接，看看少了某条假设会怎样。`,
    },
  },
]
