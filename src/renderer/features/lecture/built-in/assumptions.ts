import { builtInSlide } from './slide'

const chapter = 'assumptions'

export const assumptions = [
  builtInSlide({
    minutes: 2,
    title: { en: 'Drop the constraint', zh: '去掉约束' },
    notes: {
      en: 'The theorem has four assumptions; let us break each. Without the constraint the floor is no floor: shrink the cloud and the loss goes to zero, along with everything we wanted to know.',
      zh: '定理有四条假设，我们逐条破坏。没有约束，下界就不再是下界：把点云缩小，损失就趋于零，我们想知道的一切也随之消失。',
    },
    chapter,
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'A world that is not Gaussian', zh: '不是高斯的世界' },
    notes: {
      en: 'A nearly uniform world is a square, and the encoder must make it round, so it has to bend. The guarantee is lost. Be fair, though: R squared is still about .96. Slide the shape to 2 and the curve straightens.',
      zh: '近乎均匀的世界是一个正方形，而编码器必须把它变圆，所以只能弯曲。保证没有了。不过也要公道地说：R 平方仍有 .96 左右。把形状滑到 2，曲线就变直了。',
    },
    chapter,
    settings: { view: 'world' },
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'One slow axis, one fast', zh: '一条慢轴，一条快轴' },
    notes: {
      en: 'We quietly used one ρ for all axes. Here the square of the slow axis outlasts the fast axis, so a whitened encoder spends both outputs on z₁ and forgets z₂. Raise ρ₂ and ask when the plane comes back. The answer is .95 squared.',
      zh: '我们一直默认所有轴共用一个 ρ。这里慢轴的平方比快轴留得更久，于是白化的编码器把两个输出都花在 z₁ 上，忘掉了 z₂。调大 ρ₂，问大家平面什么时候回来。答案是 .95 的平方。',
    },
    chapter,
    settings: { view: 'transition' },
  }),
  builtInSlide({
    minutes: 1,
    title: { en: 'Only nearly optimal', zh: '只是接近最优' },
    notes: {
      en: 'No optimiser is exact. Happily the theorem bends and does not snap: a small excess loss bounds the distance to a rotation, and near zero the bound is almost exact.',
      zh: '没有哪个优化器是精确的。好在定理有弹性，不会一碰就断：多出的损失很小，与旋转的距离就有上界，而且在零附近这个上界几乎是精确的。',
    },
    chapter,
    settings: { view: 'optimum' },
  }),
  builtInSlide({
    minutes: 2,
    title: { en: 'Why a rotation is enough', zh: '为什么旋转就够了' },
    notes: {
      en: 'Why be content with a rotation? Because a plan made in h is then just as good in the world: straight stays straight. Under the spiral, the same plan is a detour. This holds for costs that do not single out an axis.',
      zh: '为什么满足于一个旋转？因为这样一来，在 h 中做的规划在真实世界里同样好：直线仍是直线。换成螺旋，同样的规划就成了绕路。这一点适用于不偏爱任何坐标轴的代价函数。',
    },
    chapter,
    settings: { view: 'planning' },
  }),
]
