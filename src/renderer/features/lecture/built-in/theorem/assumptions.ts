import { rotatedCloud, training } from '../common/opening'
import { type Plan, raw } from '../common/plan'

const chapter = 'assumptions'

export const assumptions: Plan[] = [
  {
    minutes: 1,
    title: { en: 'The four assumptions', zh: '四个假设' },
    chapter: 'basics',
    settings: { view: 'hypotheses' },
    panels: 'world transition constraint optimum',
    notes: {
      en: 'For each row, ask where the proof used it. The next slides break them in this order.',
      zh: '每出现一行，就问证明在哪里用到了它。接下来几页按这个顺序逐一打破它们。',
    },
    reading: {
      en: 'A theorem is understood when you know what each hypothesis is for. The Gaussian world gave us the Hermite polynomials, the OU step their decay, the constraint the weights that add up to 1, and optimality the equality.',
      zh: '知道每条假设的用处，才算读懂了定理。高斯世界给出 Hermite 多项式，OU 转移给出它们的衰减，约束使权重之和为 1，最优性给出等号。',
    },
  },
  {
    minutes: 1,
    title: { en: 'A world that is not Gaussian', zh: '不是高斯的世界' },
    text: {
      en: raw`
        The world’s density $p$ now has a shape $\beta$, and a scale $\alpha$. At $\beta=2$ it is Gaussian.

        Here the best map matches its distribution function $F$ to the Gaussian’s, $\Phi$.`,
      zh: raw`
        现在世界的密度 $p$ 有形状参数 $\beta$ 和尺度 $\alpha$；$\beta=2$ 时是高斯分布。

        在这里，最优映射把它的分布函数 $F$ 对应到高斯分布函数 $\Phi$。`,
    },
    chapter,
    settings: { view: 'world' },
    panels: 'z+h curve',
    footer: false,
    controls: ['shape'],
    notes: {
      en: 'A nearly uniform world is a square, and the encoder must make it round, so it has to bend. The guarantee is lost. Be fair, though: the curve is nearly straight over most of its range.',
      zh: '接近均匀的世界是个方块，编码器必须把它变圆，所以不得不弯曲。保证没有了。不过也要公道地说：这条曲线在大部分范围内几乎是直的。',
    },
    reading: {
      en: raw`No linear map can make a square cloud round. So outside a Gaussian world the best encoder bends, though recovery need not be poor. Slide the shape to 2, and the curve straightens.`,
      zh: raw`没有哪个线性映射能把方形的点云变圆。所以离开高斯世界，最优编码器就会弯曲，不过恢复的效果未必很差。把形状滑到 2，曲线就变直了。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'Why only the Gaussian?', zh: '为什么只有高斯分布可以？' },
    finding: true,
    chapter,
    settings: { view: 'eigenfunctions' },
    panels: 'density equation slowest theory',
    footer: false,
    controls: ['diffusionShape'],
    notes: {
      en: 'Only a pointer. Every world that wanders with the same noise everywhere has its own slowest functions, as the Gaussian has the Hermite polynomials. Sturm–Liouville theory studies them, and the first is straight only for the Gaussian. That is the paper’s Theorem 2.',
      zh: '这里只指个方向。只要噪声处处相同，每个世界都有自己最慢的函数，正如高斯世界有 Hermite 多项式。Sturm–Liouville 理论研究的就是它们；只有高斯分布的第一个函数是直线。这是论文的定理 2。',
    },
    reading: {
      en: raw`Let a particle wander with the same noise everywhere, in a world whose steady density is $p$. The functions $\varphi$ that keep their shape and only fade, at the rate $\lambda$, solve a **Sturm–Liouville** equation. The slowest always keeps the order of $z$, and it is a straight line only for the Gaussian. To read on, see Theorem 2 of the paper.`,
      zh: raw`让粒子在稳态密度为 $p$ 的世界中游走，噪声的大小处处相同。那些形状不变、只以速率 $\lambda$ 衰减的函数 $\varphi$，满足一个 **Sturm–Liouville** 方程。其中最慢的一个总是保持 $z$ 的次序，但只有在高斯分布下才是直线。想深入了解，请看论文的定理 2。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'One slow axis, one fast', zh: '一根慢轴，一根快轴' },
    finding: true,
    chapter,
    settings: { view: 'transition' },
    panels: 'z+kept h+losses',
    controls: ['rho1', 'rho2'],
    task: {
      kind: 'number',
      id: 'unequal-axes',
      withheld: true,
      text: {
        en: raw`The slow axis has $\rho_1=0.8$. Below which $\rho_2$ does the best whitened encoder forget $z_2$?`,
        zh: raw`慢轴的 $\rho_1=0.8$。$\rho_2$ 低于多少时，最优的白化编码器会丢掉 $z_2$？`,
      },
      value: 0.64,
      tolerance: 0.011,
      hint: {
        en: raw`Which function of $z_1$ competes with $z_2$ for second place?`,
        zh: raw`$z_1$ 的哪个函数在和 $z_2$ 争第二名？`,
      },
      solution: {
        en: raw`The rival is $\mathrm{he}_2(z_1)$, which keeps $\rho_1^2=0.64$.`,
        zh: raw`对手是 $\mathrm{he}_2(z_1)$，它保留 $\rho_1^2=0.64$。`,
      },
    },
    notes: {
      en: 'We used one ρ for all axes. Here the square of the slow axis outlasts the fast axis. Click: an encoder that is only whitened spends both outputs on z₁, and forgets z₂.',
      zh: '我们一直对所有轴用同一个 ρ。这里慢轴的平方比快轴保持得更久。点击：只受白化约束的编码器会把两个输出都用在 z₁ 上，而丢掉 z₂。',
    },
    reading: {
      en: raw`Give each axis its own correlation, $\rho_1$ and $\rho_2$, and ask only for uncorrelated outputs of variance 1. The encoder takes the two functions that a step keeps best. If $z_2$ is fast enough, both are functions of $z_1$, and the plane is folded onto a parabola.`,
      zh: raw`让每根轴有各自的相关系数 $\rho_1$ 和 $\rho_2$，并且只要求各输出互不相关、方差为 1。编码器会选走一步后保留最多的两个函数。如果 $z_2$ 变得足够快，这两个函数就都只依赖 $z_1$，整个平面被压成一条抛物线。`,
    },
  },
  {
    minutes: 1,
    title: {
      en: raw`With no constraint, shrink by a factor $s$`,
      zh: raw`没有约束时，把输出缩小为 $s$ 倍`,
    },
    chapter,
    panels: 'z+h curve+loss',
    controls: ['size'],
    notes: {
      en: 'Without the Gaussian demand the floor is no floor. Shrink the cloud and the loss goes to zero, along with everything that we wanted to know.',
      zh: '没有高斯要求，下界就不再是下界。把点云缩小，损失趋于零，我们想知道的一切也随之消失。',
    },
    reading: {
      en: raw`The map $h(z)=sz$ has $s^2$ times the loss of a rotation. With nothing to hold the cloud’s size, the best choice is $s=0$, which is collapse.`,
      zh: raw`映射 $h(z)=sz$ 的损失是旋转的 $s^2$ 倍。如果没有什么来维持点云的大小，最优的选择就是 $s=0$，也就是坍缩。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'Training can get stuck', zh: '训练可能卡住' },
    text: {
      en: raw`
        Two real runs of a model with four weights, from two chosen starts.

        The score $R^2$ is 1 when a linear fit recovers $z$ exactly.`,
      zh: raw`
        一个只有四个权重的模型，从两个选定的起点各训练一次。

        线性拟合能完全恢复 $z$ 时，得分 $R^2$ 为 1。`,
    },
    chapter,
    settings: { view: 'stuck' },
    panels: 'first+second curves',
    footer: false,
    controls: ['nudge', 'replay'],
    notes: {
      en: 'The theorem is about the global optimum, and gradient descent promises only a local one. Click: more steps do not help the first run, and small nudges fall back. A loss above the floor gives it away, with no labels. The constraint is only a penalty here, so the stuck cloud is not Gaussian either.',
      zh: '定理说的是全局最优，而梯度下降只能保证局部最优。点击：多训练也帮不了第一次运行，轻轻推一下还会掉回来。损失高于下界就暴露了问题，不需要任何标签。这里的约束只是惩罚项，所以卡住的点云也不是高斯的。',
    },
    reading: {
      en: 'Both runs train the same small model, here and now. A start in the wrong valley ends in a **local optimum**: a bent map that no small change of the weights improves. Make the nudges larger, and see whether one gets out.',
      zh: '两次运行都是此刻现场训练的同一个小模型。起点落在错误的山谷里，就会停在**局部最优**：一个弯曲的映射，权重的任何小改动都无法改进它。把扰动调大，看看能不能跳出来。',
    },
  },
  {
    minutes: 1,
    title: { en: 'What a machine has checked', zh: '机器验证了什么' },
    finding: true,
    chapter: 'proof',
    settings: { view: 'lean', lemmas: true },
    panels: 'steps note',
    notes: {
      en: 'You may hear that the theorem is verified in Lean, a proof assistant. Steps 3 and 4 are. The others enter as assumptions there, and rest on their paper proofs.',
      zh: '你也许听说这个定理已在证明助手 Lean 中得到验证。得到验证的是第 3、4 步；其余各步在那里是假设，依靠的是纸面证明。',
    },
    reading: {
      en: 'Lean is a program that checks proofs. The authors gave it the inequality, its equality case and the bound on the loss, under the names shown. The other steps are standard mathematics, which it was told to assume.',
      zh: 'Lean 是一个检验证明的程序。作者交给它验证的是不等式、取等条件和损失下界，名称见图。其余各步是标准的数学结论，在那里被当作假设。',
    },
  },
  { ...training, minutes: 1.5 },
  {
    minutes: 1,
    title: { en: 'And the learned model can plan', zh: '学到的模型可以用来规划' },
    finding: true,
    chapter: 'pixels',
    settings: { view: 'plan' },
    panels: 'pixels learned shortest',
    footer: false,
    controls: ['another-pair'],
    notes: {
      en: 'We end where we began. A straight line between two pictures is a ghostly blend. Click: a straight line in the learned h is a motion. Click: and it is nearly the best one.',
      zh: '回到我们出发的地方。两张图片之间的直线只是一串重影。点击：在学到的 h 中，直线就是一个动作。再点击：而且几乎是最好的动作。',
    },
    reading: {
      en: raw`Draw a straight line between two poses, and at each point along it, show the pose of the nearest stored pictures. In pixels, the arm jumps. In the learned $h$ it swings smoothly, though the encoder was never told an angle.`,
      zh: raw`在两个姿势之间连一条直线，并在沿途各点显示最接近的几张已存图片所对应的姿势。在像素空间里，机械臂会跳变；在学到的 $h$ 中，它平滑地摆动，尽管从未有人告诉过编码器任何角度。`,
    },
  },
  {
    minutes: 1,
    title: { en: 'Summary', zh: '小结' },
    ...rotatedCloud,
    text: {
      en: raw`
        - One step keeps $\rho^d$ of degree $d$, so at variance 1 the least loss makes $h$ linear.
        - The Gaussian demand makes it orthogonal: $h(z)=Qz$.
        - That keeps all lengths and angles, which is enough for plans that favour no direction.
        - It takes a Gaussian world, one $\rho$, the constraint, and a global optimum.`,
      zh: raw`
        - 走一步，$d$ 阶成分只剩 $\rho^d$，所以方差为 1 时，损失最小的 $h$ 是线性的。
        - 高斯要求又使它是正交的：$h(z)=Qz$。
        - 长度和角度全都保留；只要代价不偏向某个方向，就足以用来规划。
        - 前提是：高斯世界、同一个 $\rho$、输出约束，以及全局最优。`,
    },
    notes: {
      en: 'Ask the room to say each line before it appears. With time to spare, the chapter Assumptions shows that nearly optimal means nearly a rotation, and Learn it live goes up to 1,024 dimensions.',
      zh: '每一行出现之前，先请大家说出来。若有余暇，“假设条件”一章还展示了“接近最优就接近旋转”，“现场训练”一章可以做到 1,024 维。',
    },
    reading: {
      en: 'That is when LeJEPA learns a world model. In the lab you can go further: see how near a nearly optimal map is to a rotation, or train on pairs of your own pictures.',
      zh: '这就是 LeJEPA 学到世界模型的条件。在实验室里还可以继续探索：看看接近最优的映射离旋转有多近，或者用你自己的图片对来训练。',
    },
  },
]
